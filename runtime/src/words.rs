//! Text eight bytes at a time. Tokens are short and of unpredictable length, so a loop over their bytes spends most of
//! its time on the mispredicted branch at its end.

const ONES: u64 = u64::from_le_bytes([1; 8]);
const TOPS: u64 = ONES << 7;

/// The eight bytes at `at`, first byte lowest, with zeros past the end.
#[inline(always)]
pub(crate) fn load(text: &[u8], at: usize) -> u64 {
    match text.get(at..at + 8).and_then(|bytes| bytes.first_chunk()) {
        Some(&bytes) => u64::from_le_bytes(bytes),
        None => load_last(text, at),
    }
}

#[cold]
fn load_last(text: &[u8], at: usize) -> u64 {
    text.get(at..).unwrap_or_default().iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte))
}

/// The top bit of each byte that is from `low` to `high`, which are ASCII.
#[inline(always)]
pub(crate) fn within(word: u64, low: u8, high: u8) -> u64 {
    let seven = word & !TOPS;
    (seven + ONES * u64::from(128 - low)) & !(seven + ONES * u64::from(127 - high)) & !word & TOPS
}

/// The top bit of each byte that is `byte`.
#[inline(always)]
pub(crate) fn equal(word: u64, byte: u8) -> u64 {
    within(word, byte, byte)
}

/// The top bit of each byte that can continue a bare identifier.
#[inline(always)]
pub(crate) fn identifier_tail(word: u64) -> u64 {
    within(word | (ONES * 0x20), b'a', b'z')
        | within(word, b'0', b'9')
        | equal(word, b'_')
        | equal(word, b'.')
        | equal(word, b'$')
}

/// The position of the first byte whose top bit is set in `marks`; 8 if there is none.
#[inline(always)]
pub(crate) fn first(marks: u64) -> usize {
    marks.trailing_zeros() as usize / 8
}

/// The first `len` bytes of `word`, for a `len` from 1 to 8.
#[inline(always)]
pub(crate) fn prefix(word: u64, len: usize) -> u64 {
    word & (!0 >> (64 - 8 * len))
}

/// The end of the run of bytes that `marks` marks, from `at` on. It must not mark 0.
#[inline(always)]
pub(crate) fn skip(text: &[u8], mut at: usize, marks: impl Fn(u64) -> u64) -> usize {
    loop {
        let len = first(!marks(load(text, at)) & TOPS);
        at += len;
        if len < 8 {
            return at;
        }
    }
}

/// Appends `text[range]`. With spare bytes after the range, that is one copy of a fixed size.
#[inline(always)]
pub(crate) fn append(out: &mut Vec<u8>, text: &[u8], range: std::ops::Range<usize>) {
    match text[range.start..].first_chunk::<SPARE>() {
        Some(chunk) if range.len() <= SPARE => {
            let len = out.len() + range.len();
            out.extend_from_slice(chunk);
            out.truncate(len);
        }
        _ => out.extend_from_slice(&text[range]),
    }
}

/// How many spare bytes [`append`] can use.
pub(crate) const SPARE: usize = 32;

/// Appends `number` in decimal.
#[inline(always)]
pub(crate) fn append_number(out: &mut Vec<u8>, number: u32) {
    if number >= 100_000_000 {
        return out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    }
    // Splits into halves, then quarters, then digits, dividing all lanes with one multiplication each time.
    let halves = u64::from(number / 10_000) | u64::from(number % 10_000) << 32;
    let hundreds = ((halves * 10_486) >> 20) & 0x7F_0000_007F;
    let quarters = hundreds | (halves - 100 * hundreds) << 16;
    let tens = ((quarters * 103) >> 10) & 0x000F_000F_000F_000F;
    let digits = tens | (quarters - 10 * tens) << 8;
    let zeros = first(digits | 1 << 56);
    let len = out.len() + 8 - zeros;
    out.extend_from_slice(&((digits + ONES * u64::from(b'0')) >> (8 * zeros)).to_le_bytes());
    out.truncate(len);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_the_bytes_that_the_model_allows() {
        for byte in 0..=255 {
            let marks = identifier_tail(u64::from_le_bytes([0xFF, byte, 0xFF, 0, 0, 0, 0, 0]));
            assert_eq!(marks, if regiolect_model::is_identifier_tail(byte) { 0x8000 } else { 0 }, "{byte}");
        }
        assert_eq!(skip(b"a_long.name$9 next", 0, identifier_tail), 13);
        assert_eq!(skip(b"short", 2, identifier_tail), 5);
    }

    #[test]
    fn numbers_print_as_the_standard_library_prints_them() {
        for number in (0..20_000).chain((0..110_000_000).step_by(9_973)).chain([99_999_999, 100_000_000, u32::MAX]) {
            let mut out = b"%".to_vec();
            append_number(&mut out, number);
            assert_eq!(out, format!("%{number}").as_bytes());
        }
    }
}

//! Text sixteen bytes at a time. Tokens are short and of unpredictable length, so a loop over their bytes spends most
//! of its time on the mispredicted branch at its end.

pub(crate) const CHUNK: usize = 16;

pub(crate) type Chunk = [u8; CHUNK];

/// A set of ASCII bytes, as inclusive ranges.
pub(crate) type Class = &'static [(u8, u8)];

pub(crate) const DIGITS: Class = &[(b'0', b'9')];
pub(crate) const IDENTIFIER_TAIL: Class =
    &[(b'a', b'z'), (b'A', b'Z'), (b'0', b'9'), (b'_', b'_'), (b'.', b'.'), (b'$', b'$')];

/// The chunk at `at`, unless the text ends in it.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn chunk(text: &[u8], at: usize) -> Option<&Chunk> {
    text.get(at..)?.first_chunk()
}

/// A bit for each byte of `chunk` that is in `class`. With SSE2 this takes a third of the instructions.
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
#[allow(unsafe_code)]
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn marks(chunk: &Chunk, class: Class) -> u32 {
    use std::arch::x86_64::*;
    // SAFETY: these instructions touch no memory, and the `cfg` above says that the target has them.
    unsafe {
        let (bytes, mut found) = (bytemuck::cast(*chunk), _mm_setzero_si128());
        for &(low, high) in class {
            let from_lowest = _mm_add_epi8(bytes, _mm_set1_epi8(i8::MIN.wrapping_sub(low as i8)));
            let within = match high - low {
                0 => _mm_cmpeq_epi8(bytes, _mm_set1_epi8(low as i8)),
                span => _mm_cmplt_epi8(from_lowest, _mm_set1_epi8(i8::MIN + span as i8 + 1)),
            };
            found = _mm_or_si128(found, within);
        }
        _mm_movemask_epi8(found) as u32
    }
}

#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
pub(crate) use portable_marks as marks;

/// As [`marks`], by sums that carry into the top bit of each byte.
#[cfg(any(test, not(all(target_arch = "x86_64", target_feature = "sse2"))))]
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn portable_marks(chunk: &Chunk, class: Class) -> u32 {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    const TOPS: u64 = ONES << 7;
    let [first, second] = bytemuck::cast::<_, [u64; 2]>(*chunk).map(|word| {
        let past = |byte: u8| (word & !TOPS) + ONES * u64::from(128 - byte);
        let tops = class.iter().fold(0, |tops, &(low, high)| tops | past(low) & !past(high + 1)) & !word & TOPS;
        (tops.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u32
    });
    first | second << 8
}

/// The position of the first mark; [`CHUNK`] if there is none.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn first(marks: u32) -> usize {
    (marks | 1 << CHUNK).trailing_zeros() as usize
}

/// The position of the first byte from `at` on that `stops` marks, or else the end of the text.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn until(text: &[u8], mut at: usize, stops: impl Fn(&Chunk) -> u32) -> usize {
    while let Some(chunk) = chunk(text, at) {
        let len = first(stops(chunk));
        at += len;
        if len < CHUNK {
            return at;
        }
    }
    text.len().max(at).min(at + first(stops(&last_chunk(text, at))))
}

#[cold]
fn last_chunk(text: &[u8], at: usize) -> Chunk {
    std::array::from_fn(|index| text.get(at + index).copied().unwrap_or(0))
}

/// The end of the run of bytes of `class` that starts at `at`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn skip(text: &[u8], at: usize, class: Class) -> usize {
    until(text, at, |chunk| !marks(chunk, class))
}

/// As [`skip`], for a run that is likely to be long.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn skip_long(text: &[u8], at: usize, class: Class) -> usize {
    const STRIDE: usize = 8;
    let is_full = |chunks: &&[Chunk; STRIDE]| chunks.iter().fold(0xFFFF, |all, it| all & marks(it, class)) == 0xFFFF;
    let strides = text.get(at..).unwrap_or_default().as_chunks().0.as_chunks().0;
    skip(text, at + strides.iter().take_while(is_full).count() * STRIDE * CHUNK, class)
}

/// Whether `text` starts with `start`. For short ones, `memcmp` takes longer to call than this does.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn starts_with(text: &[u8], start: &[u8]) -> bool {
    let Some(own) = text.get(..start.len()) else { return false };
    match start.len() {
        4..8 => own.first_chunk::<4>() == start.first_chunk() && own.last_chunk::<4>() == start.last_chunk(),
        8..16 => own.first_chunk::<8>() == start.first_chunk() && own.last_chunk::<8>() == start.last_chunk(),
        16..=32 => own.first_chunk::<16>() == start.first_chunk() && own.last_chunk::<16>() == start.last_chunk(),
        _ => own == start,
    }
}

/// The eight bytes at `at`, first byte lowest, with zeros past the end.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn load(text: &[u8], at: usize) -> u64 {
    match text.get(at..at + 8).and_then(|bytes| bytes.first_chunk()) {
        Some(&bytes) => u64::from_le_bytes(bytes),
        None => u128::from_le_bytes(last_chunk(text, at)) as u64,
    }
}

/// `chunk` up to and with the byte at `last`, or all of it if that is [`CHUNK`].
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn through(chunk: &Chunk, last: usize) -> u128 {
    static MASKS: [u128; CHUNK + 1] = {
        let (mut masks, mut last) = ([!0; CHUNK + 1], 0);
        while last < CHUNK {
            masks[last] >>= 8 * (CHUNK - 1 - last);
            last += 1;
        }
        masks
    };
    u128::from_le_bytes(*chunk) & MASKS[last]
}

/// Whether two lists of one length are equal. It reads word by word, since a processor that is to read several of its
/// latest writes at once first waits until all have reached memory.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn are_equal<Word: PartialEq>(left: &[Word], right: &[Word]) -> bool {
    left.iter().zip(right).all(|(left, right)| left == right)
}

/// A hash of `words` that goes on from `hash`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn mix(hash: u64, words: u128) -> u64 {
    let (low, high) = (words as u64 ^ hash ^ 0x9E37_79B9_7F4A_7C15, (words >> 64) as u64 ^ 0xD6E8_FEB8_6659_FD93);
    let product = u128::from(low) * u128::from(high);
    product as u64 ^ (product >> 64) as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_the_bytes_that_the_model_allows() {
        for (byte, position) in (0..=255).flat_map(|byte| (0..CHUNK).map(move |position| (byte, position))) {
            let mut chunk = [0xFF; CHUNK];
            chunk[position] = byte;
            let expected = u32::from(regiolect_model::is_identifier_tail(byte)) << position;
            assert_eq!([marks(&chunk, IDENTIFIER_TAIL), portable_marks(&chunk, IDENTIFIER_TAIL)], [expected; 2]);
        }
    }

    #[test]
    fn runs_end_with_the_text() {
        assert_eq!(skip(b"a_longer_than_a_chunk.name$9 next", 0, IDENTIFIER_TAIL), 28);
        assert_eq!(skip(b"short", 2, IDENTIFIER_TAIL), 5);
        assert_eq!(skip(b"short", 6, IDENTIFIER_TAIL), 6);
        assert_eq!(until(b"no digit in all of this", 1, |chunk| marks(chunk, DIGITS)), 23);
    }
}

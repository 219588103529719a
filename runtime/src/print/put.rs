//! Appending short texts. Copying a fixed size and cutting back is faster than copying just what is needed.

use std::fmt::NumBuffer;

use crate::prefetch::prefetch_to_write;

/// How far ahead room is prefetched, since another thread may have read the last text that was there.
pub(super) const WRITE_LEAD: usize = 1 << 10;

/// No more than this is put at once.
const LONGEST: usize = 32;
const STAGE_SIZE: usize = 8 << 10;

/// A stage that holds this much hands it on.
const FULL: usize = 2 << 10;

/// For each number below 1000, its digits, first byte lowest, and in the highest byte how many they are.
static SMALL_NUMBERS: [u32; 1000] = {
    let (mut all, mut number) = ([0; 1000], 0);
    while number < 1000 {
        let zeros = (number < 10) as u32 + (number < 100) as u32;
        let digits = (number / 100) | (number / 10 % 10) << 8 | (number % 10) << 16 | 0x30_3030;
        all[number as usize] = digits >> (8 * zeros) | (3 - zeros) << 24;
        number += 1;
    }
    all
};

pub(super) trait Put {
    /// Appends the first `len` of `bytes`.
    fn put<const N: usize>(&mut self, bytes: &[u8; N], len: usize);

    fn put_long(&mut self, bytes: &[u8]);

    /// Appends the first `len` of `bytes`, and is faster if more follow those.
    #[inline(always)]
    fn put_start(&mut self, bytes: &[u8], len: usize) {
        match bytes.first_chunk::<LONGEST>().filter(|_| len <= LONGEST) {
            Some(short) => self.put(short, len),
            None => self.put_long(&bytes[..len]),
        }
    }

    /// Appends `sigil`, and `number` in decimal.
    #[inline(always)]
    fn put_number(&mut self, sigil: u8, number: u32) {
        let mut put_small =
            |small: u32| self.put(&(small << 8 | u32::from(sigil)).to_le_bytes(), 1 + (small >> 24) as usize);
        if let Some(&small) = SMALL_NUMBERS.get(number as usize) {
            return put_small(small);
        }
        if let Some(&thousands) = SMALL_NUMBERS.get(number as usize / 1000) {
            put_small(thousands);
            let small = SMALL_NUMBERS[number as usize % 1000];
            return self.put(&(small << (24 - 8 * (small >> 24)) | 0x30_3030).to_le_bytes(), 3);
        }
        self.put(&[sigil], 1);
        self.put_long(number.format_into(&mut NumBuffer::new()).as_bytes());
    }

    #[inline(always)]
    fn put_newline(&mut self, indent: usize) {
        const LINE: &[u8; LONGEST] = b"\n                               ";
        self.put(LINE, LONGEST.min(1 + indent));
        let mut rest = (1 + indent).saturating_sub(LONGEST);
        while rest > 0 {
            self.put_long(&LINE[1..LONGEST.min(1 + rest)]);
            rest = rest.saturating_sub(LONGEST - 1);
        }
    }
}

impl Put for Vec<u8> {
    #[inline(always)]
    fn put<const N: usize>(&mut self, bytes: &[u8; N], len: usize) {
        let end = self.len() + len;
        self.extend_from_slice(bytes);
        self.truncate(end);
    }

    #[inline(always)]
    fn put_long(&mut self, bytes: &[u8]) {
        self.extend_from_slice(bytes);
    }
}

pub(super) type StageBuffer = [u8; STAGE_SIZE + LONGEST];

/// Gathers short texts on their way to `out`. Unlike a vector's, its length stays in a register.
pub(super) struct Stage<'a> {
    buffer: &'a mut StageBuffer,
    len: usize,
    out: &'a mut Vec<u8>,
}

impl<'a> Stage<'a> {
    /// How many times [`Put::put`] can be called after [`make_room`](Self::make_room).
    pub const MOST_PUTS: usize = (STAGE_SIZE - FULL) / LONGEST;

    #[inline(always)]
    pub fn new(buffer: &'a mut StageBuffer, out: &'a mut Vec<u8>) -> Self {
        Self { buffer, len: 0, out }
    }

    /// Returns whether `out` is still shorter than `limit`.
    #[inline(always)]
    pub fn make_room(&mut self, limit: usize) -> bool {
        prefetch_to_write(self.out, self.out.len() + self.len + WRITE_LEAD);
        if self.len < FULL {
            return true;
        }
        self.hand_on();
        self.out.len() < limit
    }

    #[inline(always)]
    pub fn hand_on(&mut self) {
        self.out.extend_from_slice(&self.buffer[..std::mem::take(&mut self.len)]);
    }
}

impl Put for Stage<'_> {
    #[inline(always)]
    fn put<const N: usize>(&mut self, bytes: &[u8; N], len: usize) {
        debug_assert!(self.len < STAGE_SIZE && len <= N);
        self.buffer[self.len % STAGE_SIZE..][..N].copy_from_slice(bytes);
        self.len += len;
    }

    #[inline(always)]
    fn put_long(&mut self, bytes: &[u8]) {
        self.hand_on();
        self.out.extend_from_slice(bytes);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_indents_come_out_as_the_standard_library_prints_them() {
        let (mut buffer, mut staged, mut direct, mut expected) = ([0; _], Vec::new(), Vec::new(), String::new());
        let mut stage = Stage::new(&mut buffer, &mut staged);
        for number in (0..20_000).chain((0..1_100_000).step_by(97)).chain([999_999, 1_000_000, u32::MAX]) {
            let indent = number as usize % 100;
            assert!(stage.make_room(usize::MAX));
            stage.put_number(b'%', number);
            stage.put_newline(indent);
            direct.put_number(b'%', number);
            direct.put_newline(indent);
            expected += &format!("%{number}\n{:indent$}", "");
        }
        stage.hand_on();
        assert!(staged == expected.as_bytes() && direct == expected.as_bytes());
    }
}

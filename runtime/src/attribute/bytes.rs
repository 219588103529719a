//! The data of constants, which can stay in the text that it was read from.

use std::hash::{Hash, Hasher};
use std::ops::{Deref, DerefMut};
use std::sync::OnceLock;

use crate::SharedText;

#[cfg(target_endian = "big")]
compile_error!("dense data is read in place, which needs a little-endian target");

/// Data is hashed in pieces of this size, so that hex digits need only a small buffer. Less is decoded at once.
const PIECE_SIZE: usize = 8 << 10;

/// Bytes aligned so that they can be read in place as numbers.
#[derive(Clone, Debug, Default)]
pub struct Bytes {
    /// Empty while there is `hex`.
    words: Box<[u64]>,
    len: usize,
    hex: Option<Box<Hex>>,
}

/// Most programs never look at most of their weights, which can then be printed as they were read.
#[derive(Clone, Debug)]
struct Hex {
    /// Pairs of digits, in upper case.
    digits: SharedText,
    decoded: OnceLock<Bytes>,
}

fn decode(digits: &[u8], bytes: &mut [u8]) {
    const_hex::decode_to_slice(digits, bytes).expect("the text changed after it was read");
}

impl Hex {
    #[cold]
    fn decoded(&self) -> &Bytes {
        self.decoded.get_or_init(|| {
            let mut bytes = Bytes::zeroed(self.digits.as_ref().len() / 2);
            decode(self.digits.as_ref(), &mut bytes);
            bytes
        })
    }
}

impl Bytes {
    /// `len` bytes of zero.
    pub fn zeroed(len: usize) -> Self {
        Self { words: vec![0; len.div_ceil(8)].into(), len, hex: None }
    }

    /// The bytes of `digits`, which are all hex and in upper case, not yet decoded; if they are many and lie in `text`.
    pub(crate) fn of_hex(text: &SharedText, digits: &[u8]) -> Option<Self> {
        let len = Some(digits.len() / 2).filter(|&len| len >= PIECE_SIZE && digits.len().is_multiple_of(2))?;
        let hex = Hex { digits: text.part(digits)?, decoded: OnceLock::new() };
        Some(Self { words: Box::default(), len, hex: Some(Box::new(hex)) })
    }

    /// The bytes in hex, if they are kept that way.
    pub(crate) fn shared_digits(&self) -> Option<&SharedText> {
        self.hex.as_ref().map(|hex| &hex.digits)
    }

    fn digits(&self) -> Option<&[u8]> {
        self.shared_digits().map(AsRef::as_ref)
    }

    /// How many there are.
    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The first bytes, if they are a small part of all. It decodes no others.
    pub(crate) fn start_if_long(&self) -> Option<[u8; 256]> {
        let mut start = (self.len >= PIECE_SIZE).then_some([0; 256])?;
        match self.digits() {
            Some(digits) => decode(&digits[..2 * start.len()], &mut start),
            None => start = *self.first_chunk()?,
        }
        Some(start)
    }

    /// Whether each byte equals the one `period` before it.
    pub(crate) fn repeats_after(&self, period: usize) -> bool {
        let (all, period) = self.digits().map_or_else(|| (&**self, period), |digits| (digits, 2 * period));
        all[period..] == all[..all.len() - period]
    }
}

impl From<&[u8]> for Bytes {
    fn from(source: &[u8]) -> Self {
        let mut bytes = Self::zeroed(source.len());
        bytes.copy_from_slice(source);
        bytes
    }
}

impl Deref for Bytes {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &bytemuck::cast_slice(&self.hex.as_ref().map_or(self, |hex| hex.decoded()).words)[..self.len]
    }
}

impl DerefMut for Bytes {
    fn deref_mut(&mut self) -> &mut [u8] {
        if let Some(mut hex) = self.hex.take() {
            hex.decoded();
            *self = hex.decoded.take().unwrap_or_default();
        }
        &mut bytemuck::cast_slice_mut(&mut self.words)[..self.len]
    }
}

impl PartialEq for Bytes {
    fn eq(&self, other: &Self) -> bool {
        self.len == other.len && self.digits().zip(other.digits()).map_or_else(|| **self == **other, |(a, b)| a == b)
    }
}

impl Eq for Bytes {}

impl Hash for Bytes {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Some(digits) = self.digits() else { return self.chunks(PIECE_SIZE).for_each(|piece| state.write(piece)) };
        let mut buffer = vec![0; PIECE_SIZE];
        for digits in digits.chunks(2 * PIECE_SIZE) {
            decode(digits, &mut buffer[..digits.len() / 2]);
            state.write(&buffer[..digits.len() / 2]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::context::hash_of;

    #[test]
    fn hex_that_waits_is_like_its_bytes() {
        let plain: Vec<_> = (0..2 * PIECE_SIZE + 3).map(|index| (index % 251) as u8).collect();
        let text = SharedText::new(const_hex::encode_upper(&plain));
        let (mut waiting, decoded) = (Bytes::of_hex(&text, text.as_ref()).unwrap(), Bytes::from(&plain[..]));
        assert_eq!(hash_of(&waiting), hash_of(&decoded));
        assert_eq!([250, 251].map(|period| waiting.repeats_after(period)), [false, true]);
        assert!(waiting == waiting.clone() && waiting.hex.as_ref().unwrap().decoded.get().is_none());
        assert!(waiting == decoded);
        waiting[0] = 9;
        assert_eq!((&waiting[..3], waiting.digits()), (&[9, 1, 2][..], None));
    }
}

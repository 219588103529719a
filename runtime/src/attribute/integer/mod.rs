//! Integers of any size.

mod arithmetic;

use std::cmp::Ordering;
use std::fmt;

use num_bigint::{BigInt, Sign};

use crate::limits::MAX_INTEGER_DIGITS;
use crate::{IntegerType, Signedness};

/// An integer of any size. Those that fit an `i64` allocate nothing.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Int(Size);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Size {
    Small(i64),
    /// Never a value that `Small` can hold.
    Large(Box<BigInt>),
}

macro_rules! int_from {
    ($($primitive:ty)*) => {$(
        impl From<$primitive> for Int {
            #[inline]
            fn from(value: $primitive) -> Self {
                #[allow(clippy::unnecessary_fallible_conversions, clippy::useless_conversion)]
                Self(i64::try_from(value).map_or_else(|_| Size::Large(Box::new(value.into())), Size::Small))
            }
        }
    )*};
}

int_from!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

impl From<BigInt> for Int {
    fn from(value: BigInt) -> Self {
        Self(i64::try_from(&value).map_or_else(|_| Size::Large(Box::new(value)), Size::Small))
    }
}

impl Int {
    /// The value, if it fits.
    #[inline]
    pub fn to_i64(&self) -> Option<i64> {
        if let Size::Small(value) = self.0 { Some(value) } else { None }
    }

    /// The value, if it fits.
    pub fn to_i128(&self) -> Option<i128> {
        match &self.0 {
            Size::Small(value) => Some((*value).into()),
            Size::Large(value) => i128::try_from(&**value).ok(),
        }
    }

    /// The value as a `BigInt`.
    pub fn to_big(&self) -> BigInt {
        match &self.0 {
            Size::Small(value) => (*value).into(),
            Size::Large(value) => (**value).clone(),
        }
    }

    /// Whether the value is 0.
    pub fn is_zero(&self) -> bool {
        self.0 == Size::Small(0)
    }

    /// Whether the value is below 0.
    pub fn is_negative(&self) -> bool {
        match &self.0 {
            Size::Small(value) => *value < 0,
            Size::Large(value) => value.sign() == Sign::Minus,
        }
    }

    /// The bits needed apart from a sign bit.
    fn magnitude_bits(&self) -> u64 {
        match &self.0 {
            Size::Small(value) => (value ^ (value >> 63)).cast_unsigned().bit_width().into(),
            Size::Large(value) if self.is_negative() => (!&**value).bits(),
            Size::Large(value) => value.bits(),
        }
    }

    pub(crate) fn byte_len(&self) -> usize {
        self.magnitude_bits() as usize / 8
    }

    /// The value as `ty` stores it, or `None` if it is out of range. A signless type takes both readings.
    #[inline]
    pub fn fit(&self, ty: IntegerType) -> Option<Int> {
        let (bits, width) = (self.magnitude_bits(), u64::from(ty.width));
        let fits = match (ty.signedness, self.is_negative()) {
            (Signedness::Unsigned, true) => false,
            (Signedness::Signed, _) | (_, true) => bits < width || self.is_zero(),
            _ => bits <= width,
        };
        fits.then(|| self.wrap(ty))
    }

    /// The low bits of the value, read as `ty` reads them; a signless type reads them as signed.
    #[inline]
    pub fn wrap(&self, ty: IntegerType) -> Int {
        let is_unsigned = ty.signedness == Signedness::Unsigned;
        match self.0 {
            _ if ty.width == 0 => Int::from(0),
            Size::Small(value) if ty.width <= 64 => {
                let spare = 64 - ty.width;
                if is_unsigned { ((value as u64) << spare >> spare).into() } else { (value << spare >> spare).into() }
            }
            _ if self.magnitude_bits() < ty.width.into() && !(is_unsigned && self.is_negative()) => self.clone(),
            _ => {
                let modulus = BigInt::from(1) << ty.width;
                let low: BigInt = self.to_big() & (&modulus - 1);
                if !is_unsigned && low.bit(u64::from(ty.width) - 1) { (low - modulus).into() } else { low.into() }
            }
        }
    }

    /// Reads little-endian bytes as an unsigned number.
    pub(crate) fn from_le_bytes(bytes: &[u8]) -> Int {
        if bytes.len() > 8 {
            return BigInt::from_bytes_le(Sign::Plus, bytes).into();
        }
        bytes.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte)).into()
    }

    /// Writes the low `width` bits into zeroed, little-endian `bytes`.
    pub(crate) fn write_le_bytes(&self, width: u32, bytes: &mut [u8]) {
        let mut copy = |source: &[u8]| bytes.iter_mut().zip(source).for_each(|(target, &byte)| *target = byte);
        match self.0 {
            Size::Small(value) if width == 64 => copy(&value.to_le_bytes()),
            _ => match self.wrap(IntegerType { width, signedness: Signedness::Unsigned }).0 {
                Size::Small(value) => copy(&value.to_le_bytes()),
                Size::Large(value) => copy(&value.to_bytes_le().1),
            },
        }
    }
}

impl Ord for Int {
    fn cmp(&self, other: &Self) -> Ordering {
        match (&self.0, &other.0) {
            (Size::Small(left), Size::Small(right)) => left.cmp(right),
            _ => self.to_big().cmp(&other.to_big()),
        }
    }
}

impl PartialOrd for Int {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Int {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Size::Small(value) => f.write_str(value.format_into(&mut fmt::NumBuffer::new())),
            // Decimal digits take quadratic time, and so many would not be read back. Each holds over three bits.
            Size::Large(value) if value.bits() > 3 * MAX_INTEGER_DIGITS as u64 => write!(f, "{:#X}", **value),
            Size::Large(value) => value.fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Signedness::{Signed, Signless, Unsigned};

    #[test]
    fn each_signedness_has_its_own_range() {
        let fit = |value: i128, width, signedness| Int::from(value).fit(IntegerType { width, signedness })?.to_i128();
        assert_eq!([255, 256, -128, -129].map(|value| fit(value, 8, Signless)), [Some(-1), None, Some(-128), None]);
        assert_eq!([127, 128].map(|value| fit(value, 8, Signed)), [Some(127), None]);
        assert_eq!([255, -1].map(|value| fit(value, 8, Unsigned)), [Some(255), None]);
        assert_eq!([1 << 64, -(1 << 64) - 1].map(|value| fit(value, 65, Signless)), [Some(-(1 << 64)), None]);
        assert_eq!([0, 1, -1].map(|value| fit(value, 0, Signless)), [Some(0), None, None]);
    }
}

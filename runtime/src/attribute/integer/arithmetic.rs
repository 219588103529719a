//! Arithmetic that never overflows. [`Int::wrap`] brings a result back into a type.

use std::borrow::Borrow;
use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Neg, Shl, Shr, Sub};

use num_bigint::BigInt;

use super::Int;
use crate::{IntegerType, Signedness};

macro_rules! operators {
    ($($name:ident $method:ident $symbol:tt)*) => {$(
        impl<R: Borrow<Int>> $name<R> for &Int {
            type Output = Int;

            #[inline]
            fn $method(self, other: R) -> Int {
                self.combine(other.borrow(), |a, b| a $symbol b, |a, b| a $symbol b)
            }
        }

        impl<R: Borrow<Int>> $name<R> for Int {
            type Output = Int;

            #[inline]
            fn $method(self, other: R) -> Int {
                &self $symbol other
            }
        }
    )*};
}

operators!(Add add + Sub sub - Mul mul * BitAnd bitand & BitOr bitor | BitXor bitxor ^);

impl Neg for Int {
    type Output = Int;

    fn neg(self) -> Int {
        Int::from(0) - self
    }
}

impl Shl<u32> for Int {
    type Output = Int;

    fn shl(self, bits: u32) -> Int {
        self.to_i64()
            .filter(|_| bits < 64)
            .map_or_else(|| (self.to_big() << bits).into(), |it| (i128::from(it) << bits).into())
    }
}

/// Rounds down, as a shift that copies the sign bit does.
impl Shr<u32> for Int {
    type Output = Int;

    fn shr(self, bits: u32) -> Int {
        self.to_i64().map_or_else(|| (self.to_big() >> bits).into(), |small| (small >> bits.min(63)).into())
    }
}

impl Int {
    #[inline]
    fn combine(&self, other: &Int, small: fn(i128, i128) -> i128, large: fn(BigInt, BigInt) -> BigInt) -> Int {
        match self.to_i64().zip(other.to_i64()) {
            Some((left, right)) => small(left.into(), right.into()).into(),
            None => large(self.to_big(), other.to_big()).into(),
        }
    }

    /// The quotient rounded toward zero, and the remainder; `None` if `divisor` is 0.
    pub fn div_rem(&self, divisor: &Int) -> Option<(Int, Int)> {
        let quotient = (!divisor.is_zero()).then(|| self.combine(divisor, |a, b| a / b, |a, b| a / b))?;
        let remainder = self - &quotient * divisor;
        Some((quotient, remainder))
    }

    /// The low `width` bits, read as unsigned.
    #[inline]
    pub fn unsigned(&self, width: u32) -> Int {
        self.wrap(IntegerType { width, signedness: Signedness::Unsigned })
    }

    /// The low `width` bits, read as signed.
    #[inline]
    pub fn signed(&self, width: u32) -> Int {
        self.wrap(IntegerType::signless(width))
    }
}

//! Arithmetic that rounds once, to the nearest with ties to even, in every kind.
//!
//! A result is `None` where the kind has nothing to round it to, such as an overflow in a kind without infinities.
//! A NaN that comes out is positive and has no payload, whatever machine this runs on.

use std::cmp::Ordering;

use num_bigint::{BigInt, Sign};

use super::binary::{self, Magnitude, Value};
use super::kind::Specials;
use super::{Float, FloatKind};
use crate::Int;

/// More than any kind's precision and the two bits that rounding needs.
const KEPT_BITS: u64 = 120;

/// `significand * 2^exponent`.
struct Exact {
    significand: BigInt,
    exponent: i32,
}

impl Exact {
    /// Both significands at the lower exponent, and that exponent.
    fn aligned(self, other: Self) -> (BigInt, BigInt, i32) {
        let exponent = self.exponent.min(other.exponent);
        (self.significand << (self.exponent - exponent), other.significand << (other.exponent - exponent), exponent)
    }

    fn sum(self, other: Self) -> Self {
        let (left, right, exponent) = self.aligned(other);
        Self { significand: left + right, exponent }
    }

    fn product(self, other: Self) -> Self {
        Self { significand: self.significand * other.significand, exponent: self.exponent + other.exponent }
    }

    /// Not exact, but it rounds as the true quotient does: its last bit says whether anything was left over.
    fn quotient(self, other: Self) -> Self {
        let extra = 2 * KEPT_BITS as i32;
        let dividend = self.significand << extra;
        let quotient = &dividend / &other.significand;
        let is_inexact = &quotient * other.significand != dividend;
        let significand = BigInt::from_biguint(quotient.sign(), quotient.magnitude() * 2u8 + u8::from(is_inexact));
        Self { significand, exponent: self.exponent - other.exponent - extra - 1 }
    }

    fn remainder(self, other: Self) -> Self {
        let (left, right, exponent) = self.aligned(other);
        Self { significand: left % right, exponent }
    }

    fn round(self, kind: FloatKind) -> Option<Float> {
        let magnitude = self.significand.magnitude();
        let dropped = magnitude.bits().saturating_sub(KEPT_BITS);
        let is_inexact = magnitude.trailing_zeros().is_some_and(|zeros| zeros < dropped);
        let significand = u128::try_from(magnitude >> dropped).ok()? | u128::from(is_inexact);
        // Every kind overflows long before this limit.
        let magnitude = Magnitude::Finite { significand, exponent: (self.exponent + dropped as i32).min(20_000) };
        Float::rounded(kind, Value { negative: self.significand.sign() == Sign::Minus, magnitude })
    }
}

impl Float {
    fn value(self) -> Value {
        binary::decode(self.kind, self.bits())
    }

    fn rounded(kind: FloatKind, value: Value) -> Option<Self> {
        let negative = value.negative && !matches!(value.magnitude, Magnitude::Nan);
        let value = Value { negative, ..value };
        binary::is_in_range(kind, value).then(|| Self::from_bits(kind, binary::encode(kind, value)))
    }

    fn exact(self) -> Option<Exact> {
        let Value { negative, magnitude: Magnitude::Finite { significand, exponent } } = self.value() else {
            return None;
        };
        let sign = if negative { Sign::Minus } else { Sign::Plus };
        Some(Exact { significand: BigInt::from_biguint(sign, significand.into()), exponent })
    }

    /// The value of `kind` that is nearest to `value`.
    pub fn nearest(kind: FloatKind, value: f64) -> Option<Self> {
        Self::from_f64(FloatKind::F64, value).convert(kind)
    }

    /// The value of `kind` that is nearest to an integer.
    pub fn from_int(kind: FloatKind, value: &Int) -> Option<Self> {
        match value.to_i64() {
            Some(small) if small.unsigned_abs() < 1 << f64::MANTISSA_DIGITS => Self::nearest(kind, small as f64),
            _ => Exact { significand: value.to_big(), exponent: 0 }.round(kind),
        }
    }

    /// The nearest value of another kind.
    pub fn convert(self, kind: FloatKind) -> Option<Self> {
        Self::rounded(kind, self.value())
    }

    /// The value without its fraction; `None` unless it is finite.
    pub fn to_int(self) -> Option<Int> {
        let (value, one, _) = self.exact()?.aligned(Exact { significand: 1.into(), exponent: 0 });
        Some((value / one).into())
    }

    /// The value as a double, if its kind is no wider.
    pub fn as_double(self) -> Option<f64> {
        (self.kind.width() <= 64).then(|| self.to_f64())
    }

    /// Whether it is NaN.
    pub fn is_nan(self) -> bool {
        matches!(self.value().magnitude, Magnitude::Nan)
    }

    /// Whether it is an infinity of either sign.
    pub fn is_infinite(self) -> bool {
        matches!(self.value().magnitude, Magnitude::Infinite)
    }

    /// Whether it is a zero of either sign.
    pub fn is_zero(self) -> bool {
        matches!(self.value().magnitude, Magnitude::Finite { significand: 0, .. })
    }

    /// Whether it is finite, and neither zero nor subnormal.
    pub fn is_normal(self) -> bool {
        let leading_bit = 1 << self.kind.layout().fraction_bits;
        matches!(self.value().magnitude, Magnitude::Finite { significand, .. } if significand >= leading_bit)
    }

    /// Whether its sign bit is set, as that of a zero or a NaN can be too.
    pub fn is_negative(self) -> bool {
        self.value().negative
    }

    /// The same magnitude with this sign. A kind with one zero and one NaN leaves those as they are.
    pub fn with_sign(self, is_negative: bool) -> Option<Self> {
        let has_no_sign = self.kind.layout().specials == Specials::NegativeZeroNan && (self.is_zero() || self.is_nan());
        if has_no_sign || is_negative == self.is_negative() {
            return Some(self);
        }
        (self.kind != FloatKind::F8E8M0FNU)
            .then(|| Self::from_bits(self.kind, self.bits() ^ 1 << (self.kind.width() - 1)))
    }

    /// The order of two numbers, in which the zeros are equal; `None` if either is NaN.
    pub fn compare(self, other: Self) -> Option<Ordering> {
        if let Some((left, right)) = self.as_double().zip(other.as_double()) {
            return left.partial_cmp(&right);
        }
        match self.exact().zip(other.exact()).map(|(left, right)| left.aligned(right)) {
            Some((left, right, _)) => Some(left.cmp(&right)),
            None => self.stand_in().partial_cmp(&other.stand_in()),
        }
    }

    /// A double that behaves the same beside zeros, infinities and NaNs: ±1 for any other number.
    fn stand_in(self) -> f64 {
        if self.is_ordinary() { 1f64.copysign(self.to_f64()) } else { self.to_f64() }
    }

    fn is_ordinary(self) -> bool {
        matches!(self.value().magnitude, Magnitude::Finite { significand: 1.., .. })
    }

    fn operate(self, other: Self, double: fn(f64, f64) -> f64, exact: fn(Exact, Exact) -> Exact) -> Option<Self> {
        // Narrower kinds have under half the precision of a double, which makes rounding twice harmless.
        if let Some((left, right)) = self.as_double().zip(other.as_double()) {
            return Self::nearest(self.kind, double(left, right));
        } else if self.is_ordinary() && other.is_ordinary() {
            return exact(self.exact()?, other.exact()?).round(self.kind);
        }
        match double(self.stand_in(), other.stand_in()) {
            kept if kept.is_normal() => Some(if self.is_ordinary() { self } else { other }),
            special => Self::nearest(self.kind, special),
        }
    }

    /// `self + other`.
    pub fn checked_add(self, other: Self) -> Option<Self> {
        self.operate(other, |a, b| a + b, Exact::sum)
    }

    /// `self - other`.
    pub fn checked_sub(self, other: Self) -> Option<Self> {
        self.checked_add(other.checked_neg()?)
    }

    /// `self * other`.
    pub fn checked_mul(self, other: Self) -> Option<Self> {
        self.operate(other, |a, b| a * b, Exact::product)
    }

    /// `self / other`.
    pub fn checked_div(self, other: Self) -> Option<Self> {
        self.operate(other, |a, b| a / b, Exact::quotient)
    }

    /// The remainder of `self / other`, which has the sign of `self`.
    pub fn checked_rem(self, other: Self) -> Option<Self> {
        let remainder = self.operate(other, |a, b| a % b, Exact::remainder)?;
        if remainder.is_zero() { remainder.with_sign(self.is_negative()) } else { Some(remainder) }
    }

    /// `-self`.
    pub fn checked_neg(self) -> Option<Self> {
        self.with_sign(!self.is_negative())
    }

    /// `self * factor + term`.
    pub fn checked_mul_add(self, factor: Self, term: Self) -> Option<Self> {
        if !self.is_ordinary() || !factor.is_ordinary() {
            return self.checked_mul(factor)?.checked_add(term);
        }
        let Some(exact) = term.exact() else { return term.convert(self.kind) };
        self.exact()?.product(factor.exact()?).sum(exact).round(self.kind)
    }
}

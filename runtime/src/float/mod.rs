//! Values of MLIR's floating-point types: rounding into them, computing with them, and printing them.

mod arithmetic;
mod binary;
mod decimal;
mod kind;
mod print;
#[cfg(test)]
mod tests;

use std::fmt;

pub use kind::FloatKind;
pub use print::Notation;

/// A value of any floating-point type. Values compare by bits: a NaN equals itself, and the two zeros differ.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Float {
    // Two halves, because a `u128` would align everything that holds a float to 16 bytes.
    low: u64,
    high: u64,
    kind: FloatKind,
}

impl Float {
    /// The value with this bit pattern. Bits beyond the kind's width are ignored, and an `f80` whose leading bit
    /// contradicts its exponent takes the pattern that MLIR gives it.
    #[inline]
    pub fn from_bits(kind: FloatKind, bits: u128) -> Self {
        let bits = binary::canonical_bits(kind, bits);
        Self { low: bits as u64, high: (bits >> 64) as u64, kind }
    }

    /// Rounds `value` to the nearest value of `kind`, with ties to even, as MLIR does with a decimal literal.
    ///
    /// Overflow gives infinity, or else NaN, or else the largest value, whichever the kind has. A NaN loses its payload
    /// in any kind but `f64`, and is zero in a kind without NaNs. In `f8E8M0FNU`, what rounds to zero is the smallest
    /// value, and other negative values are NaN.
    #[inline]
    pub fn from_f64(kind: FloatKind, value: f64) -> Self {
        let bits = match kind {
            FloatKind::F64 => value.to_bits().into(),
            FloatKind::F32 if !value.is_nan() => (value as f32).to_bits().into(),
            _ => binary::encode(kind, binary::decode(FloatKind::F64, value.to_bits().into())),
        };
        Self::from_bits(kind, bits)
    }

    /// The type of the value.
    #[inline]
    pub fn kind(self) -> FloatKind {
        self.kind
    }

    /// The bit pattern, in the low [`FloatKind::width`] bits.
    #[inline]
    pub fn bits(self) -> u128 {
        u128::from(self.high) << 64 | u128::from(self.low)
    }

    /// The nearest double. Only `f80` and `f128` values can need rounding.
    pub fn to_f64(self) -> f64 {
        f64::from_bits(match self.kind {
            FloatKind::F64 => self.low,
            kind => binary::encode(FloatKind::F64, binary::decode(kind, self.bits())) as u64,
        })
    }
}

/// The value as MLIR prints it, without its type.
impl fmt::Display for Float {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        self.write(&mut text);
        formatter.pad(&String::from_utf8_lossy(&text))
    }
}

impl fmt::Debug for Float {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{self} : {}", self.kind.name())
    }
}

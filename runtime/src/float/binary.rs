//! Takes bit patterns apart into exact values, and rounds exact values into bit patterns.

use super::kind::{FloatKind, Layout, Specials};

/// A value apart from any format.
#[derive(Clone, Copy)]
pub(super) struct Value {
    pub negative: bool,
    pub magnitude: Magnitude,
}

/// A value without its sign.
#[derive(Clone, Copy)]
pub(super) enum Magnitude {
    /// `significand * 2^exponent`.
    Finite {
        significand: u128,
        exponent: i32,
    },
    Infinite,
    Nan,
}

/// The leading bit of the significand, which `f80` alone stores.
const F80_LEADING_BIT: u128 = 1 << 63;
const F80_EXPONENT: u128 = 0x7FFF << 64;

/// Drops the bits beyond the width of `kind`, and respells the `f80` patterns whose leading bit contradicts their
/// exponent, as MLIR does on reading them.
#[inline]
pub(super) fn canonical_bits(kind: FloatKind, bits: u128) -> u128 {
    let bits = bits & (u128::MAX >> (u128::BITS - kind.width()));
    match (kind, bits & F80_EXPONENT != 0, bits & F80_LEADING_BIT != 0) {
        (FloatKind::F80, true, false) => bits | F80_EXPONENT,
        (FloatKind::F80, false, true) => bits | 1 << 64,
        _ => bits,
    }
}

/// The value of canonical `bits`.
#[inline(always)]
pub(super) fn decode(kind: FloatKind, bits: u128) -> Value {
    let layout = kind.layout();
    let bits = if kind == FloatKind::F80 { hide_leading_bit(bits) } else { bits };
    let negative = bits & layout.sign_bit() != 0;
    let code = bits & (layout.sign_bit() - 1);
    let magnitude = if code > layout.largest_code() {
        let is_infinite = layout.specials == Specials::Ieee && code == layout.largest_code() + 1;
        if is_infinite { Magnitude::Infinite } else { Magnitude::Nan }
    } else if negative && code == 0 && layout.specials == Specials::NegativeZeroNan {
        Magnitude::Nan
    } else {
        let rank = code + layout.missing_zero();
        let binade = ((rank >> layout.fraction_bits) as u32).saturating_sub(1);
        Magnitude::Finite {
            significand: rank - (u128::from(binade) << layout.fraction_bits),
            exponent: layout.min_exponent + binade as i32 - layout.fraction_bits as i32,
        }
    };
    Value { negative, magnitude }
}

/// The bits of the value of `kind` that is nearest to `value`, with ties to even.
#[inline(always)]
pub(super) fn encode(kind: FloatKind, Value { negative, magnitude }: Value) -> u128 {
    let layout = kind.layout();
    let sign = if negative { layout.sign_bit() } else { 0 };
    let beyond_largest = layout.largest_code() + 1;
    let rank = match magnitude {
        Magnitude::Finite { significand, exponent } => layout.nearest_rank(significand, exponent),
        Magnitude::Infinite | Magnitude::Nan => u128::MAX,
    };
    let code = rank.saturating_sub(layout.missing_zero()).min(beyond_largest);
    let bits = match (layout.specials, magnitude) {
        (Specials::Ieee, Magnitude::Nan) => sign | code | 1 << (layout.fraction_bits - 1),
        (Specials::AllOnesNan, _) if kind == FloatKind::F8E8M0FNU => {
            if negative && rank != 0 {
                beyond_largest
            } else {
                code
            }
        }
        (Specials::Ieee | Specials::AllOnesNan, _) => sign | code,
        // Zero has no sign here, and overflow carries into the sign bit, which spells NaN.
        (Specials::NegativeZeroNan, _) if code == 0 || code == beyond_largest => code,
        (Specials::Absent, Magnitude::Nan) => 0,
        (Specials::NegativeZeroNan | Specials::Absent, _) => sign | code.min(layout.largest_code()),
    };
    if kind == FloatKind::F80 { show_leading_bit(bits) } else { bits }
}

/// Whether `kind` has something to round `value` to, so that [`encode`] need not make do.
pub(super) fn is_in_range(kind: FloatKind, Value { negative, magnitude }: Value) -> bool {
    let layout = kind.layout();
    match magnitude {
        _ if layout.specials == Specials::Ieee => true,
        Magnitude::Nan => layout.specials != Specials::Absent,
        Magnitude::Infinite => false,
        // Ties have no even neighbour to go to where there is no fraction.
        Magnitude::Finite { significand, .. }
            if kind == FloatKind::F8E8M0FNU && (negative || !significand.is_power_of_two()) =>
        {
            false
        }
        Magnitude::Finite { significand, exponent } => {
            let code = layout.nearest_rank(significand, exponent).checked_sub(layout.missing_zero());
            code.is_some_and(|code| code <= layout.largest_code())
        }
    }
}

/// A *code* is a bit pattern without its sign. A *rank* counts magnitudes upward from zero; the two differ only in a
/// format that has no zero.
impl Layout {
    fn sign_bit(&self) -> u128 {
        1 << (self.exponent_bits + self.fraction_bits)
    }

    /// The code of the largest finite value.
    fn largest_code(&self) -> u128 {
        let reserved = match self.specials {
            Specials::Ieee => 1 << self.fraction_bits,
            Specials::AllOnesNan => 1,
            Specials::NegativeZeroNan | Specials::Absent => 0,
        };
        self.sign_bit() - 1 - reserved
    }

    /// A value's rank minus its code: without a fraction there are no subnormals, and so no zero.
    fn missing_zero(&self) -> u128 {
        u128::from(self.fraction_bits == 0)
    }

    /// The rank nearest to `significand * 2^exponent`, as if the exponent had no upper limit.
    #[inline(always)]
    fn nearest_rank(&self, significand: u128, exponent: i32) -> u128 {
        let Some(leading_bit) = significand.checked_ilog2() else { return 0 };
        let leading_exponent = (exponent + leading_bit as i32).max(self.min_exponent);
        let excess_bits = leading_exponent - self.fraction_bits as i32 - exponent;
        let rounded = match excess_bits {
            ..=0 => significand << -excess_bits,
            1..128 => {
                let is_odd = significand >> excess_bits & 1;
                (significand + (1 << (excess_bits - 1)) - 1 + is_odd) >> excess_bits
            }
            _ => 0,
        };
        // The leading one, and any carry out of the rounding, add to the exponent field.
        (((leading_exponent - self.min_exponent) as u128) << self.fraction_bits) + rounded
    }
}

/// Turns `f80` bits into the 79-bit IEEE form of the same value.
fn hide_leading_bit(bits: u128) -> u128 {
    // The highest exponent without the leading bit is a NaN, even with an empty fraction.
    let is_nan = bits & (F80_EXPONENT | F80_LEADING_BIT) == F80_EXPONENT;
    bits >> 64 << 63 | bits & (F80_LEADING_BIT - 1) | u128::from(is_nan)
}

/// The inverse of [`hide_leading_bit`].
fn show_leading_bit(bits: u128) -> u128 {
    let bits = bits >> 63 << 64 | bits & (F80_LEADING_BIT - 1);
    if bits & F80_EXPONENT == 0 { bits } else { bits | F80_LEADING_BIT }
}

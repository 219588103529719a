//! Finds the decimal digits that MLIR gives a binary value.

use num_bigint::BigUint;

/// A double's magnitude other than zero: `odd * 2^exponent`.
#[derive(Clone, Copy)]
pub(super) struct Dyadic {
    odd: u64,
    exponent: i32,
    /// The bit length of the integer that holds all decimal digits of the value.
    expansion_bits: u32,
}

/// The number `digits * 10^exponent`.
#[derive(Clone, Copy)]
pub(super) struct Decimal {
    pub digits: u128,
    pub exponent: i32,
}

impl Dyadic {
    /// The value `significand * 2^exponent`, which must be positive and exactly a double.
    #[inline]
    pub fn new(significand: u128, exponent: i32) -> Self {
        let zeros = significand.trailing_zeros();
        let (odd, exponent) = ((significand >> zeros) as u64, exponent + zeros as i32);
        let expansion_bits = match u32::try_from(exponent) {
            Ok(twos) => odd.ilog2() + 1 + twos,
            Err(_) => bits_times_power_of_five(odd, exponent.unsigned_abs()),
        };
        Self { odd, exponent, expansion_bits }
    }

    /// The value to at most `precision` digits (36 at most), some of which may be trailing zeros.
    ///
    /// This is not correct rounding. MLIR cuts off as many digits as the bit length proves surplus, and rounds half up
    /// only if too many remain: so the double just below 0.7 comes out as 0.699999.
    #[inline(always)]
    pub fn to_decimal(self, precision: u32) -> Decimal {
        let needed_bits = (precision * BITS_PER_DIGIT.0).div_ceil(BITS_PER_DIGIT.1);
        let surplus = whole_digits_in(self.expansion_bits.saturating_sub(needed_bits));
        let mut exponent = self.exponent.min(0) + surplus as i32;
        let mut digits = scale(self.odd, self.exponent - exponent, -exponent).floor;
        let limit = POWERS_OF_FIVE[precision as usize] << precision;
        let mut rounds_up = false;
        while digits >= limit {
            rounds_up = digits % 10 >= 5;
            digits /= 10;
            exponent += 1;
        }
        digits += u128::from(rounds_up);
        if digits == limit {
            Decimal { digits: 1, exponent: exponent + precision as i32 }
        } else {
            Decimal { digits, exponent }
        }
    }

    /// The exponent of the leading bit.
    pub fn leading_exponent(self) -> i32 {
        self.exponent + self.odd.ilog2() as i32
    }
}

impl Decimal {
    /// How many times `2^exponent` goes into a number of at most 19 digits. A remainder sets the lowest bit, so that
    /// rounding away two or more bits gives what rounding the exact quotient would.
    #[inline]
    pub fn to_significand(self, exponent: i32) -> u128 {
        let scaled = scale(self.digits as u64, self.exponent - exponent, self.exponent);
        scaled.floor | u128::from(!scaled.is_exact)
    }
}

/// The fraction that stands for log2(10) in MLIR. Printed digits depend on this very approximation.
const BITS_PER_DIGIT: (u32, u32) = (196, 59);

/// How many decimal digits `bits` binary digits are sure to cover.
pub(super) fn whole_digits_in(bits: u32) -> u32 {
    bits * BITS_PER_DIGIT.1 / BITS_PER_DIGIT.0
}

/// Every power of five that fits.
static POWERS_OF_FIVE: [u128; 56] = {
    let mut powers = [1; 56];
    let mut index = 1;
    while index < powers.len() {
        powers[index] = powers[index - 1] * 5;
        index += 1;
    }
    powers
};

/// The bit length of `factor * 5^fives`.
#[inline]
fn bits_times_power_of_five(factor: u64, fives: u32) -> u32 {
    /// Far above the error of the logarithm, which stays below 1e-12.
    const DOUBT: f64 = 1e-9;
    if let Some(product) = POWERS_OF_FIVE.get(fives as usize).and_then(|power| power.checked_mul(factor.into())) {
        return product.bit_width();
    }
    let logarithm = (factor as f64).log2() + f64::from(fives) * (std::f64::consts::LOG2_10 - 1.0);
    let (low, high) = ((logarithm - DOUBT) as u32, (logarithm + DOUBT) as u32);
    if low == high { low + 1 } else { (big_power_of_five(fives) * factor).bits() as u32 }
}

struct Scaled {
    floor: u128,
    is_exact: bool,
}

/// Computes `factor * 2^twos * 5^fives`, which must be below `2^128`.
#[inline(always)]
fn scale(factor: u64, twos: i32, fives: i32) -> Scaled {
    scale_narrow(factor, twos, fives).unwrap_or_else(|| scale_wide(factor, twos, fives))
}

/// [`scale`] for the values of everyday size, where no step exceeds 128 bits.
#[inline(always)]
fn scale_narrow(factor: u64, twos: i32, fives: i32) -> Option<Scaled> {
    let power = *POWERS_OF_FIVE.get(fives.unsigned_abs() as usize)?;
    let product = if fives >= 0 { power.checked_mul(factor.into())? } else { factor.into() };
    let shift = twos.unsigned_abs();
    let shifted = if twos < 0 {
        Scaled { floor: product.checked_shr(shift)?, is_exact: product.trailing_zeros() >= shift }
    } else if shift <= product.leading_zeros() {
        Scaled { floor: product << shift, is_exact: true }
    } else {
        return None;
    };
    if fives >= 0 {
        return Some(shifted);
    }
    let floor = shifted.floor / power;
    Some(Scaled { floor, is_exact: shifted.is_exact && floor * power == shifted.floor })
}

#[cold]
fn scale_wide(factor: u64, twos: i32, fives: i32) -> Scaled {
    let positive_part = |twos: i32, fives: i32| big_power_of_five(fives.max(0).unsigned_abs()) << twos.max(0);
    let (numerator, denominator) = (positive_part(twos, fives) * factor, positive_part(-twos, -fives));
    let floor = &numerator / &denominator;
    Scaled { is_exact: &floor * denominator == numerator, floor: floor.try_into().unwrap_or(u128::MAX) }
}

#[cold]
fn big_power_of_five(exponent: u32) -> BigUint {
    let step = POWERS_OF_FIVE.len() as u32 - 1;
    BigUint::from(POWERS_OF_FIVE[step as usize]).pow(exponent / step) * POWERS_OF_FIVE[(exponent % step) as usize]
}

//! Chooses among MLIR's three spellings of a float, and writes them.

use std::fmt::NumBuffer;
use std::io::Write;

use super::binary::{self, Magnitude, Value};
use super::decimal::{Decimal, Dyadic, whole_digits_in};
use super::{Float, FloatKind};

/// How a float was written. A hexadecimal one reads as an integer unless its type follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Notation {
    /// A literal with a decimal point: `1.500000e+00`, `0.69999999999999996`.
    Decimal,
    /// The bit pattern: `0x7FC00000`.
    Hex,
}

/// The significant digits of the short form. It shows one more, which is always zero.
const SHORT_DIGITS: u32 = 6;
/// Up to this many bits of precision, neighbouring values are too far apart for the short form to confuse them.
const ALWAYS_SHORT_PRECISION: u32 = 11;
/// The long form turns scientific rather than pad its digits with more zeros than this.
const MAX_PADDING: i32 = 3;

impl Float {
    /// Appends the value as MLIR prints it, without its type.
    ///
    /// Decimal literals are read as doubles, so an `f80` or `f128` that is no double is written in hexadecimal, where
    /// MLIR would write digits that it cannot read back.
    pub fn write(self, out: &mut Vec<u8>) -> Notation {
        let start = out.len();
        // Naming the common kinds lets the compiler fold their layouts into the arithmetic.
        let written = match self.kind {
            FloatKind::F32 => write_decimal(FloatKind::F32, self.bits(), out),
            FloatKind::F64 => write_decimal(FloatKind::F64, self.bits(), out),
            FloatKind::F80 | FloatKind::F128 if Self::from_f64(self.kind, self.to_f64()) != self => None,
            kind => write_decimal(kind, self.bits(), out),
        };
        if written.is_some() {
            return Notation::Decimal;
        }
        out.truncate(start);
        write!(out, "{:#X}", self.bits()).expect("a vector accepts every write");
        Notation::Hex
    }
}

/// Appends a value that a double holds exactly. Gives up, perhaps after the sign, if it has no decimal spelling.
#[inline(always)]
fn write_decimal(kind: FloatKind, bits: u128, out: &mut Vec<u8>) -> Option<()> {
    let Value { negative, magnitude: Magnitude::Finite { significand, exponent } } = binary::decode(kind, bits) else {
        return None;
    };
    if negative {
        out.push(b'-');
    }
    if significand == 0 {
        write_short(Decimal { digits: 0, exponent: 0 }, out);
        return Some(());
    }
    let precision = kind.layout().precision();
    let value = Dyadic::new(significand, exponent);
    let short = value.to_decimal(SHORT_DIGITS);
    let reads_back = precision <= ALWAYS_SHORT_PRECISION || {
        // Two bits to round by remain even if the digits fall just below a power of two.
        let exponent = value.leading_exponent() - precision as i32 - 2;
        let magnitude = Magnitude::Finite { significand: short.to_significand(exponent), exponent };
        binary::encode(kind, Value { negative, magnitude }) == bits
    };
    if reads_back {
        write_short(short, out);
        return Some(());
    }
    let long_digits = whole_digits_in(precision) + 2;
    write_long(value.to_decimal(long_digits), long_digits as i32, out)
}

/// Appends the short form: `1.250000e-03`.
fn write_short(decimal: Decimal, out: &mut Vec<u8>) {
    let count = (decimal.digits as u32).checked_ilog10().unwrap_or(0) + 1;
    let padded = decimal.digits as u32 * [100_000, 10_000, 1_000, 100, 10, 1][count as usize - 1];
    let exponent = decimal.exponent + count as i32 - 1;
    let digit = |number: u32, place: u32| b'0' + (number / place % 10) as u8;
    let [first, a, b, c, d, e] = [100_000, 10_000, 1_000, 100, 10, 1].map(|place| digit(padded, place));
    out.extend_from_slice(&[first, b'.', a, b, c, d, e, b'0', b'e', exponent_sign(exponent)]);
    let size = exponent.unsigned_abs();
    if size >= 100 {
        out.push(digit(size, 100));
    }
    out.extend_from_slice(&[digit(size, 10), digit(size, 1)]);
}

/// Appends the long form, `123456.7` or `1.234567E+10`, unless it would lack a decimal point.
fn write_long(decimal: Decimal, precision: i32, out: &mut Vec<u8>) -> Option<()> {
    let (mut short, mut long) = (NumBuffer::new(), NumBuffer::new());
    let padded = match u64::try_from(decimal.digits) {
        Ok(narrow) => narrow.format_into(&mut short),
        Err(_) => decimal.digits.format_into(&mut long),
    };
    let digits = padded.trim_end_matches('0').as_bytes();
    let whole_digits = padded.len() as i32 + decimal.exponent;
    let trailing_zeros = whole_digits - digits.len() as i32;
    let exponent = whole_digits - 1;
    if trailing_zeros > MAX_PADDING || whole_digits > precision || -exponent > MAX_PADDING {
        write_with_point(digits, 1, out);
        out.extend_from_slice(&[b'E', exponent_sign(exponent)]);
        out.extend_from_slice(exponent.unsigned_abs().format_into(&mut NumBuffer::new()).as_bytes());
    } else if trailing_zeros >= 0 {
        return None;
    } else if whole_digits > 0 {
        write_with_point(digits, whole_digits as usize, out);
    } else {
        out.extend_from_slice(b"0.");
        out.extend((whole_digits..0).map(|_| b'0'));
        out.extend_from_slice(digits);
    }
    Some(())
}

fn write_with_point(digits: &[u8], position: usize, out: &mut Vec<u8>) {
    let (whole, fraction) = digits.split_at(position);
    out.extend_from_slice(whole);
    out.push(b'.');
    out.extend_from_slice(if fraction.is_empty() { b"0" } else { fraction });
}

fn exponent_sign(exponent: i32) -> u8 {
    if exponent < 0 { b'-' } else { b'+' }
}

//! Number literals. Their type often comes later in the text, so they are scanned first and converted afterwards.

use num_bigint::BigInt;

use super::Parser;
use crate::limits::MAX_INTEGER_DIGITS;
use crate::{DYNAMIC, Float, FloatKind, Int, IntegerType, Result, Scalar, ScalarKind, Signedness, words};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Decimal,
    Hex,
    Float,
    Bool,
    String,
}

/// A literal's place in the text, without any minus sign.
#[derive(Clone, Copy)]
pub(super) struct Literal {
    pub start: u32,
    end: u32,
    pub form: Form,
    is_negative: bool,
    /// Whether it is a string of `0x` and digits in upper case.
    pub is_upper_hex: bool,
}

impl Parser<'_> {
    /// Whether a number comes next.
    pub fn is_at_number(&self) -> bool {
        self.peek().is_ascii_digit() || self.is_at("-")
    }

    #[inline]
    pub(super) fn number_literal(&mut self) -> Result<Literal> {
        let is_negative = self.eat("-");
        let start = self.at;
        let digits = |from| words::skip(self.text, from, words::DIGITS);
        let (mut end, mut form) = (digits(start), Form::Decimal);
        if end == start {
            return Err(self.expected("a number"));
        } else if self.text[start..].starts_with(b"0x") && self.byte_at(start + 2).is_ascii_hexdigit() {
            (end, form) = (self.scan(start + 2, |byte| byte.is_ascii_hexdigit()), Form::Hex);
        } else if self.byte_at(end) == b'.' {
            (end, form) = (digits(end + 1), Form::Float);
            let exponent = end + 1 + usize::from(matches!(self.byte_at(end + 1), b'+' | b'-'));
            if self.byte_at(end) | 0x20 == b'e' && self.byte_at(exponent).is_ascii_digit() {
                end = digits(exponent);
            }
        }
        self.advance_to(end);
        Ok(Literal { start: start as u32, end: end as u32, form, is_negative, is_upper_hex: false })
    }

    /// Reads a number, `true`, `false` or a string.
    #[inline]
    pub(super) fn element_literal(&mut self) -> Result<Literal> {
        let start = self.at as u32;
        let form = match self.peek() {
            b'0'..=b'9' | b'-' => return self.number_literal(),
            b'"' if let Some(end) = self.upper_hex_end() => {
                self.advance_to(end);
                return Ok(Literal {
                    start,
                    end: end as u32,
                    form: Form::String,
                    is_negative: false,
                    is_upper_hex: true,
                });
            }
            b'"' => self.string().map(|_| Form::String)?,
            _ if self.eat("true") || self.eat("false") => Form::Bool,
            _ => return Err(self.expected("a number, `true`, `false` or a string")),
        };
        Ok(Literal { start, end: self.last_end as u32, form, is_negative: false, is_upper_hex: false })
    }

    fn upper_hex_end(&self) -> Option<usize> {
        let first = self.text[self.at..].starts_with(b"\"0x").then_some(self.at + 3)?;
        let end = words::skip_long(self.text, first, &[(b'0', b'9'), (b'A', b'F')]);
        (self.byte_at(end) == b'"').then_some(end + 1)
    }

    pub(super) fn spelling(&self, literal: Literal) -> &[u8] {
        &self.text[literal.start as usize..literal.end as usize]
    }

    #[inline]
    fn literal_int(&self, literal: Literal) -> Result<Int> {
        let fail = |message: &str| Err(self.error_at(literal.start as usize, message));
        let (digits, radix) = match literal.form {
            Form::Decimal => (self.spelling(literal), 10),
            Form::Hex => (&self.spelling(literal)[2..], 16),
            Form::Float => return fail("expected an integer, but found a float"),
            Form::Bool => return fail("`true` and `false` are values of i1 only"),
            Form::String => return fail("expected a number, but found a string"),
        };
        if digits.len() <= 15 {
            let digit = |byte: u8| i64::from((byte & 15) + 9 * (byte >> 6));
            let magnitude = digits.iter().fold(0, |value, &byte| value * i64::from(radix) + digit(byte));
            return Ok(if literal.is_negative { -magnitude } else { magnitude }.into());
        }
        if radix == 10 && digits.len() > MAX_INTEGER_DIGITS {
            return fail(&format!(
                "this integer has more than the limit of {MAX_INTEGER_DIGITS} digits; write it in hex"
            ));
        }
        let magnitude = BigInt::parse_bytes(digits, radix).unwrap_or_default();
        Ok(if literal.is_negative { -magnitude } else { magnitude }.into())
    }

    fn literal_of_integer_type(&self, literal: Literal, ty: IntegerType) -> Result<Int> {
        if literal.form == Form::Bool && ty.width == 1 {
            return Ok(Int::from(u8::from(self.spelling(literal) == b"true")).wrap(ty));
        }
        let value = self.literal_int(literal)?;
        let problem = match value.fit(ty) {
            _ if literal.is_negative && value.is_zero() => "an integer has no negative zero; write 0".into(),
            Some(fitted) => return Ok(fitted),
            None if value.is_negative() && ty.signedness == Signedness::Unsigned => {
                format!("'{ty}' cannot be negative")
            }
            None => format!("this integer is out of range for '{ty}'"),
        };
        Err(self.error_at(literal.start as usize, problem))
    }

    fn literal_of_float_type(&self, literal: Literal, kind: FloatKind) -> Result<Float> {
        let problem = match literal.form {
            Form::Float => {
                let text = str::from_utf8(self.spelling(literal)).unwrap_or_default();
                let magnitude: f64 =
                    text.parse().map_err(|_| self.error_at(literal.start as usize, "invalid float"))?;
                return Ok(Float::from_f64(kind, if literal.is_negative { -magnitude } else { magnitude }));
            }
            Form::Hex if literal.is_negative => "the hex bits of a float take no minus sign".into(),
            Form::Hex => match u128::try_from(self.literal_int(literal)?.to_big()) {
                Ok(bits) if bits.bit_width() <= kind.width() => return Ok(Float::from_bits(kind, bits)),
                _ => format!("these hex bits are too many for '{}'", kind.name()),
            },
            Form::Decimal => format!("a value of '{}' needs a decimal point, as in `1.0`", kind.name()),
            Form::Bool | Form::String => "expected a float".into(),
        };
        Err(self.error_at(literal.start as usize, problem))
    }

    #[inline]
    pub(super) fn literal_scalar(&self, literal: Literal, kind: ScalarKind) -> Result<Scalar> {
        match kind {
            ScalarKind::Int(ty) => self.literal_of_integer_type(literal, ty).map(Scalar::Int),
            ScalarKind::Float(kind) => self.literal_of_float_type(literal, kind).map(Scalar::Float),
        }
    }

    /// Reads an integer of any size.
    pub fn int(&mut self) -> Result<Int> {
        if !self.is_at_number() {
            return Err(self.expected("an integer"));
        }
        let literal = self.number_literal()?;
        self.literal_int(literal)
    }

    /// Reads an integer that must fit the Rust type `N`.
    #[inline]
    pub fn integer<N: TryFrom<i128>>(&mut self) -> Result<N> {
        let start = self.at;
        let value = self.int()?.to_i128().and_then(|value| N::try_from(value).ok());
        value.ok_or_else(|| self.error_at(start, format!("this integer does not fit a {}", std::any::type_name::<N>())))
    }

    /// Reads a float of this kind, in decimal or as hex bits.
    pub fn float(&mut self, kind: FloatKind) -> Result<Float> {
        let literal = self.number_literal()?;
        self.literal_of_float_type(literal, kind)
    }

    /// Reads `true` or `false`.
    pub fn boolean(&mut self) -> Result<bool> {
        let value = self.eat("true");
        if value || self.eat("false") { Ok(value) } else { Err(self.expected("`true` or `false`")) }
    }

    /// Reads an integer, or `?` for [`DYNAMIC`].
    pub fn integer_or_dynamic(&mut self) -> Result<i64> {
        let start = self.at;
        match self.eat("?") {
            true => Ok(DYNAMIC),
            false => Some(self.integer()?)
                .filter(|&it| it != DYNAMIC)
                .ok_or_else(|| self.error_at(start, "this integer is too small")),
        }
    }

    pub(super) fn is_at_size(&self) -> bool {
        matches!(self.peek(), b'0'..=b'9' | b'?')
    }

    /// Reads one size of a shape. It is always decimal, so `0x2` is two sizes.
    pub(super) fn size(&mut self) -> Result<i64> {
        if self.eat("?") {
            return Ok(DYNAMIC);
        }
        let (start, end) = (self.at, self.scan(self.at, |byte| byte.is_ascii_digit()));
        if start == end {
            return Err(self.expected("a size"));
        }
        let add_digit = |size: i64, byte: &u8| size.checked_mul(10)?.checked_add(i64::from(byte - b'0'));
        let size = self.text[start..end].iter().try_fold(0, add_digit);
        self.advance_to(end);
        size.ok_or_else(|| self.error_at(start, "this size does not fit 63 bits"))
    }

    /// Reads the `x` between sizes, even where it is the first letter of a longer word.
    pub fn eat_x(&mut self) -> bool {
        let is_there = self.peek() == b'x';
        if is_there {
            self.advance(1);
        }
        is_there
    }

    /// Reads the `x` between two sizes.
    pub fn expect_x(&mut self) -> Result {
        if self.eat_x() { Ok(()) } else { Err(self.expected("'x'")) }
    }

    /// Reads exactly `N` integers in square brackets: `[0, 8]`.
    pub fn integers<const N: usize>(&mut self) -> Result<[i64; N]> {
        let (start, list) = (self.position(), self.list("[", "]", Self::integer)?);
        let wrong = |list: Vec<i64>| self.error_at(start, format!("expected {N} integers, but found {}", list.len()));
        list.try_into().map_err(wrong)
    }

    /// Reads sizes such as `2x?x3`, or none. With `ends_in_x`, each size is followed by an `x`, as in `2x?xf32`.
    pub fn dimensions(&mut self, ends_in_x: bool) -> Result<Vec<i64>> {
        let mut sizes = Vec::new();
        let mut has_more = self.is_at_size();
        while has_more {
            sizes.push(self.size()?);
            has_more = if ends_in_x { self.expect_x().map(|()| self.is_at_size())? } else { self.eat_x() };
        }
        Ok(sizes)
    }
}

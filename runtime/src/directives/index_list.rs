//! Lists of indices that mix values and constants.

use crate::prelude::*;

/// `[%a, 4]`: `custom<DynamicIndexList>($offsets, $static_offsets)`, for the two fields of a [`MixedList`].
pub type DynamicIndexList = IndexList<false>;

/// `(%a, 4)`: `custom<ParenthesizedIndexList>($bounds, $static_bounds)`, for the two fields of a [`MixedList`].
pub type ParenthesizedIndexList = IndexList<true>;

/// The directive behind [`DynamicIndexList`] and [`ParenthesizedIndexList`].
pub struct IndexList<const IS_PARENTHESIZED: bool>;

impl<const IS_PARENTHESIZED: bool> IndexList<IS_PARENTHESIZED> {
    const BRACKETS: (&str, &str) = if IS_PARENTHESIZED { ("(", ")") } else { ("[", "]") };
}

impl<const IS_PARENTHESIZED: bool> Directive<(OperandSlot, AttrSlot)> for IndexList<IS_PARENTHESIZED> {
    fn parse(parser: &mut Parser, (values, constants): (OperandSlot, AttrSlot)) -> Result {
        let mut entries = smallvec::SmallVec::<i64, 8>::new();
        parser.list(Self::BRACKETS.0, Self::BRACKETS.1, |parser| {
            if parser.is_at("%") {
                entries.push(DYNAMIC);
                return parser.operand().map(|operand| parser.push_operand(values, operand));
            }
            if !parser.is_at_number() {
                return Err(parser.expected("an integer or a value such as `%x`"));
            }
            parser.integer().map(|constant| entries.push(constant))
        })?;
        parser.set(constants, entries.as_slice())
    }

    fn print(printer: &mut Printer, (values, constants): (OperandSlot, AttrSlot)) {
        let list = MixedList::new(printer.operands_in(values), printer.get::<[i64]>(constants).unwrap_or_default());
        printer.list(Self::BRACKETS.0, Self::BRACKETS.1, list.iter(), |printer, entry| match entry {
            Mixed::Constant(constant) => printer.integer(constant),
            Mixed::Value(value) => printer.value(value),
        });
    }

    fn is_lossless(printer: &Printer, (values, constants): (OperandSlot, AttrSlot)) -> bool {
        let places = |constants: &[i64]| constants.iter().filter(|&&it| it == DYNAMIC).count();
        printer.get::<[i64]>(constants).map(places) == Some(printer.operands_in(values).len())
    }
}

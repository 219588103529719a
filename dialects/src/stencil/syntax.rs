//! The directives of `stencil.apply` and `stencil.access`.

use regiolect::prelude::*;

use super::{Offset, rank_around};

/// Reads `%x : f32`, and gives the type.
fn read_typed_operand(parser: &mut Parser, slot: OperandSlot) -> Result<Type> {
    parser.operand().map(|operand| parser.push_operand(slot, operand))?;
    parser.expect(":")?;
    parser.ty().inspect(|&ty| parser.push_type(slot.types(), ty))
}

fn print_typed_operand(printer: &mut Printer, value: Value) {
    printer.value(value);
    printer.text(" : ");
    printer.ty(value.ty(printer.local_ir()));
}

/// `%x : f32, %y : i1`
pub struct TypedOperands;

impl Directive<(OperandSlot, TypeSlot)> for TypedOperands {
    fn parse(parser: &mut Parser, (operands, _): (OperandSlot, TypeSlot)) -> Result {
        parser.separated(|parser| read_typed_operand(parser, operands)).map(drop)
    }

    fn print(printer: &mut Printer, (operands, _): (OperandSlot, TypeSlot)) {
        printer.separated(printer.operands_in(operands).iter().copied(), print_typed_operand);
    }
}

/// `(%a = %x : f32, %b = %y : i1)`: the arguments of a region, and the operands that they stand for.
pub struct Bindings;

impl Directive<(ArgumentSlot, OperandSlot, TypeSlot)> for Bindings {
    fn parse(parser: &mut Parser, (body, operands, _): (ArgumentSlot, OperandSlot, TypeSlot)) -> Result {
        let read = |parser: &mut Parser| {
            let name = parser.value_name_token()?;
            parser.expect("=")?;
            let ty = read_typed_operand(parser, operands)?;
            parser.argument(name, ty).map(|argument| parser.push_argument(body, argument))
        };
        parser.list("(", ")", read).map(drop)
    }

    fn print(printer: &mut Printer, (body, operands, _): (ArgumentSlot, OperandSlot, TypeSlot)) {
        let pairs = printer.arguments_in(body).iter().zip(printer.operands_in(operands));
        printer.list("(", ")", pairs, |printer, (&argument, &operand)| {
            printer.value(argument);
            printer.text(" = ");
            print_typed_operand(printer, operand);
        });
    }
}

/// `[1, _, -1]`: an offset, and the dimensions that it is along.
pub struct MappedOffset;

impl Directive<(AttrSlot, AttrSlot)> for MappedOffset {
    fn parse(parser: &mut Parser, (offset, mapping): (AttrSlot, AttrSlot)) -> Result {
        // xdsl-opt prints the attributes here, though it reads them only after the offset.
        parser.read_attr_dict_with_keyword()?;
        let entries = parser.list("[", "]", |it| if it.eat("_") { Ok(None) } else { it.integer::<i64>().map(Some) })?;
        let (dims, values) = (0..).zip(entries).filter_map(|(dim, entry)| Some((dim, entry?))).unzip();
        parser.set(offset, Offset { values })?;
        parser.set(mapping, Offset { values: dims })
    }

    fn print(printer: &mut Printer, (offset, mapping): (AttrSlot, AttrSlot)) {
        let Some((offset, mapping)) = printer.get::<Offset>(offset).zip(printer.get::<Offset>(mapping)) else { return };
        let dims = 0..rank_around(printer.ir(), printer.current_op()) as i64;
        printer.list("[", "]", dims, |printer, dim| match mapping.values.iter().position(|&it| it == dim) {
            Some(position) => printer.integer(offset.values[position]),
            None => printer.text("_"),
        });
    }

    fn is_lossless(printer: &Printer, (_, mapping): (AttrSlot, AttrSlot)) -> bool {
        printer.get::<Offset>(mapping).is_some()
    }
}

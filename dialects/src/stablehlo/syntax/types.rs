//! Short ways to write the types of an op. Where one would lose something, a function type stands in its place.

use regiolect::prelude::*;
use regiolect::{TupleType, counted};

use crate::stablehlo::shape::real_part;

/// Reads a function type with an input for each of `operands`, and one result.
fn read_signature(parser: &mut Parser, operands: &[TypeSlot], result: TypeSlot) -> Result {
    let inputs = parser.list("(", ")", Parser::ty)?;
    ensure!(
        inputs.len() == operands.len(),
        "has {}, but {}",
        counted(operands.len(), "operand"),
        counted(inputs.len(), "type")
    );
    operands.iter().zip(inputs).for_each(|(&slot, ty)| parser.push_type(slot, ty));
    parser.expect("->")?;
    let [only] = *parser.result_types()? else { bail!("needs the type of one result") };
    parser.push_type(result, only);
    Ok(())
}

/// Prints `short` if `is_enough`, and otherwise the op's function type.
fn print_types(printer: &mut Printer, is_enough: bool, short: impl IntoIterator<Item = Type>) {
    if is_enough { printer.types(short) } else { print_signature(printer) }
}

/// Prints the function type of the current op.
pub(crate) fn print_signature(printer: &mut Printer) {
    let (op, ir) = (printer.current_op(), printer.local_ir());
    printer.functional_type(op.operands(ir).iter().map(|it| it.ty(ir)), op.results(ir).map(|it| it.ty(ir)));
}

fn only(printer: &Printer, slot: TypeSlot) -> Type {
    printer.types_in(slot).next().unwrap_or(Type::NONE)
}

/// The one type that all operands and the result have.
pub(crate) struct SameTypes;

impl SameTypes {
    #[inline]
    fn read(parser: &mut Parser, operands: &[TypeSlot], result: TypeSlot) -> Result {
        if parser.is_at("(") {
            return read_signature(parser, operands, result);
        }
        parser.ty().map(|ty| operands.iter().chain([&result]).for_each(|&slot| parser.push_type(slot, ty)))
    }

    fn write(printer: &mut Printer, result: TypeSlot) {
        let (ty, ir) = (only(printer, result), printer.local_ir());
        print_types(printer, printer.current_op().operands(ir).iter().all(|operand| operand.ty(ir) == ty), [ty]);
    }
}

macro_rules! same_types {
    ($(($($operand:ident: $slot:ty),*))*) => {$(
        impl Directive<($($slot,)* TypeSlot)> for SameTypes {
            fn parse(parser: &mut Parser, ($($operand,)* result): ($($slot,)* TypeSlot)) -> Result {
                Self::read(parser, &[$($operand),*], result)
            }

            fn print(printer: &mut Printer, (.., result): ($($slot,)* TypeSlot)) {
                Self::write(printer, result);
            }
        }
    )*};
}

same_types!((a: TypeSlot) (a: TypeSlot, b: TypeSlot) (a: TypeSlot, b: TypeSlot, c: TypeSlot));

impl Directive<(OperandSlot, TypeSlot, TypeSlot)> for SameTypes {
    fn parse(parser: &mut Parser, (operands, types, result): (OperandSlot, TypeSlot, TypeSlot)) -> Result {
        Self::read(parser, &vec![types; parser.operands_in(operands).len()], result)
    }

    fn print(printer: &mut Printer, (.., result): (OperandSlot, TypeSlot, TypeSlot)) {
        Self::write(printer, result);
    }
}

/// A tensor of complex numbers, whose parts the operands hold.
pub(crate) struct ComplexTypes;

fn parts_of(context: &Context, ty: Type) -> Result<Type> {
    ty.with_element(context, real_part(context, ty.element(context)))
}

impl Directive<(TypeSlot, TypeSlot, TypeSlot)> for ComplexTypes {
    fn parse(parser: &mut Parser, (lhs, rhs, result): (TypeSlot, TypeSlot, TypeSlot)) -> Result {
        if parser.is_at("(") {
            return read_signature(parser, &[lhs, rhs], result);
        }
        let ty = parser.ty()?;
        let parts = parts_of(parser.context(), ty)?;
        [(lhs, parts), (rhs, parts), (result, ty)].into_iter().for_each(|(slot, ty)| parser.push_type(slot, ty));
        Ok(())
    }

    fn print(printer: &mut Printer, slots: (TypeSlot, TypeSlot, TypeSlot)) {
        let [lhs, rhs, result] = <[_; 3]>::from(slots).map(|slot| only(printer, slot));
        print_types(printer, lhs == rhs && parts_of(printer.context(), result).is_ok_and(|it| it == lhs), [result]);
    }
}

/// The type of the condition, then the one that both choices and the result have.
pub(crate) struct SelectTypes;

impl Directive<(TypeSlot, TypeSlot, TypeSlot, TypeSlot)> for SelectTypes {
    fn parse(
        parser: &mut Parser,
        (pred, on_true, on_false, result): (TypeSlot, TypeSlot, TypeSlot, TypeSlot),
    ) -> Result {
        if parser.is_at("(") {
            return read_signature(parser, &[pred, on_true, on_false], result);
        }
        parser.read_types(pred)?;
        parser.expect(",")?;
        parser.ty().map(|ty| [on_true, on_false, result].into_iter().for_each(|slot| parser.push_type(slot, ty)))
    }

    fn print(printer: &mut Printer, slots: (TypeSlot, TypeSlot, TypeSlot, TypeSlot)) {
        let [pred, on_true, on_false, result] = <[_; 4]>::from(slots).map(|slot| only(printer, slot));
        print_types(printer, on_true == result && on_false == result, [pred, result]);
    }
}

/// A list of the types that both the operands and the results have.
pub(crate) struct PairwiseTypes;

impl Directive<(TypeSlot, TypeSlot)> for PairwiseTypes {
    fn parse(parser: &mut Parser, (operands, results): (TypeSlot, TypeSlot)) -> Result {
        parser.types().map(|types| [operands, results].into_iter().for_each(|slot| parser.push_types(slot, &types)))
    }

    fn print(printer: &mut Printer, (operands, _): (TypeSlot, TypeSlot)) {
        printer.write_types(operands);
    }
}

/// The type of a tuple, which lists those of the operands.
pub(crate) struct TupleTypes;

impl Directive<(TypeSlot, TypeSlot)> for TupleTypes {
    fn parse(parser: &mut Parser, (operands, result): (TypeSlot, TypeSlot)) -> Result {
        let (start, ty) = (parser.position(), parser.ty()?);
        let tuple =
            ty.get::<TupleType>(parser.context()).ok_or_else(|| parser.error_at(start, "expected a tuple type"))?;
        parser.push_types(operands, &tuple.0);
        parser.push_type(result, ty);
        Ok(())
    }

    fn print(printer: &mut Printer, (_, result): (TypeSlot, TypeSlot)) {
        printer.write_types(result);
    }

    fn is_lossless(printer: &Printer, (operands, result): (TypeSlot, TypeSlot)) -> bool {
        let tuple = only(printer, result).get::<TupleType>(printer.context());
        tuple.is_some_and(|tuple| printer.types_in(operands).eq(tuple.0.iter().copied()))
    }
}

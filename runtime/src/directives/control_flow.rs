//! The syntax of loops, conditionals and branches.

use crate::interfaces::{AnyLoopLike, LoopLike};
use crate::prelude::*;
use crate::{OperandUse, counted};

/// `%i`, the first argument of a region, of type `index`: `custom<InductionVariable>(arguments($body))`.
pub struct InductionVariable;

impl Directive<(ArgumentSlot,)> for InductionVariable {
    fn parse(parser: &mut Parser, (body,): (ArgumentSlot,)) -> Result {
        let name = parser.value_name_token()?;
        push_index_argument(parser, body, name)
    }

    fn print(printer: &mut Printer, (body,): (ArgumentSlot,)) {
        printer.values(printer.arguments_in(body).get(..1).unwrap_or_default());
    }
}

/// `(%i, %j)`, the first arguments of a region, of type `index`: `custom<InductionVariables>(arguments($body))`.
///
/// In a [`LoopLike`] op they are its induction variables, and otherwise all arguments.
pub struct InductionVariables;

impl Directive<(ArgumentSlot,)> for InductionVariables {
    fn parse(parser: &mut Parser, (body,): (ArgumentSlot,)) -> Result {
        let read = |parser: &mut Parser| parser.value_name_token().and_then(|it| push_index_argument(parser, body, it));
        parser.list("(", ")", read).map(drop)
    }

    fn print(printer: &mut Printer, (body,): (ArgumentSlot,)) {
        let (ir, op) = (printer.ir(), printer.current_op());
        let variables = op.cast::<AnyLoopLike>(ir).map_or(printer.arguments_in(body), |it| it.induction_variables(ir));
        printer.list("(", ")", variables.iter().copied(), Printer::value);
    }
}

fn push_index_argument(parser: &mut Parser, body: ArgumentSlot, name: OperandUse) -> Result {
    parser.argument(name, Type::INDEX).map(|argument| parser.push_argument(body, argument))
}

/// `(%a = %x, %b = %y)`: the last arguments of a region, and the operands that they start as.
///
/// - `custom<Assignments>(arguments($body), $inits, type($inits), type($results))` goes on with `-> (i32, f32)`, the
///   types of the arguments, operands and results alike.
/// - `custom<Assignments>(arguments($body), $inits)` leaves the types to a later directive, which calls
///   [`Assignments::set_types`]. It can open an optional group.
pub struct Assignments;

impl Assignments {
    /// Gives the operands that were read, and their arguments, these types.
    pub fn set_types(parser: &mut Parser, body: ArgumentSlot, inits: OperandSlot, types: &[Type]) -> Result {
        let count = parser.operands_in(inits).len();
        ensure!(count == types.len(), "has {}, but {}", counted(count, "initial value"), counted(types.len(), "type"));
        parser.arguments_in(body).iter_mut().rev().zip(types.iter().rev()).for_each(|(it, &ty)| it.ty = ty);
        parser.push_types(inits.types(), types);
        Ok(())
    }
}

impl Directive<(ArgumentSlot, OperandSlot)> for Assignments {
    fn parse(parser: &mut Parser, (body, inits): (ArgumentSlot, OperandSlot)) -> Result {
        let read = |parser: &mut Parser| {
            let name = parser.value_name_token()?;
            push_index_argument(parser, body, name)?;
            parser.expect("=")?;
            parser.operand().map(|init| parser.push_operand(inits, init))
        };
        if parser.is_at("(") { parser.list("(", ")", read).map(drop) } else { Ok(()) }
    }

    fn print(printer: &mut Printer, (body, inits): (ArgumentSlot, OperandSlot)) {
        let (arguments, inits) = (printer.arguments_in(body), printer.operands_in(inits));
        let assigned = &arguments[arguments.len().saturating_sub(inits.len())..];
        printer.list("(", ")", assigned.iter().zip(inits), |printer, (&argument, &init)| {
            printer.value(argument);
            printer.text(" = ");
            printer.value(init);
        });
    }
}

type Carried = (ArgumentSlot, OperandSlot, TypeSlot, TypeSlot);

impl Directive<Carried> for Assignments {
    fn parse(parser: &mut Parser, (body, inits, _, results): Carried) -> Result {
        if !parser.is_at("(") {
            return Err(parser.expected("a list such as `(%a = %x)`"));
        }
        Self::parse(parser, (body, inits))?;
        parser.expect("->")?;
        let types = parser.result_types()?;
        parser.push_types(results, &types);
        Self::set_types(parser, body, inits, &types)
    }

    fn print(printer: &mut Printer, (body, inits, _, results): Carried) {
        Self::print(printer, (body, inits));
        printer.text(" -> ");
        ResultTypeList::print(printer, (results,));
    }

    fn is_lossless(printer: &Printer, (_, _, inits, results): Carried) -> bool {
        printer.types_in(inits).eq(printer.types_in(results))
    }
}

/// `i32` or `(i32, f32)`, as after the arrow of a function type: `("->" custom<ResultTypes>(type($results))^)?`.
pub struct ResultTypes;

impl Directive<(TypeSlot,)> for ResultTypes {
    fn parse(parser: &mut Parser, (results,): (TypeSlot,)) -> Result {
        parser.result_types().map(|types| parser.push_types(results, &types))
    }

    fn print(printer: &mut Printer, (results,): (TypeSlot,)) {
        printer.result_types(printer.types_in(results));
    }
}

/// As [`ResultTypes`], but even a single type prints in parentheses.
pub struct ResultTypeList;

impl Directive<(TypeSlot,)> for ResultTypeList {
    fn parse(parser: &mut Parser, slots: (TypeSlot,)) -> Result {
        ResultTypes::parse(parser, slots)
    }

    fn print(printer: &mut Printer, (results,): (TypeSlot,)) {
        printer.list("(", ")", printer.types_in(results), Printer::ty);
    }
}

/// `^bb1` or `^bb1(%a, %b : i32, f32)`: `custom<Destination>($successor, $operands, type($operands))`.
pub struct Destination;

impl Destination {
    /// Prints one destination, for a directive that has a list of them. To read one, call [`Directive::parse`].
    pub fn print_one(printer: &mut Printer, block: Block, operands: &[Value]) {
        printer.successor(block);
        if !operands.is_empty() {
            printer.list("(", " : ", operands.iter().copied(), Printer::value);
            printer.list("", ")", operands, |printer, operand| printer.ty(operand.ty(printer.ir())));
        }
    }
}

impl Directive<(SuccessorSlot, OperandSlot, TypeSlot)> for Destination {
    fn parse(parser: &mut Parser, (successor, operands, types): (SuccessorSlot, OperandSlot, TypeSlot)) -> Result {
        parser.successor().map(|block| parser.push_successor(successor, block))?;
        if parser.is_at("(") {
            let start = parser.position();
            let count =
                parser.list("(", ":", |it| it.operand().map(|operand| it.push_operand(operands, operand)))?.len();
            let listed = parser.separated(|it| it.ty().map(|ty| it.push_type(types, ty)))?.len();
            if count != listed {
                let (count, listed) = (counted(count, "value"), counted(listed, "type"));
                return Err(parser.error_at(start, format!("this list has {count}, but {listed}")));
            }
            parser.expect(")")?;
        }
        Ok(())
    }

    fn print(printer: &mut Printer, (successor, operands, _): (SuccessorSlot, OperandSlot, TypeSlot)) {
        for &block in printer.current_op().successors_in(printer.ir(), successor) {
            Self::print_one(printer, block, printer.operands_in(operands));
        }
    }
}

/// A region whose implicit terminator prints even when it carries nothing: `custom<WithTerminator>($body)`.
pub struct WithTerminator;

impl Directive<(RegionSlot,)> for WithTerminator {
    fn parse(parser: &mut Parser, (region,): (RegionSlot,)) -> Result {
        parser.read_region(region).map(drop)
    }

    fn print(printer: &mut Printer, (region,): (RegionSlot,)) {
        printer.write_regions_with_terminators(region);
    }
}

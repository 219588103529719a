//! The syntax that formats cannot state.

mod convolution;
mod dot;
mod reduce;
mod types;

pub(crate) use convolution::{Layouts, WindowOptions};
pub(crate) use dot::{DimensionPairs, DotOptions};
use regiolect::define::ParamKind;
use regiolect::prelude::*;
pub(crate) use types::{ComplexTypes, PairwiseTypes, SameTypes, SelectTypes, TupleTypes, print_signature};

/// The case of an enum attribute, without the space that parts it from the attribute's name.
pub(crate) struct Keyword;

impl Directive<(AttrSlot,)> for Keyword {
    fn parse(parser: &mut Parser, (slot,): (AttrSlot,)) -> Result {
        parser.read_attribute(slot)
    }

    fn print(printer: &mut Printer, (slot,): (AttrSlot,)) {
        let Some(instance) = printer.get::<Attribute>(slot).and_then(|it| it.instance(printer.context())) else {
            return;
        };
        if let (ParamKind::Enum(def), Some(number)) =
            (&instance.def().parameters[0].kind, instance.parameters()[0].as_i64())
        {
            def.spell(number).for_each(|case| printer.text(case.name));
        }
    }
}

/// A list of operands that leaves the comma after it alone. Given two fields, the first operand is for the first.
pub(crate) struct Operands;

impl Directive<(OperandSlot, OperandSlot)> for Operands {
    fn parse(parser: &mut Parser, (first, others): (OperandSlot, OperandSlot)) -> Result {
        parser.operand().map(|operand| parser.push_operand(first, operand))?;
        while parser.attempt(|parser| parser.eat(",") && parser.is_at("%")) {
            parser.operand().map(|operand| parser.push_operand(others, operand))?;
        }
        // Where there are no others, jaxlib prints a comma on either side of them.
        parser.attempt(|parser| parser.eat(",") && parser.is_at(","));
        Ok(())
    }

    fn print(printer: &mut Printer, _: (OperandSlot, OperandSlot)) {
        printer.values(printer.current_op().operands(printer.local_ir()));
    }
}

impl Directive<(OperandSlot,)> for Operands {
    fn parse(parser: &mut Parser, (slot,): (OperandSlot,)) -> Result {
        Self::parse(parser, (slot, slot))
    }

    fn print(printer: &mut Printer, (slot,): (OperandSlot,)) {
        printer.write_operands(slot);
    }
}

/// Lets a comma follow the last member of a struct.
pub(crate) struct LastComma;

impl ParameterDirective<()> for LastComma {
    fn parse(parser: &mut Parser, (): ()) -> Result {
        parser.eat(",");
        Ok(())
    }

    fn print(_: &mut Printer, (): (), (): ()) {}
}

fn read_integers(parser: &mut Parser) -> Result<Vec<i64>> {
    parser.list("[", "]", Parser::integer)
}

fn print_integers(printer: &mut Printer, integers: &[i64]) {
    printer.list("[", "]", integers.iter().copied(), Printer::integer);
}

/// Reads `key =`.
fn expect_key(parser: &mut Parser, key: &str) -> Result {
    parser.expect(key)?;
    parser.expect("=")
}

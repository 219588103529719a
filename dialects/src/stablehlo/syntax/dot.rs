//! The syntax of `dot` and `dot_general`.

use regiolect::prelude::*;

use super::{expect_key, print_integers, read_integers};
use crate::stablehlo::{DotDimensions, Precision};

/// `batching_dims = [0] x [0], contracting_dims = [2] x [1]`.
pub(crate) struct DimensionPairs;

fn read_pair(parser: &mut Parser, key: &str) -> Result<(Vec<i64>, Vec<i64>)> {
    expect_key(parser, key)?;
    let lhs = read_integers(parser)?;
    parser.expect("x")?;
    Ok((lhs, read_integers(parser)?))
}

fn print_pair(printer: &mut Printer, key: &str, lhs: &[i64], rhs: &[i64]) {
    printer.text(key);
    printer.text(" = ");
    print_integers(printer, lhs);
    printer.text(" x ");
    print_integers(printer, rhs);
}

impl Directive<(AttrSlot,)> for DimensionPairs {
    fn parse(parser: &mut Parser, (slot,): (AttrSlot,)) -> Result {
        let mut all = DotDimensions::default();
        if parser.is_at("batching_dims") {
            (all.lhs_batching_dimensions, all.rhs_batching_dimensions) = read_pair(parser, "batching_dims")?;
            parser.expect(",")?;
        }
        (all.lhs_contracting_dimensions, all.rhs_contracting_dimensions) = read_pair(parser, "contracting_dims")?;
        parser.set(slot, all)
    }

    fn print(printer: &mut Printer, (slot,): (AttrSlot,)) {
        let Some(all) = printer.get::<DotDimensions>(slot) else { return };
        if !all.lhs_batching_dimensions.is_empty() {
            print_pair(printer, "batching_dims", &all.lhs_batching_dimensions, &all.rhs_batching_dimensions);
            printer.text(", ");
        }
        print_pair(printer, "contracting_dims", &all.lhs_contracting_dimensions, &all.rhs_contracting_dimensions);
    }
}

/// `, precision = [HIGH, HIGH]`, and given a second field, `, algorithm = <..>`. Each can be absent.
pub(crate) struct DotOptions;

impl Directive<(AttrSlot,)> for DotOptions {
    fn parse(parser: &mut Parser, (precision,): (AttrSlot,)) -> Result {
        if !parser.attempt(|parser| parser.eat(",") && !parser.is_at("algorithm")) {
            return Ok(());
        }
        expect_key(parser, "precision")?;
        let cases = parser.list("[", "]", Parser::enumeration)?;
        parser.set(precision, ArrayOf::<Precision>::write(parser.context(), cases)?)
    }

    fn print(printer: &mut Printer, (precision,): (AttrSlot,)) {
        if let Some(cases) = printer.get::<ArrayOf<Precision>>(precision) {
            printer.list(", precision = [", "]", cases, Printer::enumeration);
        }
    }
}

impl Directive<(AttrSlot, AttrSlot)> for DotOptions {
    fn parse(parser: &mut Parser, (precision, algorithm): (AttrSlot, AttrSlot)) -> Result {
        Self::parse(parser, (precision,))?;
        if parser.eat(",") {
            expect_key(parser, "algorithm").and_then(|()| parser.read_attribute(algorithm))
        } else {
            Ok(())
        }
    }

    fn print(printer: &mut Printer, (precision, algorithm): (AttrSlot, AttrSlot)) {
        Self::print(printer, (precision,));
        printer.text(if printer.get::<Attribute>(algorithm).is_some() { ", algorithm = " } else { "" });
        printer.write_attribute(algorithm);
    }
}

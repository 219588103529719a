//! Text that is kept rather than understood.

use crate::prelude::*;

/// `custom<Verbatim>($text)`, for a `String` of a type or attribute: any `<..>` with matching brackets, or nothing.
///
/// It stands in for syntax that is yet to be written. Two values are equal only if their text is.
pub struct Verbatim;

impl ParameterDirective<(String,)> for Verbatim {
    fn parse(parser: &mut Parser, (): ()) -> Result<(String,)> {
        Ok((parser.verbatim()?,))
    }

    fn print(printer: &mut Printer, (text,): (String,), (): ()) {
        printer.text(&text);
    }
}

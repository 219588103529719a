use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy, syntax, format($input attr-dict))]
struct Step {
    input: Operand<I32>,
    result: OpResult<I32>,
}

impl Syntax for Step {
    fn parse(parser: &mut Parser) -> Result {
        parser.read_operands(Self::INPUT)
    }

    fn print(self, printer: &mut Printer) {
        printer.write_operands(Self::INPUT);
    }
}

fn main() {}

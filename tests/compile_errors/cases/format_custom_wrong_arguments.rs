use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

struct Pretty;

impl Directive<(AttrSlot,)> for Pretty {
    fn parse(_: &mut Parser, _: (AttrSlot,)) -> Result {
        Ok(())
    }

    fn print(_: &mut Printer, _: (AttrSlot,)) {}
}

#[op(dialect = Toy, format(custom<Pretty>($input) attr-dict))]
struct Step {
    input: Operand<I32>,
    result: OpResult<I32>,
}

fn main() {}

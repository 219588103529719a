use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy, format(attr-dict $input attr-dict))]
struct Step {
    input: Operand<I32>,
    result: OpResult<I32>,
}

fn main() {}

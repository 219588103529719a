use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step<'a> {
    input: Operand<I32>,
    result: OpResult<I32>,
}

fn main() {}

use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(name = "step" dialect = Toy)]
struct Step {
    input: Operand<I32>,
    result: OpResult<I32>,
}

fn main() {}

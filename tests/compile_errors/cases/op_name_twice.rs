use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy, name = "step")]
struct Step {
    input: Operand<I32>,
    result: OpResult<I32>,
}

#[op(dialect = Toy, name = "step")]
struct Leap {
    input: Operand<I32>,
    result: OpResult<I32>,
}

fn main() {}

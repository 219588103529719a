use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

trait Cost {}

impl Cost for Step {}

#[op(dialect = Toy, implements(Cost))]
struct Step {
    input: Operand<I32>,
    result: OpResult<I32>,
}

fn main() {}

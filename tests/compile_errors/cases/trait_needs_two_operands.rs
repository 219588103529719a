use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy, traits(Commutative))]
struct Step {
    input: Operand<I32>,
    result: OpResult<I32>,
}

fn main() {}

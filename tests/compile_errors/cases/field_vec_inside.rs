use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step {
    inputs: Operand<Vec<I32>>,
}

fn main() {}

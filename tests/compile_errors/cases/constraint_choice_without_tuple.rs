use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step {
    input: Operand<AnyOf<I32>>,
}

fn main() {}

use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step<T = I32> {
    input: Operand<T>,
}

fn main() {}

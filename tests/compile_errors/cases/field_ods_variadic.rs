use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step {
    inputs: Variadic<Operand>,
}

fn main() {}

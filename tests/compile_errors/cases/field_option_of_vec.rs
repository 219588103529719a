use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step {
    inputs: Option<Vec<Operand>>,
}

fn main() {}

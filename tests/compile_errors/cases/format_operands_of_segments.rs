use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy, format("(" operands ")" attr-dict))]
struct Step {
    first: Vec<Operand<I32>>,
    second: Vec<Operand<I32>>,
}

fn main() {}

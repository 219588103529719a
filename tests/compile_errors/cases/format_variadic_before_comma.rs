use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy, format($inputs "," $last attr-dict))]
struct Step {
    inputs: Vec<Operand<I32>>,
    last: Operand<I32>,
}

fn main() {}

use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy, format($input ("by" $step)? attr-dict))]
struct Step {
    input: Operand<I32>,
    step: Option<Operand<I32>>,
}

fn main() {}

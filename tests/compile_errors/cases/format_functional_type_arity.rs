use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy, format($input attr-dict ":" functional-type($input)))]
struct Step {
    input: Operand<I32>,
    result: OpResult<I32>,
}

fn main() {}

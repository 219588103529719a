use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy, format($input attr-dict))]
struct Step {
    input: Operand<AnyFloat>,
}

fn main() {}

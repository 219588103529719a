use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy, format($lhs "," $lhs attr-dict))]
struct Step {
    lhs: Operand<I32>,
    rhs: Operand<I32>,
}

fn main() {}

use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op_shape(dialect = Toy, format($input ("by" $step)? attr-dict))]
struct Unary {
    input: Operand<I32>,
    step: Option<Operand<I32>>,
}

#[op(like = Unary)]
struct Step;

#[op(like = Unary)]
struct Leap;

fn main() {}

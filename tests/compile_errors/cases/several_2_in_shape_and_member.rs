use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op_shape(dialect = Toy, format($inptu attr-dict))]
struct Unary {
    input: Operand<I32>,
    result: OpResult<I32>,
}

#[op(like = Unary)]
struct Step;

#[op(like = Unary, name = "big leap")]
struct Leap;

fn main() {}

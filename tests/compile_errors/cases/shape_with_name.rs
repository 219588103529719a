use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op_shape(dialect = Toy, name = "step")]
struct Unary {
    input: Operand<I32>,
    result: OpResult<I32>,
}

#[op(like = Unary)]
struct Step;

#[op(like = Unary)]
struct Leap;

fn main() {}

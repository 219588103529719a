use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op_shape(dialect = Toy)]
struct Unary {
    input: Operand<f32>,
}

#[op(like = Unary)]
struct Step;

#[op(like = Unary)]
struct Leap;

fn main() {}

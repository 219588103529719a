use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op_shape(dialect = Toy, format($input attr-dict))]
struct Unary {
    input: Operand,
}

#[op(like = Unary)]
struct Step;

#[op(like = Unary)]
struct Leap;

fn main() {}

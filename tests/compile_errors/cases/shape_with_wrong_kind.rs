use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op_shape(dialect = Toy)]
struct Unary {
    size: Attr<I64>,
}

#[op(like = Unary)]
struct Step;

#[op(like = Unary)]
struct Leap;

fn main() {}

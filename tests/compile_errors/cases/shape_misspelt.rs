use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op_shape(dialect = Toy)]
struct Unary {
    input: Operand<I32>,
    result: OpResult<I32>,
}

#[op(like = Unray)]
struct Step;

fn main() {}

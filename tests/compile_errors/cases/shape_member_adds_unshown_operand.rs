use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op_shape(dialect = Toy, format($input attr-dict))]
struct Unary {
    input: Operand<I32>,
    result: OpResult<I32>,
}

#[op(like = Unary)]
struct Step {
    extra: Operand<I32>,
}

fn main() {}

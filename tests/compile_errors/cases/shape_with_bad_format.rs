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

#[op(like = Unary)]
struct Leap;

pub fn user(builder: &mut Builder, value: Value) -> Value {
    let step = Step::build(builder, value);
    step.set_input(builder, value);
    step.result(builder)
}

fn main() {}

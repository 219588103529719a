use regiolect::prelude::*;

#[op(traits(Pure))]
struct Step {
    input: Operand<I32>,
    result: OpResult<I32>,
}

pub fn user(builder: &mut Builder, value: Value) -> Value {
    let step = Step::build(builder, value);
    step.set_input(builder, value);
    step.result(builder)
}

fn main() {}

use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy, format($input attr-dict ":" type($result)))]
struct Step {
    input: Operand<I32>,
    result: Result<I32>,
}

pub fn user(builder: &mut Builder, value: Value) -> Value {
    let step = Step::build(builder, value);
    step.set_input(builder, value);
    step.result(builder)
}

fn main() {}

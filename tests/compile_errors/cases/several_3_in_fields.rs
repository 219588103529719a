use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step {
    input: Opernad<I32>,
    count: i64,
    #[field(hnit = "step")]
    result: OpResult<I32>,
}

pub fn user(builder: &mut Builder, value: Value) -> Value {
    let step = Step::build(builder, value);
    step.set_input(builder, value);
    step.result(builder)
}

fn main() {}

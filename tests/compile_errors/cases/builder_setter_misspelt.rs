use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step {
    input: Operand<I32>,
    step: Option<Operand<I32>>,
}

pub fn user(builder: &mut Builder, value: Value) {
    Step::builder(builder, value).stpe(value).build();
}

fn main() {}

use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step {
    #[field(by_name)]
    low: Operand,
    #[field(by_name)]
    high: Operand,
}

pub fn user(builder: &mut Builder, value: Value) {
    Step::build(builder, StepNamed { low: value });
}

fn main() {}

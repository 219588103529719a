use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step {
    lhs: Operand,
    rhs: Operand,
}

pub fn user(builder: &mut Builder, value: Value) {
    Step::build(builder, value);
}

fn main() {}

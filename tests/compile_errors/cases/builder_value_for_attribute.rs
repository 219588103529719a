use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step {
    count: Attr<i64>,
}

pub fn user(builder: &mut Builder, value: Value) {
    Step::build(builder, value);
}

fn main() {}

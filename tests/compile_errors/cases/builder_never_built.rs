#![deny(unused_must_use)]

use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step {
    input: Operand<I32>,
    result: OpResult<I32>,
}

pub fn user(builder: &mut Builder, value: Value) {
    Step::builder(builder, value);
}

fn main() {}

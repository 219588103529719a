use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
fn step() {}

pub fn user() {
    step();
}

fn main() {}

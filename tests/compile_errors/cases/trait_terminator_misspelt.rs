use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy, traits(Terminater))]
struct Step {
    target: Successor,
}

fn main() {}

use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step {
    cases: Vec<Region>,
    others: Vec<Region>,
}

fn main() {}

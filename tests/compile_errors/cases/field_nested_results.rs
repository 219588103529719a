use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step {
    results: Vec<Vec<OpResult>>,
}

fn main() {}

use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step {
    names: Attr<Vec<String>>,
}

fn main() {}

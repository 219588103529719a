use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step {
    sizes: Vec<Attr<i64>>,
}

fn main() {}

use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step {
    #[field(default = 1, factory = 2)]
    count: Attr<i64>,
}

fn main() {}

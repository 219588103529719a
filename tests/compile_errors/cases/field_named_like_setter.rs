use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step {
    size: Attr<i64>,
    set_size: Flag,
}

fn main() {}

use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[derive(Attribute)]
enum Mode {
    Up,
    Down,
}

#[op(dialect = Toy)]
struct Step {
    mode: Attr<Mode>,
}

fn main() {}

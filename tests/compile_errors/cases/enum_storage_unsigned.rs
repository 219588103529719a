use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[derive(Clone, Copy, Attribute)]
#[attr(storage = u32)]
enum Mode {
    Up,
    Down,
}

#[op(dialect = Toy)]
struct Step {
    mode: Attr<Mode>,
}

fn main() {}

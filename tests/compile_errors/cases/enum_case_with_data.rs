use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[derive(Clone, Copy, Attribute)]
enum Mode {
    Up,
    By(u32),
}

#[op(dialect = Toy)]
struct Step {
    mode: Attr<Mode>,
}

fn main() {}

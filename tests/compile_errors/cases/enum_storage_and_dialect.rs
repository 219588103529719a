use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[derive(Clone, Copy, Attribute)]
#[attr(dialect = Toy, storage = i32)]
enum Mode {
    Up,
    Down,
}

fn main() {}

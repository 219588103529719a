use regiolect::prelude::*;

#[derive(Clone, Copy, Attribute)]
#[attr(name = "mode")]
enum Mode {
    Up,
    Down,
}

fn main() {}

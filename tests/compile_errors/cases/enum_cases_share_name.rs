use regiolect::prelude::*;

#[derive(Clone, Copy, Attribute)]
enum Mode {
    Up,
    #[attr(name = "up")]
    Down,
}

fn main() {}

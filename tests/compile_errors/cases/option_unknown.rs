use regiolect::prelude::*;

#[derive(Clone, Copy, Attribute)]
#[attr(colour = "red")]
enum Mode {
    Up,
}

fn main() {}

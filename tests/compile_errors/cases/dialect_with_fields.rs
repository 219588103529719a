use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy {
    version: u32,
}

fn main() {}

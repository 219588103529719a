use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[derive(Type)]
#[ty(dialect = Toy, verify)]
struct Word {
    width: u32,
}

fn main() {}

use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[derive(Type)]
#[ty(dialect = Toy, format("<" dimensions($width) ">"))]
struct Word {
    width: u32,
}

fn main() {}

use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[derive(Type)]
#[ty(dialect = Toy)]
struct Word {
    width: u32,
}

#[derive(Type)]
#[ty(dialect = Toy, name = "word")]
struct Long {
    width: u32,
}

fn main() {}

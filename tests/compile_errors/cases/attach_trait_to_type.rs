use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[derive(Type)]
#[ty(dialect = Toy)]
struct Word {
    width: u32,
}

attach!(ty = Word, traits(Pure));

fn main() {}

use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[derive(Type)]
#[ty(dialect = Toy)]
struct Word {
    width: u32,
}

#[op(dialect = Toy)]
struct Step {
    word: Attr<Word>,
}

fn main() {}

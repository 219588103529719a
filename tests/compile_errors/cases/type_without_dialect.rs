use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[derive(Type)]
#[ty(name = "word")]
struct Word {
    width: u32,
}

#[op(dialect = Toy)]
struct Step {
    input: Operand<Word>,
}

fn main() {}

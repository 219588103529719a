use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[derive(Type)]
#[attr(dialect = Toy)]
struct Word {
    width: u32,
}

#[op(dialect = Toy)]
struct Step {
    input: Operand<Word>,
}

fn main() {}

use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[derive(Type)]
#[ty(dialect = Toy)]
struct Word(u32);

#[op(dialect = Toy)]
struct Step {
    input: Operand<Word>,
}

fn main() {}

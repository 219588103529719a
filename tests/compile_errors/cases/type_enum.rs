use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[derive(Type)]
#[ty(dialect = Toy)]
enum Word {
    Short,
}

#[op(dialect = Toy)]
struct Step {
    input: Operand<Word>,
}

fn main() {}

use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[derive(Type)]
#[ty(dialect = Toy, format("<" $width ">"))]
struct Word {
    width: u32,
    signed: bool,
}

#[op(dialect = Toy)]
struct Step {
    input: Operand<Word>,
}

fn main() {}

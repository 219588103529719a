use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[derive(Type)]
#[ty(dialect = Toy, nmae = "word", format("<" $widht "," $letter ">"))]
struct Word {
    width: u32,
    letter: char,
}

#[op(dialect = Toy)]
struct Step {
    input: Operand<Word>,
}

fn main() {}

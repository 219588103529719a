use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step {
    #[cfg(test)]
    input: Operand,
}

fn main() {}

use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step<T> where T: AnyFloat {
    input: Operand<T>,
}

fn main() {}

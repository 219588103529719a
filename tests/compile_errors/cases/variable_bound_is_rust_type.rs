use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step<T: String> {
    input: Operand<T>,
    result: OpResult<T>,
}

fn main() {}

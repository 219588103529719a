use regiolect::prelude::*;

#[derive(Dialect)]
#[dialect(name = "my.toy")]
struct Toy;

#[op(dialect = Toy)]
struct Step {
    input: Operand<I32>,
    result: OpResult<I32>,
}

fn main() {}

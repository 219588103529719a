use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[interface]
trait Cost {
    fn cost(self) -> u32;
}

#[op(dialect = Toy, implements(Cots))]
struct Step {
    input: Operand<I32>,
    result: OpResult<I32>,
}

fn main() {}

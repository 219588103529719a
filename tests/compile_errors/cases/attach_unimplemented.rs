use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[interface]
trait Cost {
    fn cost(self) -> u32;
}

#[op(dialect = Toy)]
struct Step {
    input: Operand<I32>,
    result: OpResult<I32>,
}

attach!(op = Step, implements(Cost));

fn main() {}

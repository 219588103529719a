use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

fn check(_: Op, _: &Verifier) -> bool {
    true
}

#[op(dialect = Toy, verify = check)]
struct Step {
    input: Operand<I32>,
    result: OpResult<I32>,
}

fn main() {}

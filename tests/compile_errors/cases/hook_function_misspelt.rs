use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

fn check(_: Op, _: &Verifier) -> Result {
    Ok(())
}

#[op(dialect = Toy, verify = chekc)]
struct Step {
    input: Operand<I32>,
    result: OpResult<I32>,
}

fn main() {}

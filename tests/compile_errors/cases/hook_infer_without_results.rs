use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

fn types(_: Op, _: &Ir) -> Result<Vec<Type>> {
    Ok(Vec::new())
}

#[op(dialect = Toy, infer = types)]
struct Step {
    input: Operand,
}

fn main() {}

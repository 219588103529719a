use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy, format($input attr-dict ":" type($input)))]
struct Step<T> {
    input: Option<Operand<T>>,
    result: OpResult<T>,
}

fn main() {}

use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy, format(attr-dict $value ":" type($result)))]
struct Step {
    value: Attr,
    result: OpResult,
}

fn main() {}

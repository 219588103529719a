use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy, format(attr-dict ":" type($count)))]
struct Step {
    count: Attr<i64>,
}

fn main() {}

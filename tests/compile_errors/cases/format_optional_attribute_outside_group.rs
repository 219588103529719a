use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy, format($count attr-dict))]
struct Step {
    count: Option<Attr<i64>>,
}

fn main() {}

use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy, format(struct($count) attr-dict))]
struct Step {
    count: Attr<i64>,
}

fn main() {}

use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy, format(attr-dict $body))]
struct Step {
    body: Region,
}

fn main() {}

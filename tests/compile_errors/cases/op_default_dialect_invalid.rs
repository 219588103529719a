use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy, default_dialect = "func.func")]
struct Step {
    body: Region,
}

fn main() {}

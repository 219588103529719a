use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy, traits(Pure, RecursiveMemoryEffects))]
struct Step {
    body: Region,
}

fn main() {}

use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step {
    #[field(blocks = "one")]
    body: Region,
}

fn main() {}

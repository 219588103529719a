use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step {
    #[field(terminator = Toy)]
    body: Region,
}

fn main() {}

use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step {
    #[field(by_name)]
    letter: Attr<char>,
}

fn main() {}

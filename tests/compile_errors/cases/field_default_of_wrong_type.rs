use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step {
    #[field(default = "one")]
    count: Attr<i64>,
}

fn main() {}

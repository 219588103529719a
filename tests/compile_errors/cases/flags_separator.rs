use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[flags(separator = "+")]
enum Mode {
    Read,
    Write,
}

#[op(dialect = Toy)]
struct Step {
    mode: Attr<Mode>,
}

fn main() {}

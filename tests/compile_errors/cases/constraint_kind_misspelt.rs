use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step {
    callee: Attr<FlatSymbolRfe>,
}

fn main() {}

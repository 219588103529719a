use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy, traits(Symbol))]
struct Step {
    name: Attr<SymbolName>,
}

fn main() {}

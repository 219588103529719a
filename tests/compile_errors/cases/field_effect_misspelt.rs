use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step {
    #[field(effects(Wirte))]
    buffer: Operand,
}

fn main() {}

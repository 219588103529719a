use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step {
    #[field(default = 1)]
    input: Operand,
}

fn main() {}

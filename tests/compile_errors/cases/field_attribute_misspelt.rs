use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step {
    #[feild(by_name)]
    input: Operand,
}

fn main() {}

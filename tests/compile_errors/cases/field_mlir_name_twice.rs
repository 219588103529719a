use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step {
    lhs: Operand,
    #[field(name = "lhs")]
    rhs: Operand,
}

fn main() {}

use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step {
    #[field(segments = "sizes")]
    inputs: Vec<Operand>,
}

fn main() {}

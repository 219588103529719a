use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step {
    #[field(infer)]
    result: OpResult<AnyFloat>,
}

fn main() {}

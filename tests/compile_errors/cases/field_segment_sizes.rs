use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step {
    #[field(name = "operandSegmentSizes")]
    sizes: Attr<[i32]>,
}

fn main() {}

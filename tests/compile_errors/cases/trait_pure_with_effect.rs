use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy, traits(Pure))]
struct Step {
    #[field(effects(Read))]
    buffer: Operand<AnyMemRef>,
}

fn main() {}

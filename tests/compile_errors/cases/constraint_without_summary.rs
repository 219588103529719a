use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[constraint]
fn wide(_: &Context, ty: Type) -> bool {
    ty == Type::I64
}

#[op(dialect = Toy)]
struct Step {
    input: Operand<Wide>,
}

fn main() {}

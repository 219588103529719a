use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[constraint("wide")]
fn wide(ty: Type) -> bool {
    ty == Type::I64
}

#[op(dialect = Toy)]
struct Step {
    input: Operand<Wide>,
}

fn main() {}

use regiolect::prelude::*;

#[constraint("wide")]
fn _64(_: &Context, ty: Type) -> bool {
    ty == Type::I64
}

fn main() {}

use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[derive(Type)]
#[ty(dialect = Toy)]
struct Word {
    #[field(ty(f32))]
    element: Type,
}

fn main() {}

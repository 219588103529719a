use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[derive(Attribute)]
#[attr(dialect = Toy)]
struct Word {
    #[field(self_type)]
    ty: Type,
    width: u32,
}

fn main() {}

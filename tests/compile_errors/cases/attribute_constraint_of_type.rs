use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[derive(Attribute)]
#[attr(dialect = Toy)]
struct Word {
    #[field(attr(F32))]
    value: Attribute,
}

fn main() {}

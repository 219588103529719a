use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[derive(Type)]
#[ty(dialect = Toy)]
struct Word {
    #[field(default = "wide")]
    width: u32,
}

fn main() {}

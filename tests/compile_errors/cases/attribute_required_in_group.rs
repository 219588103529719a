use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[derive(Attribute)]
#[attr(dialect = Toy, format(("<" $width^ ">")?))]
struct Word {
    width: u32,
}

fn main() {}

use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[derive(Type)]
#[ty(dialect = Toy, format("<" $width attr-dict ">"))]
struct Word {
    width: u32,
}

fn main() {}

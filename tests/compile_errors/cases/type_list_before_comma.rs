use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[derive(Type)]
#[ty(dialect = Toy, format("<" $sizes "," $element ">"))]
struct Word {
    sizes: Vec<i64>,
    element: Type,
}

fn main() {}

use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[derive(Type)]
#[ty(dialect = Toy, format("<" $low $high ">"))]
struct Word {
    low: Option<i64>,
    high: i64,
}

fn main() {}

use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[derive(Attribute)]
#[attr(dialect = Toy, format("<" ("max" $low^)? ("max" $high^)? ">"))]
struct Word {
    low: Option<i64>,
    high: Option<i64>,
}

fn main() {}

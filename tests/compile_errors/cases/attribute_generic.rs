use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[derive(Attribute)]
#[attr(dialect = Toy)]
struct Label<'a, const N: usize> {
    words: [&'a str; N],
}

#[op(dialect = Toy)]
struct Step {
    label: Attr<Label<'static, 1>>,
}

fn main() {
    Context::new().attr(Label { words: ["a"] });
}

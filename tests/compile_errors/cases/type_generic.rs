use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[derive(Type)]
#[ty(dialect = Toy, format("<" $element ">"))]
struct Word<T> {
    element: T,
}

#[op(dialect = Toy)]
struct Step {
    input: Operand<Word<i64>>,
}

fn main() {
    let context = Context::new();
    _ = context.ty(Word { element: 8i64 }).get::<Word<i64>>(&context).map(|word| word.element);
}

use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step<T: TensorOf<E>, E> {
    input: Operand<T>,
}

fn main() {}

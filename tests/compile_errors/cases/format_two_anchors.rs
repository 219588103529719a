use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy, format(("by" $step^ "to" $end^)? attr-dict))]
struct Step {
    step: Option<Operand<I32>>,
    end: Option<Operand<I32>>,
}

fn main() {}

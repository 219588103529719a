use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op_shape(dialect = Toy)]
struct Unary {
    input: Operand<I32>,
    result: OpResult<I32>,
}

#[op(like = Unray)]
struct Step;

impl Verify for Step {
    fn verify(self, _: &Verifier) -> Result {
        Ok(())
    }
}

#[op(dialect = Toy, traits(HasParent<Step>))]
struct Inner;

fn main() {
    _ = |b: &mut Builder, input: Value| -> Step { Step::build(b, input) };
}

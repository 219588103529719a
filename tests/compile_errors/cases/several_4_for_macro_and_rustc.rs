use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy, traits(Puer), verfy, format($input))]
struct Step {
    input: Operand<i32>,
    result: OpResult<I32>,
}

impl Verify for Step {
    fn verify(self, ir: &Verifier) -> Result {
        ensure!(self.input(ir) != self.result(ir), "uses itself");
        Ok(())
    }
}

pub fn user(builder: &mut Builder, value: Value) -> Value {
    let step = Step::build(builder, value);
    step.set_input(builder, value);
    step.result(builder)
}

fn main() {}

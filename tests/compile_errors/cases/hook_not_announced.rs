use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy)]
struct Step {
    input: Operand<I32>,
    result: OpResult<I32>,
}

impl Verify for Step {
    fn verify(self, ir: &Verifier) -> Result {
        ensure!(self.input(ir) != self.result(ir), "uses itself");
        Ok(())
    }
}

fn main() {}

use regiolect::prelude::*;

#[derive(Pass)]
#[pass(name = "tidy up")]
pub struct Tidy;

impl Pass for Tidy {
    fn run(&self, _: &mut Ir, _: Op) -> Result {
        Ok(())
    }
}

fn main() {}

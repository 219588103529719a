use regiolect::prelude::*;

#[derive(Pass)]
pub struct Tidy {
    pub target: Op,
}

impl Pass for Tidy {
    fn run(&self, _: &mut Ir, _: Op) -> Result {
        Ok(())
    }
}

fn main() {}

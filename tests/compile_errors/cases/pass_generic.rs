use regiolect::prelude::*;

#[derive(Pass)]
struct Tidy<T> {
    limit: T,
}

impl Pass for Tidy<u32> {
    fn run(&self, _: &mut Ir, _: Op) -> Result {
        ensure!(self.limit > 0, "has no room");
        Ok(())
    }
}

fn main() {
    regiolect::pass::Pipeline::new().then(Tidy { limit: 1 });
}

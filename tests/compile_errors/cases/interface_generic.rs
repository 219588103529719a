use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[interface]
trait Cost<T> {
    fn cost(self) -> T;
}

#[op(dialect = Toy, implements(Cost<u32>))]
struct Step;

impl Cost<u32> for Step {
    fn cost(self) -> u32 {
        1
    }
}

fn main() {
    _ = |op: Op, ir: &Ir| op.cast::<AnyCost>(ir).is_some();
}

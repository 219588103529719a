use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy<const LANES: usize>;

#[op(dialect = Toy<4>)]
struct Step;

fn main() {
    Context::new().load::<Toy<4>>().unwrap();
}

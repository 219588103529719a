use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[derive(Clone, Copy, Attribute)]
enum Mode<const N: usize> {
    Up,
    Down,
}

#[op(dialect = Toy)]
struct Step {
    mode: Attr<Mode<2>>,
}

fn main() {
    _ = |b: &mut Builder| [Mode::Up, Mode::Down].map(|mode| Step::build(b, mode));
}

use regiolect::prelude::*;

#[interface]
trait Cost {
    fn cheaper(self) -> Self;
}

fn main() {}

use regiolect::prelude::*;

#[interface]
trait Cost: Clone {
    fn cost(self) -> u32;
}

fn main() {}

use regiolect::prelude::*;

#[interface]
trait Cost<T> {
    fn cost(self) -> T;
}

fn main() {}

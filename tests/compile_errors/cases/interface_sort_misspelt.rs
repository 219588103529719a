use regiolect::prelude::*;

#[interface(Tpye)]
trait Cost {
    fn cost(&self) -> u32;
}

fn main() {}

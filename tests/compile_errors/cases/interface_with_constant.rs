use regiolect::prelude::*;

#[interface]
trait Cost {
    const COST: u32;
}

fn main() {}

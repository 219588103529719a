use regiolect::prelude::*;

#[interface]
trait Cost {
    fn cost(self) -> u32;
}

attach!(ty = "other.word", implements(Cost));

fn main() {}

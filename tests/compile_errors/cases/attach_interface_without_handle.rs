use regiolect::prelude::*;

#[interface]
trait Cost {
    fn cost(self) -> u32;
}

attach!(op = "other.step", implements(Cost));

fn main() {}

use regiolect::prelude::*;

#[interface]
trait Cost {
    fn cost(&self) -> u32;
}

pub fn user(op: Op, ir: &Ir) -> Option<u32> {
    Some(op.cast::<AnyCost>(ir)?.cost())
}

fn main() {}

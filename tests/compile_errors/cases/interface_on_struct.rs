use regiolect::prelude::*;

#[interface]
pub struct Cost;

fn main() {}

use regiolect::prelude::*;

#[flags]
pub struct Mode;

fn main() {}

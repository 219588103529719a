use regiolect::prelude::*;

#[derive(Pass)]
pub struct Tidy;

fn main() {}

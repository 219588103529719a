use regiolect::prelude::*;

#[derive(Clone, Copy, Attribute)]
enum Mode {}

fn main() {}

use regiolect::prelude::*;

#[constraint("wide")]
pub struct Wide;

fn main() {}

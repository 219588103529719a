use regiolect::prelude::*;

#[flags]
enum Mode {
    None,
    Read,
}

fn main() {}

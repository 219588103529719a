use regiolect::prelude::*;

#[flags]
#[derive(Clone, Copy)]
enum Mode {
    Read,
    Write,
}

fn main() {}

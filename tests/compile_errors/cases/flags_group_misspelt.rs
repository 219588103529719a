use regiolect::prelude::*;

#[flags]
enum Mode {
    Read,
    Write,
    All = Read | Wrte,
}

fn main() {}

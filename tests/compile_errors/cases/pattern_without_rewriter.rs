use regiolect::prelude::*;

#[pattern(canonicalize)]
fn erase(_: Op) -> Option<()> {
    None
}

fn main() {}

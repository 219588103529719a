use regiolect::prelude::*;

#[pattern(canonicalize, priority = 2)]
fn erase(op: Op, rewriter: &mut Rewriter) -> Option<()> {
    rewriter.erase(op)
}

fn main() {}

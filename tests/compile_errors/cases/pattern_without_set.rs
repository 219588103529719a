use regiolect::prelude::*;

#[pattern]
fn erase(op: Op, rewriter: &mut Rewriter) -> Option<()> {
    rewriter.erase(op)
}

fn main() {}

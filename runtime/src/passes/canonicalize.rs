//! Canonicalization, one function at a time.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::pass::change_each;
use crate::prelude::*;
use crate::rewrite::Canonicalize;
use crate::traits;

/// Folds ops, applies the canonicalization patterns, and removes dead code and unreachable blocks.
#[derive(Default, Pass)]
#[pass(name = "canonicalize", parallel)]
pub struct Canonicalizer;

impl Pass for Canonicalizer {
    fn run(&self, ir: &mut Ir, root: Op) -> Result {
        let (greedy, functions) = (Greedy::new(Patterns::of::<Canonicalize>()), functions_in(ir, root));
        if !functions.is_empty() {
            let has_strayed = AtomicBool::new(false);
            change_each(ir, &functions, &|ir, function| {
                if !function.is_erased(ir) && greedy.run(ir, function, &[])?.has_strayed {
                    ensure!(!ir.is_part, "only a run that is sure to count can say so");
                    has_strayed.store(true, Ordering::Relaxed);
                }
                Ok(())
            })?;
            // Unless a pattern has reached into a function from outside it, their bodies need no second look.
            if !has_strayed.into_inner() && !greedy.run(ir, root, &functions)?.has_strayed {
                return Ok(());
            }
        }
        greedy.apply(ir, root).map(drop)
    }
}

/// The isolated ops that only symbol tables stand around, from `root` inward.
fn functions_in(ir: &Ir, root: Op) -> Vec<Op> {
    let (mut functions, mut pending) = (Vec::new(), vec![root]);
    while let Some(op) = pending.pop() {
        if op.has_trait::<traits::SymbolTable>(ir) {
            pending.extend(op.inner_ops(ir).filter(|op| !op.is_flat(ir)));
        } else if op != root && op.has_trait::<IsolatedFromAbove>(ir) {
            functions.push(op);
        }
    }
    functions.reverse();
    functions
}

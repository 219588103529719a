//! Loop-invariant code motion.

use crate::interfaces::{AnyLoopLike, LoopLike};
use crate::prelude::*;

/// Moves each pure op whose operands do not change from one iteration to the next out of its loop.
#[derive(Default, Pass)]
pub struct LoopInvariantCodeMotion;

impl Pass for LoopInvariantCodeMotion {
    fn run(&self, ir: &mut Ir, root: Op) -> Result {
        // Inner loops first, so that what leaves them can leave the outer ones too.
        let loops = root.walk_post_order(ir).filter(|&op| op != root).filter_map(|op| op.cast::<AnyLoopLike>(ir));
        for repeated in loops.filter(|it| !it.has_trait::<IsolatedFromAbove>(ir)).collect::<Vec<_>>() {
            let mut pending: Vec<Op> = repeated.loop_regions(ir).iter().flat_map(|region| region.ops(ir)).collect();
            pending.reverse();
            while let Some(op) = pending.pop() {
                if op.parent(ir) == Some(*repeated) && is_invariant(ir, op, repeated) {
                    let home = op.block(ir);
                    ir.move_op(op, InsertPoint::Before(*repeated));
                    // Users in its own block come later anyway, but one in another block may have been passed.
                    let users = op.result_users(ir);
                    pending.extend(users.filter(|user| user.block(ir) != home && user.parent(ir) == Some(*repeated)));
                }
            }
        }
        Ok(())
    }
}

fn is_invariant(ir: &Ir, op: Op, repeated: AnyLoopLike) -> bool {
    let is_inner =
        |value: Value| value.region(ir).and_then(|region| region.op(ir)).is_some_and(|owner| op.contains(ir, owner));
    let is_available =
        |&value: &Value| repeated.is_defined_outside(ir, value) || !op.regions(ir).is_empty() && is_inner(value);
    !op.might_have_trait::<Terminator>(ir)
        && op.walk(ir).all(|inner| inner.operands(ir).iter().all(is_available))
        && op.is_pure(ir)
}

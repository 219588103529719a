//! The walk that finds what the greedy driver has to look at.

use crate::traits::ConstantLike;
use crate::{Ir, Op, Region};

/// What a walk found, each in the order of the text.
#[derive(Default)]
pub(super) struct Survey {
    pub ops: Vec<Op>,
    pub constants: Vec<Op>,
    /// Those of several blocks.
    pub regions: Vec<Region>,
    /// Where the walk goes on, last first.
    pending: Vec<Op>,
}

impl Survey {
    /// Looks at all that is in `root`, but not into the ops of `closed`, which is sorted.
    pub fn take(&mut self, ir: &Ir, root: Op, closed: &[Op]) {
        self.ops.clear();
        self.constants.clear();
        self.regions.clear();
        self.enter(ir, root);
        while let Some(first) = self.pending.pop() {
            let mut next = Some(first);
            while let Some(op) = next {
                let data = &ir.ops[op];
                next = data.next();
                self.ops.push(op);
                if data.info(ir).has::<ConstantLike>() {
                    self.constants.push(op);
                }
                if !data.is_flat() && closed.binary_search(&op).is_err() {
                    self.pending.extend(next.take());
                    self.enter(ir, op);
                }
            }
        }
    }

    fn enter(&mut self, ir: &Ir, op: Op) {
        let height = self.pending.len();
        for &region in op.regions(ir) {
            if has_several_blocks(ir, region) {
                self.regions.push(region);
            }
            for first in region.blocks(ir).filter_map(|block| block.first_op(ir)) {
                self.pending.push(first);
            }
        }
        self.pending[height..].reverse();
    }
}

#[inline]
pub(super) fn has_several_blocks(ir: &Ir, region: Region) -> bool {
    region.entry(ir) != region.last_block(ir)
}

//! Removes what control flow makes useless: blocks that cannot be reached, and values that only feed each other.

use rustc_hash::FxHashSet;

use crate::interfaces::{AnyBranchLike, BranchLike};
use crate::ir::DominatorTree;
use crate::{Block, Definition, Ir, Op, Region, Value};

/// Cleans a region of several blocks. An op nested in one of them counts as a use of all that it uses.
pub(super) fn clean(ir: &mut Ir, region: Region) {
    let tree = DominatorTree::new(ir, region);
    let (blocks, unreachable): (Vec<_>, Vec<_>) = region.blocks(ir).partition(|&block| tree.is_reachable(block));
    ir.erase_blocks(&unreachable);
    let live = Liveness::of(ir, region, &blocks);
    let ops = blocks.iter().flat_map(|block| block.ops(ir));
    let dead: Vec<_> = ops.filter(|op| !live.ops.contains(op)).collect();
    for &block in &blocks {
        let Some(branch) = block.last_op(ir).and_then(|last| last.cast::<AnyBranchLike>(ir)) else { continue };
        for (index, target) in branch.successors(ir).to_vec().into_iter().enumerate() {
            let passed = branch.forwarded(ir, index).iter().zip(target.arguments(ir));
            let kept: Vec<_> =
                passed.filter(|(_, argument)| live.arguments.contains(argument)).map(|(&value, _)| value).collect();
            if kept.len() < target.arguments(ir).len() {
                branch.set_forwarded(ir, index, &kept);
            }
        }
    }
    ir.erase_together(&dead);
    for &block in &blocks {
        let is_kept: Vec<_> = block.arguments(ir).iter().map(|argument| live.arguments.contains(argument)).collect();
        if is_kept.contains(&false) {
            ir.retain_arguments(block, |index| is_kept[index]);
        }
    }
}

#[derive(Default)]
struct Liveness {
    ops: FxHashSet<Op>,
    arguments: FxHashSet<Value>,
    pending: Vec<Value>,
}

impl Liveness {
    fn of(ir: &Ir, region: Region, blocks: &[Block]) -> Self {
        let mut live = Self::default();
        let mut edges = rustc_hash::FxHashMap::<Block, Vec<(AnyBranchLike, usize)>>::default();
        live.pending.extend(region.arguments(ir));
        for op in blocks.iter().flat_map(|block| block.ops(ir)).filter(|op| !op.is_removable(ir)) {
            let Some(branch) = op.cast::<AnyBranchLike>(ir) else {
                // Nothing is known of what it passes, so its targets keep their arguments.
                live.pending.extend(op.successors(ir).iter().flat_map(|target| target.arguments(ir)));
                live.keep(ir, op);
                continue;
            };
            let mut is_forwarded = vec![false; op.operands(ir).len()];
            for (index, &target) in op.successors(ir).iter().enumerate() {
                is_forwarded[branch.forwarded_range(ir, index)].fill(true);
                edges.entry(target).or_default().push((branch, index));
            }
            live.ops.insert(op);
            live.pending
                .extend(op.operands(ir).iter().zip(is_forwarded).filter(|(_, is)| !is).map(|(&value, _)| value));
        }
        while let Some(value) = live.pending.pop() {
            match value.definition(ir) {
                _ if value.region(ir) != Some(region) => {}
                Definition::Result(op, _) => live.keep(ir, op),
                Definition::Argument(block, position) if live.arguments.insert(value) => {
                    let sources = edges.get(&block).into_iter().flatten();
                    live.pending
                        .extend(sources.filter_map(|&(branch, index)| branch.forwarded(ir, index).get(position)));
                }
                Definition::Argument(..) => {}
            }
        }
        live
    }

    fn keep(&mut self, ir: &Ir, op: Op) {
        if self.ops.insert(op) {
            self.pending.extend(op.walk(ir).flat_map(|inner| inner.operands(ir)));
        }
    }
}

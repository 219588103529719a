//! Removes what control flow makes useless: blocks that cannot be reached, and values that only feed each other.

use std::ops::Range;

use rustc_hash::FxHashSet;

use crate::define::{Arity, FieldDef};
use crate::interfaces::{AnyBranchLike, BranchLike};
use crate::ir::DominatorTree;
use crate::traits::{NoMemoryEffect, RecursiveMemoryEffects, Terminator};
use crate::{Block, Definition, EffectKind, Ir, Op, Region, Value};

/// Cleans a region of several blocks. An op nested in one of them counts as a use of all that it uses.
///
/// Returns the blocks that are left, each after those that dominate it and otherwise in the order of the text.
pub(super) fn clean(ir: &mut Ir, region: Region) -> Vec<Block> {
    let tree = DominatorTree::new(ir, region);
    let (blocks, unreachable): (Vec<_>, Vec<_>) = region.blocks(ir).partition(|&block| tree.is_reachable(block));
    ir.erase_blocks(&unreachable);
    let live = Liveness::of(ir, region, &blocks);
    let ops = blocks.iter().flat_map(|block| block.ops(ir));
    let dead: Vec<_> = ops.filter(|op| !live.ops.contains(op)).collect();
    for &block in &blocks {
        let Some(branch) = block.last_op(ir).and_then(|last| last.cast::<AnyBranchLike>(ir)) else { continue };
        let keep_live = |(range, target): (Range<usize>, &Block)| {
            let passed = branch.operands(ir)[range].iter().zip(target.arguments(ir));
            passed.filter(|(_, argument)| live.arguments.contains(argument)).map(|(&value, _)| value).collect()
        };
        let targets = branch.successors(ir);
        if targets.iter().flat_map(|target| target.arguments(ir)).any(|argument| !live.arguments.contains(argument)) {
            let kept: Vec<Vec<_>> = branch.forwarded_ranges(ir).into_iter().zip(targets).map(keep_live).collect();
            branch.set_all_forwarded(ir, &kept.iter().map(Vec::as_slice).collect::<Vec<_>>());
        }
    }
    ir.erase_together(&dead);
    for &block in &blocks {
        let is_kept: Vec<_> = block.arguments(ir).iter().map(|argument| live.arguments.contains(argument)).collect();
        if is_kept.contains(&false) {
            ir.retain_arguments(block, |index| is_kept[index]);
        }
    }
    let (mut ordered, mut seen) = (Vec::new(), FxHashSet::default());
    for block in blocks {
        let (start, mut next) = (ordered.len(), Some(block));
        while let Some(block) = next.filter(|&block| seen.insert(block)) {
            ordered.push(block);
            next = tree.immediate_dominator(block);
        }
        ordered[start..].reverse();
    }
    ordered
}

/// As [`Op::is_dead`], which goes through a loop from its start; what keeps one alive is mostly a write at its end.
#[inline]
pub(super) fn is_dead(ir: &Ir, op: Op) -> bool {
    !op.is_used(ir) && !op.has_trait::<Terminator>(ir) && !ends_with_write(ir, op) && op.is_removable(ir)
}

fn ends_with_write(ir: &Ir, mut op: Op) -> bool {
    while op.has_trait::<RecursiveMemoryEffects>(ir) {
        let Some(last) = op.regions(ir).first().and_then(|region| region.last_op(ir)) else { return false };
        op = last.previous(ir).unwrap_or(last);
    }
    let is_written = |field: &FieldDef| field.effects.contains(&EffectKind::Write) && field.arity == Arity::One;
    !op.has_trait::<NoMemoryEffect>(ir) && op.def(ir).is_some_and(|def| def.fields.iter().any(is_written))
}

/// Erases the ops among `ops` that only compute what nothing uses. With users before what they use, whole chains go.
/// Returns how many.
pub(super) fn sweep(ir: &mut Ir, ops: &[Op]) -> u64 {
    let mut count = 0;
    for &op in ops {
        let is_unused = !op.is_erased(ir) && !op.is_used(ir);
        if is_unused && op.has_trait::<NoMemoryEffect>(ir) && op.is_flat(ir) && op.is_removable(ir) {
            ir.erase(op);
            count += 1;
        }
    }
    count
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
        let mut edges = rustc_hash::FxHashMap::<Block, Vec<&[Value]>>::default();
        live.pending.extend(region.arguments(ir));
        for op in blocks.iter().flat_map(|block| block.ops(ir)).filter(|op| !op.is_removable(ir)) {
            let Some(branch) = op.cast::<AnyBranchLike>(ir) else {
                // Nothing is known of what it passes, so its targets keep their arguments.
                live.pending.extend(op.successors(ir).iter().flat_map(|target| target.arguments(ir)));
                live.keep(ir, op);
                continue;
            };
            let mut is_forwarded = vec![false; op.operands(ir).len()];
            for (range, &target) in branch.forwarded_ranges(ir).into_iter().zip(op.successors(ir)) {
                is_forwarded[range.clone()].fill(true);
                edges.entry(target).or_default().push(&op.operands(ir)[range]);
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
                    live.pending.extend(sources.filter_map(|passed| passed.get(position)));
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

//! Common subexpression elimination.

use std::hash::{Hash, Hasher};

use rustc_hash::{FxHashMap, FxHasher};

use crate::Dominance;
use crate::prelude::*;
use crate::scoped_table::ScopedTable;

/// Replaces each op with an equivalent one that dominates it, and removes dead ops.
///
/// An op that reads memory is replaced only within a block, and only if nothing between the two can write.
#[derive(Default, Pass)]
pub struct Cse;

impl Pass for Cse {
    fn run(&self, ir: &mut Ir, root: Op) -> Result {
        let mut run = Run::default();
        run.push_regions(ir, root, true);
        while let Some(task) = run.tasks.pop() {
            match task {
                Task::Enter(block, scope) => run.enter(ir, block, scope),
                Task::Resume(op, scope, memory) => {
                    let memory = run.simplify(ir, op, scope, memory);
                    run.ops(ir, op.next(ir), scope, memory);
                }
                Task::Forget(kept) => run.known.truncate(kept),
            }
        }
        run.dead.iter().for_each(|&op| ir.erase(op));
        Ok(())
    }
}

/// A stack of these stands in for recursion, since regions and the dominator tree can be very deep.
enum Task {
    Enter(Block, Scope),
    /// Go on at an op whose regions are done.
    Resume(Op, Scope, Memory),
    Forget(usize),
}

/// Tells apart the regions that might be isolated from above; equivalent ops must have the same.
type Scope = u32;

/// Tells apart the stretches of a block in which nothing writes; `None` until something in the stretch reads.
type Memory = Option<u32>;

struct Known {
    op: Op,
    key: (Scope, Memory),
}

#[derive(Default)]
struct Run {
    tasks: Vec<Task>,
    /// The ops that dominate the current one, outer ones first.
    known: ScopedTable<Known>,
    dominated: FxHashMap<Block, Vec<Block>>,
    /// The source of fresh scopes and stretches.
    count: u32,
    scope: Scope,
    /// They stay until the end, so that what one pass removes does not depend on the order of uses.
    dead: Vec<Op>,
}

impl Run {
    fn fresh(&mut self) -> u32 {
        self.count += 1;
        self.count
    }

    fn push_regions(&mut self, ir: &Ir, op: Op, is_isolated: bool) {
        let scope = if is_isolated { self.fresh() } else { self.scope };
        for entry in op.regions(ir).iter().rev().filter_map(|region| region.entry(ir)) {
            let mut dominance = Dominance::default();
            for block in std::iter::successors(entry.next(ir), |block| block.next(ir)) {
                dominance
                    .immediate_dominator(ir, block)
                    .into_iter()
                    .for_each(|it| self.dominated.entry(it).or_default().push(block));
            }
            self.tasks.push(Task::Enter(entry, scope));
        }
    }

    fn enter(&mut self, ir: &mut Ir, block: Block, scope: Scope) {
        self.tasks.push(Task::Forget(self.known.len()));
        self.tasks
            .extend(self.dominated.remove(&block).into_iter().flatten().rev().map(|next| Task::Enter(next, scope)));
        self.ops(ir, block.first_op(ir), scope, None);
    }

    fn ops(&mut self, ir: &mut Ir, mut next: Option<Op>, scope: Scope, mut memory: Memory) {
        while let Some(op) = next {
            if !op.regions(ir).is_empty() {
                self.tasks.push(Task::Resume(op, scope, memory));
                self.scope = scope;
                return self.push_regions(ir, op, op.might_have_trait::<IsolatedFromAbove>(ir));
            }
            memory = self.simplify(ir, op, scope, memory);
            next = op.next(ir);
        }
    }

    /// Returns the state of memory after `op`.
    #[inline]
    fn simplify(&mut self, ir: &mut Ir, op: Op, scope: Scope, memory: Memory) -> Memory {
        if op.has_trait::<Terminator>(ir) {
            return memory;
        } else if op.is_dead(ir) {
            self.dead.push(op);
            return memory;
        }
        let is_simple =
            op.successors(ir).is_empty() && op.regions(ir).iter().all(|region| region.blocks(ir).nth(1).is_none());
        if is_simple && op.is_memory_effect_free(ir) {
            self.merge(ir, op, (scope, None));
        } else if is_simple
            && op.regions(ir).is_empty()
            && op.has_only_effects(ir, |effect| effect.kind == EffectKind::Read)
        {
            let memory = memory.or_else(|| Some(self.fresh()));
            self.merge(ir, op, (scope, memory));
            return memory;
        } else if memory.is_some() && !op.has_only_effects(ir, |effect| effect.kind != EffectKind::Write) {
            return None;
        }
        memory
    }

    #[inline]
    fn merge(&mut self, ir: &mut Ir, op: Op, key: (Scope, Memory)) {
        let hash = hash(ir, op, key) as u32;
        let Some(first) = self.known.find(hash, |it| it.key == key && it.op.is_equivalent(ir, op)).map(|it| it.op)
        else {
            return self.known.push(hash, Known { op, key });
        };
        op.results(ir).zip(first.results(ir)).for_each(|(old, new)| ir.replace_all_uses(old, new));
        if first.location(ir) == Location::UNKNOWN {
            ir.set_location(first, op.location(ir));
        }
        self.dead.push(op);
    }
}

#[inline]
fn hash(ir: &Ir, op: Op, key: (Scope, Memory)) -> u64 {
    let (info, mut hasher) = (op.info(ir), FxHasher::default());
    (info.kind, op.dictionary(ir), key.0, key.1.unwrap_or(0)).hash(&mut hasher);
    op.slots(ir, info).iter().flatten().for_each(|attribute| attribute.hash(&mut hasher));
    op.results(ir).for_each(|result| result.ty(ir).hash(&mut hasher));
    if info.has::<Commutative>() {
        op.operands(ir)
            .iter()
            .fold(0usize, |sum, value| sum.wrapping_add(value.id().wrapping_mul(value.id() | 0x5555)))
            .hash(&mut hasher);
    } else {
        op.operands(ir).iter().for_each(|value| value.hash(&mut hasher));
    }
    // Without this, many ops that differ only in their regions would all be compared with each other.
    for inner in op.inner_ops(ir) {
        (inner.kind(ir), inner.slots(ir, inner.info(ir))).hash(&mut hasher);
        let outer = inner.operands(ir).iter().filter(|value| value.block(ir) != inner.block(ir));
        outer.fold(0usize, |sum, value| sum.wrapping_add(value.id())).hash(&mut hasher);
    }
    hasher.finish()
}

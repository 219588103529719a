//! When the memory of a field can be read or written.

use std::ops::Range;

use regiolect::Definition;
use regiolect::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::AnyRefresh;
use crate::stencil::{Alloc, Apply, Cast, ExternalLoad, Field, Load, Store};

/// The positions of ops in the text.
pub struct Order(FxHashMap<Op, Range<usize>>);

impl Order {
    pub fn new(ir: &Ir, root: Op) -> Self {
        let ops: Vec<_> = root.walk(ir).collect();
        let mut spans = FxHashMap::<Op, Range<usize>>::default();
        for (position, &op) in ops.iter().enumerate().rev() {
            let last = op.regions(ir).iter().flat_map(|it| it.blocks(ir)).filter_map(|it| it.last_op(ir)).last();
            spans.insert(op, position..last.map_or(position + 1, |last| spans[&last].end));
        }
        Self(spans)
    }

    /// The positions of `op` and of the ops in it.
    pub fn span(&self, op: Op) -> Range<usize> {
        self.0[&op].clone()
    }

    /// The last op in the block of the result `value` that uses it or holds a use. `None` if another block uses it.
    pub fn last_user(&self, ir: &Ir, value: Value) -> Option<Op> {
        let beside =
            |user: Op| std::iter::once(user).chain(user.ancestors(ir)).find(|it| it.block(ir) == value.block(ir));
        let users = value.users(ir).map(beside).chain([value.defining_op(ir)]).collect::<Option<Vec<_>>>()?;
        users.into_iter().max_by_key(|&op| self.span(op).start)
    }
}

struct Touch {
    position: usize,
    field: Value,
    is_write: bool,
}

/// The ops that touch fields. A temp that is loaded counts as a read of its field wherever it is used.
#[derive(Default)]
pub struct Timeline {
    /// For each value that memory can come from, the touches in order.
    touches: FxHashMap<Value, Vec<Touch>>,
    /// The positions of the ops that could touch any field.
    barriers: Vec<usize>,
    origins: FxHashMap<Value, Vec<Value>>,
}

impl Timeline {
    pub fn new(ir: &Ir, root: Op) -> Self {
        let mut timeline = Self::default();
        for (position, op) in root.walk(ir).enumerate().filter(|(_, op)| op.parent_of_type::<Apply>(ir).is_none()) {
            let written = match (op.cast::<Store>(ir), op.cast::<Apply>(ir)) {
                (Some(_), _) => &op.operands(ir)[1..],
                (_, Some(apply)) => apply.dest(ir),
                _ if op.is::<AnyRefresh>(ir) => op.operands(ir),
                _ if op.is::<Alloc>(ir) || op.is::<ExternalLoad>(ir) || op.is::<Cast>(ir) => continue,
                _ if op.is::<Load>(ir) || op.has_trait::<RecursiveMemoryEffects>(ir) => &[],
                _ if op.is_memory_effect_free(ir) => &[],
                _ => {
                    timeline.barriers.push(position);
                    continue;
                }
            };
            for operand in op.operands(ir) {
                let field = operand.defined_by::<Load>(ir).map_or(*operand, |load| load.source(ir));
                if field.ty(ir).is::<Field>(ir) {
                    let (field, is_write) = (without_casts(ir, field), written.contains(operand));
                    for &origin in timeline.origins.entry(field).or_insert_with(|| origins(ir, field)).iter() {
                        timeline.touches.entry(origin).or_default().push(Touch { position, field, is_write });
                    }
                }
            }
        }
        timeline
    }

    /// Whether an op in `span` could write to `field`, which some op loads or stores.
    pub fn is_written(&self, ir: &Ir, field: Value, span: Range<usize>) -> bool {
        self.any(ir, field, span, |touch| touch.is_write)
    }

    /// Whether an op in `span` could read or write `field`, which some op loads or stores.
    pub fn is_touched(&self, ir: &Ir, field: Value, span: Range<usize>) -> bool {
        self.any(ir, field, span, |_| true)
    }

    fn any(&self, ir: &Ir, field: Value, span: Range<usize>, is_counted: fn(&Touch) -> bool) -> bool {
        let (field, barrier) = (without_casts(ir, field), self.barriers.partition_point(|&it| it < span.start));
        let mut touches = self.origins[&field].iter().flat_map(|origin| {
            let touches = &self.touches[origin];
            let first = touches.partition_point(|touch| touch.position < span.start);
            touches[first..].iter().take_while(|touch| touch.position < span.end)
        });
        self.barriers.get(barrier).is_some_and(|it| span.contains(it))
            || touches.any(|touch| is_counted(touch) && !are_siblings(ir, touch.field, field))
    }
}

fn without_casts(ir: &Ir, field: Value) -> Value {
    let source = |it: &Value| it.defining_op(ir).filter(|op| op.is::<Cast>(ir) || op.is::<ExternalLoad>(ir));
    let (mut seen, mut field) = (vec![field], field);
    // A graph region can hold a cycle of casts.
    while let Some(next) = source(&field).map(|op| op.operands(ir)[0]).filter(|it| !seen.contains(it)) {
        seen.push(next);
        field = next;
    }
    field
}

/// Fields that are passed together, as two arguments of one block or two results of one loop, do not overlap.
fn are_siblings(ir: &Ir, a: Value, b: Value) -> bool {
    a != b
        && match (a.definition(ir), b.definition(ir)) {
            (Definition::Argument(first, _), Definition::Argument(second, _)) => first == second,
            (Definition::Result(first, _), Definition::Result(second, _)) => first == second,
            _ => false,
        }
}

/// The values, such as arguments of functions and allocations, whose memory `field` could refer to.
fn origins(ir: &Ir, field: Value) -> Vec<Value> {
    let is_memory = |value: &&Value| value.ty(ir).is::<Field>(ir) || value.ty(ir).is::<MemRefType>(ir);
    let (mut pending, mut seen, mut found) = (vec![field], FxHashSet::from_iter([field]), Vec::new());
    while let Some(value) = pending.pop() {
        let givers: Vec<Op> = match value.definition(ir) {
            Definition::Argument(block, _) if !block.is_entry(ir) => {
                block.predecessors(ir).filter_map(|it| it.last_op(ir)).collect()
            }
            Definition::Argument(block, _) => block
                .op(ir)
                .filter(|op| !op.has_trait::<IsolatedFromAbove>(ir))
                .into_iter()
                .flat_map(|op| with_ends(ir, op))
                .collect(),
            Definition::Result(op, _) => with_ends(ir, op).collect(),
        };
        let sources: Vec<_> = givers.iter().flat_map(|op| op.operands(ir)).filter(is_memory).copied().collect();
        found.extend(sources.is_empty().then_some(value));
        pending.extend(sources.into_iter().filter(|&source| seen.insert(source)));
    }
    if found.is_empty() { vec![field] } else { found }
}

/// `op` and the last op of each of its blocks.
fn with_ends(ir: &Ir, op: Op) -> impl Iterator<Item = Op> {
    op.regions(ir).iter().flat_map(|it| it.blocks(ir)).filter_map(|it| it.last_op(ir)).chain([op])
}

//! When the memory of a field can be read or written.

use std::ops::Range;

use regiolect::prelude::*;
use rustc_hash::FxHashMap;

use super::AnyRefresh;
use super::origins::Origins;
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

/// The op or block that defines a field. Fields that are passed together, as two arguments of one block or two results
/// of one loop, do not overlap.
fn family(ir: &Ir, field: Value) -> (Option<Op>, Option<Block>) {
    field.defining_op(ir).map_or((None, field.block(ir)), |op| (Some(op), None))
}

struct Touch {
    position: usize,
    field: Value,
    /// How often the family of the field has changed so far in its list.
    changes: usize,
}

/// Which fields a list of touches is about.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Fields {
    Only(Value),
    From(Value),
    FromAnywhere,
    All,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Access {
    Write,
    ReadOrWrite,
}

/// The ops that touch fields. A temp that is loaded counts as a read of its field wherever it is used.
pub struct Timeline {
    /// Each list is in order.
    touches: FxHashMap<(Fields, Access), Vec<Touch>>,
    /// The positions of the ops that could touch any field.
    barriers: Vec<usize>,
    origins: Origins,
}

impl Timeline {
    pub fn new(ir: &Ir, root: Op) -> Self {
        let mut timeline =
            Self { touches: FxHashMap::default(), barriers: Vec::new(), origins: Origins::new(ir, root) };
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
            for (operands, access) in [(op.operands(ir), Access::ReadOrWrite), (written, Access::Write)] {
                let fields = operands.iter().map(|&it| it.defined_by::<Load>(ir).map_or(it, |load| load.source(ir)));
                for field in fields.filter(|field| field.ty(ir).is::<Field>(ir)) {
                    timeline.add(ir, position, field, access);
                }
            }
        }
        timeline
    }

    fn add(&mut self, ir: &Ir, position: usize, field: Value, access: Access) {
        let field = self.origins.without_casts(field);
        let from = self.origins.of(&field).map_or(vec![Fields::FromAnywhere], from_each);
        for fields in from.into_iter().chain([Fields::Only(field), Fields::All]) {
            let list = self.touches.entry((fields, access)).or_default();
            let changes =
                list.last().map_or(0, |last| last.changes + usize::from(family(ir, last.field) != family(ir, field)));
            list.push(Touch { position, field, changes });
        }
    }

    /// Whether an op in `span` could write to `field`.
    pub fn is_written(&self, ir: &Ir, field: Value, span: Range<usize>) -> bool {
        self.any(ir, field, span, Access::Write)
    }

    /// Whether an op in `span` could read or write `field`.
    pub fn is_touched(&self, ir: &Ir, field: Value, span: Range<usize>) -> bool {
        self.any(ir, field, span, Access::ReadOrWrite)
    }

    fn any(&self, ir: &Ir, field: Value, span: Range<usize>, access: Access) -> bool {
        let (field, barrier) =
            (self.origins.without_casts(field), self.barriers.partition_point(|&it| it < span.start));
        let ends = |fields| {
            let list = self.touches.get(&(fields, access))?;
            let [start, end] = [span.start, span.end].map(|bound| list.partition_point(|it| it.position < bound));
            (start < end).then(|| (&list[start], &list[end - 1]))
        };
        let has_strangers = |(first, last): (&Touch, &Touch)| {
            first.changes != last.changes || family(ir, first.field) != family(ir, field)
        };
        let overlapping = self.origins.of(&field).map_or(vec![Fields::All], from_each);
        self.barriers.get(barrier).is_some_and(|it| span.contains(it))
            || ends(Fields::Only(field)).is_some()
            || overlapping.into_iter().chain([Fields::FromAnywhere]).filter_map(ends).any(has_strangers)
    }
}

fn from_each(origins: &[Value]) -> Vec<Fields> {
    origins.iter().copied().map(Fields::From).collect()
}

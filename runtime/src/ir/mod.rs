//! The IR: arenas of ops, blocks, regions and values, and the handles into them.

mod append;
mod arena;
mod attributes;
mod block;
mod body;
mod clone;
mod create;
mod data;
mod dominance;
mod dominator_tree;
mod effects;
mod equivalence;
mod fields;
mod form;
mod journal;
mod mixed;
mod op;
mod part;
mod part_ids;
mod prefetch;
mod record;
mod references;
mod region;
mod signature;
mod symbols;
mod use_lists;
mod uses;
mod value;
mod walk;

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

pub(crate) use append::{Shift, StandIns};
pub(crate) use arena::{Arena, Handle};
pub(crate) use body::Body;
pub use clone::Mapping;
pub use create::NewOp;
pub(crate) use create::OpParts;
pub use dominance::Dominance;
pub(crate) use dominator_tree::DominatorTree;
pub use effects::{Effect, EffectKind};
pub(crate) use form::Form;
pub(crate) use journal::Journal;
pub use mixed::{Mixed, MixedList};
pub(crate) use part::Part;
pub(crate) use record::KeptAttributes;
pub(crate) use references::References;
pub(crate) use signature::Signature;
use smallvec::SmallVec;
pub use symbols::{SymbolTable, SymbolTables, Visibility};
pub use value::{Definition, Values};

use crate::build::Scratch;
use crate::link::OpInfo;
use crate::{Attribute, Context, FileResource, Location, OpKind, Type};

arena::handles! {
    /// An operation.
    Op "op"
    /// A list of ops, with arguments.
    Block "block"
    /// A list of blocks, owned by an op.
    Region "region"
    /// The result of an op or the argument of a block.
    Value "value"
    /// One operand of one op.
    Use "use"
}

/// For how many ops the arenas map memory at a time.
const MAPPED_AT_ONCE: usize = 8 << 10;

/// Owns ops, blocks, regions and values. Reading takes `&Ir` and works from several threads; changing takes `&mut Ir`.
///
/// A handle means something only to the `Ir` that made it. Using one that was erased panics. The storage of erased
/// things is not reused; [`import`](Self::import) into a new `Ir` leaves it behind.
pub struct Ir {
    context: Context,
    pub(crate) ops: Arena<Op, OpData>,
    pub(crate) blocks: Arena<Block, BlockData>,
    pub(crate) regions: Arena<Region, RegionData>,
    pub(crate) values: Arena<Value, ValueData>,
    arguments: Vec<ArgumentData>,
    /// What each use uses.
    operands: Vec<Value>,
    uses: OnceLock<use_lists::UseLists>,
    slots: Vec<Option<Attribute>>,
    structures: Vec<Structure>,
    /// By their ids, the first kinds of op that it has held. Asking the context takes several times as long.
    kinds: Vec<Option<Arc<OpInfo>>>,
    /// How many ops the arenas have mapped memory for.
    mapped_ops: usize,
    pub(crate) scratch: Scratch,
    /// Present while a driver runs patterns.
    pub(crate) journal: Option<Box<Journal>>,
    pub(crate) greedy: Option<Box<crate::rewrite::Workspace>>,
    /// Whether it is a [`Part`] of another.
    pub(crate) is_part: bool,
    /// The entries of the file's resource section that no attribute refers to.
    pub file_resources: Vec<FileResource>,
}

pub(crate) struct OpData {
    /// `None` once erased.
    kind: Option<OpKind>,
    location: Location,
    block: Option<Block>,
    previous: Option<Op>,
    next: Option<Op>,
    operands: Span,
    results: Span,
    record: record::Record,
    structure: form::Shape,
}

#[derive(Clone, Copy, Default)]
struct Span {
    start: u32,
    len: u32,
}

struct Structure {
    regions: SmallVec<Region, 4>,
    successors: SmallVec<Block, 4>,
}

#[derive(Default)]
pub(crate) struct BlockData {
    is_erased: bool,
    region: Option<Region>,
    previous: Option<Block>,
    next: Option<Block>,
    first: Option<Op>,
    last: Option<Op>,
    /// How many successor entries name it.
    references: u32,
    arguments: SmallVec<Value, 4>,
}

#[derive(Default)]
pub(crate) struct RegionData {
    is_erased: bool,
    op: Option<Op>,
    /// Its position among its op's regions.
    index: u32,
    first: Option<Block>,
    last: Option<Block>,
}

#[derive(Clone, Copy)]
pub(crate) struct ValueData {
    pub ty: Type,
    owner: value::Owner,
}

struct ArgumentData {
    block: Block,
    index: u32,
    location: Location,
}

impl Span {
    #[inline]
    fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.start as usize + self.len as usize
    }
}

impl Ir {
    /// An empty `Ir` whose types and attributes live in `context`.
    pub fn new(context: &Context) -> Self {
        Self {
            context: context.clone(),
            ops: Arena::default(),
            blocks: Arena::default(),
            regions: Arena::default(),
            values: Arena::default(),
            arguments: Vec::new(),
            operands: Vec::new(),
            uses: use_lists::UseLists::default().into(),
            slots: Vec::new(),
            structures: Vec::new(),
            kinds: Vec::new(),
            mapped_ops: MAPPED_AT_ONCE,
            scratch: Scratch::default(),
            journal: None,
            greedy: None,
            is_part: false,
            file_resources: Vec::new(),
        }
    }

    /// Makes room for about this many ops, if it is there. Growing stalls other threads, and unused room is never touched.
    pub(crate) fn reserve(&mut self, ops: usize) {
        self.ops.reserve(ops);
        self.values.reserve(ops);
        _ = self.operands.try_reserve(2 * ops);
        _ = self.slots.try_reserve(2 * ops);
        self.blocks.reserve(ops / 2);
        self.regions.reserve(ops / 2);
        _ = self.structures.try_reserve(ops / 2);
        _ = self.arguments.try_reserve(ops);
    }

    /// Maps memory for `count` more ops and then some, if that is due. The other arenas get room in proportion.
    #[inline(always)]
    fn expect_ops(&mut self, count: usize) {
        if self.ops.len() + count > self.mapped_ops {
            self.map_room(count + MAPPED_AT_ONCE);
        }
    }

    #[cold]
    fn map_room(&mut self, ops: usize) {
        let (had, share) = (self.ops.len(), ops as f64 / self.ops.len().max(ops) as f64);
        macro_rules! map {
            ($($items:expr),*) => {$({
                let items: &mut Vec<_> = $items;
                crate::pages::map_room(items, (items.len() as f64 * share) as usize);
            })*};
        }
        map!(self.ops.all_mut(), self.values.all_mut(), self.blocks.all_mut(), self.regions.all_mut());
        map!(&mut self.operands, &mut self.slots, &mut self.structures, &mut self.arguments);
        self.mapped_ops = had + ops;
    }

    #[inline(always)]
    fn kind_at_hand(&self, kind: OpKind) -> Option<&OpInfo> {
        self.kinds.get(kind.0.get() as usize)?.as_deref()
    }

    #[cold]
    fn keep_at_hand(&mut self, kind: OpKind) {
        const MOST_KINDS: usize = 2_048;
        if let id @ ..MOST_KINDS = kind.0.get() as usize {
            self.kinds.resize(self.kinds.len().max(id + 1), None);
            self.kinds[id] = Some(kind.shared_info(self).clone());
        }
    }
}

impl Deref for Ir {
    type Target = Context;

    #[inline]
    fn deref(&self) -> &Context {
        &self.context
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_binary_op_takes_88_bytes() {
        let operand = size_of::<Value>() + size_of::<use_lists::UseLink>();
        let result = size_of::<ValueData>() + size_of::<Option<Use>>();
        assert_eq!(size_of::<OpData>() + 2 * operand + result, 88);
        assert_eq!(size_of::<Option<Op>>(), 4);
    }

    #[test]
    fn an_ir_can_be_shared_and_sent() {
        let ir = Ir::new(&Context::new());
        assert_eq!(std::thread::scope(|scope| scope.spawn(|| ir.ops.len()).join().ok()), Some(0));
        assert_eq!(std::thread::spawn(move || ir.ops.len()).join().ok(), Some(0));
    }
}

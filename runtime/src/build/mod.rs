//! Building ops.

mod draft;
mod pending;
mod shortcut;
mod traceback;

use std::ops::{Deref, DerefMut};

pub(crate) use draft::{Draft, FieldDraft};
pub use draft::{EntryArgument, OperandUse};
pub use pending::{OpBuilder, Pending, PendingOp};
use rustc_hash::FxHashMap;
pub use traceback::{CurrentLocation, OnExplicit, Tracebacks};

use crate::define::{Arity, FieldKind, OpDef, RegionSlot, Rule};
use crate::verify::Signatures;
use crate::{Block, Ir, Location, Mapping, NewOp, Op, OpKind, Region, Result, Type, Value};

/// A place for ops to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InsertPoint {
    /// In no block.
    Nowhere,
    /// Just before this op.
    Before(Op),
    /// At the end of this block.
    End(Block),
}

impl InsertPoint {
    /// Just after `op`.
    pub fn after(ir: &Ir, op: Op) -> Self {
        op.next(ir).map(Self::Before).or(op.block(ir).map(Self::End)).unwrap_or(Self::Nowhere)
    }

    /// At the start of `block`.
    pub fn start(ir: &Ir, block: Block) -> Self {
        block.first_op(ir).map_or(Self::End(block), Self::Before)
    }

    /// The block that it is in.
    pub fn block(self, ir: &Ir) -> Option<Block> {
        match self {
            Self::Nowhere => None,
            Self::Before(op) => op.block(ir),
            Self::End(block) => Some(block),
        }
    }
}

/// What builders reuse from one op to the next.
#[derive(Default)]
pub(crate) struct Scratch {
    draft: Option<Box<Draft>>,
    /// By the address of the definition.
    kinds: FxHashMap<usize, OpKind>,
    /// By the address of the Rust location.
    callers: FxHashMap<usize, Location>,
    signatures: Signatures,
    shortcuts: Vec<Option<shortcut::Shortcut>>,
    tracebacks: Option<Tracebacks>,
    /// A second handle to the context, to borrow from while the `Ir` changes without counting a reference each time.
    context: Option<crate::Context>,
}

/// An [`Ir`] with a place for new ops to go. It dereferences to the `Ir`, and so to its context.
pub struct Builder<'ir> {
    ir: &'ir mut Ir,
    /// Where new ops go, one after the other.
    pub point: InsertPoint,
    /// The location that new ops get; with `None`, each gets the Rust line that builds it.
    pub location: Option<Location>,
    pub(crate) converting: Option<crate::rewrite::Converting<'ir>>,
}

impl<'ir> Builder<'ir> {
    /// A builder whose ops go in no block.
    pub fn new(ir: &'ir mut Ir) -> Self {
        Self::at(ir, InsertPoint::Nowhere)
    }

    /// A builder whose ops go to `point`.
    pub fn at(ir: &'ir mut Ir, point: InsertPoint) -> Self {
        Self { ir, point, location: None, converting: None }
    }

    /// Runs `build` with new ops going to `point`, then goes back.
    pub fn with_point<T>(&mut self, point: InsertPoint, build: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.point, point);
        let built = build(self);
        self.point = outer;
        built
    }

    /// Runs `build` with new ops getting `location`, then goes back.
    pub fn with_location<T>(&mut self, location: Location, build: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.location.replace(location);
        let built = build(self);
        self.location = outer;
        built
    }

    /// Adds a block to `region` and fills it: `build` gets the block's arguments, and its ops go there. An implicit
    /// terminator is added if it is missing.
    pub fn fill<T>(&mut self, region: Region, arguments: &[Type], build: impl FnOnce(&mut Self, &[Value]) -> T) -> T {
        let block = self.ir.append_block(region, arguments);
        let arguments = block.arguments(self).to_vec();
        let built = self.with_point(InsertPoint::End(block), |builder| build(builder, &arguments));
        if let Some(op) = region.op(self) {
            crate::diagnostic::or_panic(self.ir.add_implicit_terminators(op));
        }
        built
    }

    /// As [`fill`](Self::fill), for an op that does not exist yet because its result types follow from its regions.
    /// The block gets no terminator, and waits for [`with_blocks`](crate::OpView::with_blocks).
    pub fn open_block<T>(&mut self, types: &[Type], build: impl FnOnce(&mut Self, &[Value]) -> T) -> (Block, T) {
        let block = self.new_block();
        let arguments: Vec<_> = types.iter().map(|&ty| self.add_argument(block, ty, Location::UNKNOWN)).collect();
        (block, self.with_point(InsertPoint::End(block), |builder| build(builder, &arguments)))
    }

    /// Puts `op` where new ops go, taking it from wherever it is.
    pub fn insert(&mut self, op: Op) -> Op {
        self.ir.move_op(op, self.point);
        op
    }

    /// Copies `op` to where new ops go; see [`Ir::clone_op`].
    pub fn insert_clone(&mut self, op: Op, mapping: &mut Mapping) -> Op {
        let copy = self.ir.clone_op(op, mapping);
        self.insert(copy)
    }
}

impl Deref for Builder<'_> {
    type Target = Ir;

    #[inline]
    fn deref(&self) -> &Ir {
        self.ir
    }
}

impl DerefMut for Builder<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Ir {
        self.ir
    }
}

impl Ir {
    /// As [`Context::op_kind_of`](crate::Context::op_kind_of), but quick when it is asked again.
    #[inline]
    pub fn kind_of(&mut self, def: &'static OpDef) -> Result<OpKind> {
        let address = std::ptr::from_ref(def).addr();
        if let Some(&kind) = self.scratch.kinds.get(&address) {
            return Ok(kind);
        }
        let kind = self.op_kind_of(def)?;
        self.scratch.kinds.insert(address, kind);
        Ok(kind)
    }

    #[inline]
    fn location_of(&mut self, caller: &'static std::panic::Location) -> Location {
        let address = std::ptr::from_ref(caller).addr();
        if let Some(&location) = self.scratch.callers.get(&address) {
            return location;
        }
        let location = Location::file(self, caller.file(), caller.line(), caller.column());
        self.scratch.callers.insert(address, location);
        location
    }

    /// Ends each block of `op` that lacks a terminator with its implicit one, if its region has one.
    pub(crate) fn add_implicit_terminators(&mut self, op: Op) -> Result {
        for (index, field) in op.def(self).into_iter().flat_map(|def| def.fields).enumerate() {
            let Rule::Region(rule) = &field.rule else { continue };
            let Some(terminator) = rule.terminator.filter(|_| rule.is_terminator_implicit) else { continue };
            let regions = op.regions_in(self, RegionSlot(index as u8)).iter();
            let is_open =
                |block: &Block| !block.last_op(self).is_some_and(|it| it.has_trait::<crate::traits::Terminator>(self));
            for block in regions.filter_map(|region| region.last_block(self)).filter(is_open).collect::<Vec<_>>() {
                let kind = self.kind_of(terminator.get())?;
                let regions = &self.blank_regions(terminator.get());
                let added = self.create(NewOp { location: op.location(self), regions, ..NewOp::of(kind) })?;
                self.add_empty_segments(added);
                self.link(added, block, None);
            }
        }
        Ok(())
    }

    /// A region of one empty block for each that `def` requires.
    fn blank_regions(&mut self, def: &OpDef) -> Vec<Region> {
        let required = def.fields.iter().filter(|it| it.kind == FieldKind::Region && it.arity == Arity::One);
        let regions: Vec<_> = required.map(|_| self.new_region()).collect();
        regions.iter().for_each(|&region| _ = self.append_block(region, &[]));
        regions
    }

    fn add_empty_segments(&mut self, op: Op) {
        let group = op.info(self).layout.group(FieldKind::Operand);
        if let Some(slot) = group.segments {
            self.set_slot(op, slot, Some(self.segment_sizes(group.fields.iter().map(|_| 0))));
        }
    }
}

//! Values and their uses.

use std::ops::Range;

use super::arena::{Erasable, Handle};
use super::{Block, Ir, Op, Region, Span, Use, Value, ValueData};
use crate::define::OpView;
use crate::{Location, Type};

/// What defines a value, in four bytes: an op's id, or an index into `Ir::arguments` with the top bit set.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Owner(pub u32);

impl Owner {
    const IS_ARGUMENT: u32 = 1 << 31;
    pub const ERASED: Self = Self(u32::MAX);

    pub fn op(op: Op) -> Self {
        Self(op.id() as u32)
    }

    pub fn argument(index: usize) -> Self {
        Self(Value::checked(index).id() as u32 | Self::IS_ARGUMENT)
    }

    /// The same owner once this many ops and arguments stand before those of its `Ir`.
    #[inline]
    pub fn shifted(self, ops: usize, arguments: usize) -> Self {
        match self.argument_index() {
            _ if self == Self::ERASED => self,
            Some(index) => Self::argument(index + arguments),
            None => Self(self.0 + ops as u32),
        }
    }

    #[inline]
    pub fn argument_index(self) -> Option<usize> {
        self.0.checked_sub(Self::IS_ARGUMENT).map(|index| index as usize)
    }
}

impl Erasable for ValueData {
    #[inline]
    fn is_erased(&self) -> bool {
        self.owner == Owner::ERASED
    }
}

/// Where a value comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Definition {
    /// The result of this op at this position.
    Result(Op, usize),
    /// The argument of this block at this position.
    Argument(Block, usize),
}

impl Value {
    /// Fills the part of an array that is not in use.
    pub(crate) const PLACEHOLDER: Self = Self(std::num::NonZeroU32::MAX);

    /// Its type.
    #[inline]
    pub fn ty(self, ir: &Ir) -> Type {
        ir.values[self].ty
    }

    /// Where it comes from.
    #[inline]
    pub fn definition(self, ir: &Ir) -> Definition {
        let owner = ir.values[self].owner;
        match owner.argument_index() {
            Some(index) => Definition::Argument(ir.arguments[index].block, ir.arguments[index].index as usize),
            None => {
                let op = Op::at(owner.0 as usize);
                Definition::Result(op, self.id() - ir.ops[op].results.start as usize)
            }
        }
    }

    /// The op that it is a result of.
    #[inline]
    pub fn defining_op(self, ir: &Ir) -> Option<Op> {
        if let Definition::Result(op, _) = self.definition(ir) { Some(op) } else { None }
    }

    /// The op that it is a result of, if that is a `T`.
    pub fn defined_by<T: OpView>(self, ir: &Ir) -> Option<T> {
        self.defining_op(ir)?.cast(ir)
    }

    /// The attribute that it always equals, if a `ConstantLike` op defines it: that op's first attribute field.
    #[inline]
    pub fn constant(self, ir: &Ir) -> Option<crate::Attribute> {
        let op = self.defining_op(ir).filter(|op| op.has_trait::<crate::traits::ConstantLike>(ir))?;
        let field = op.def(ir)?.fields.iter().position(|field| field.kind.is_attribute())?;
        op.attribute_in(ir, crate::define::AttrSlot(field as u8))
    }

    /// The block that defines it.
    #[inline]
    pub fn block(self, ir: &Ir) -> Option<Block> {
        match self.definition(ir) {
            Definition::Result(op, _) => op.block(ir),
            Definition::Argument(block, _) => Some(block),
        }
    }

    /// The region that defines it.
    pub fn region(self, ir: &Ir) -> Option<Region> {
        self.block(ir)?.region(ir)
    }

    /// An argument's own location, or that of a result's op.
    pub fn location(self, ir: &Ir) -> Location {
        let owner = ir.values[self].owner;
        match owner.argument_index() {
            Some(index) => ir.arguments[index].location,
            None => Op::at(owner.0 as usize).location(ir),
        }
    }

    /// Its uses, the latest first.
    pub fn uses(self, ir: &Ir) -> impl Iterator<Item = Use> {
        let links = &ir.use_lists().links;
        std::iter::successors(self.first_use(ir), |this| links[this.id()].next)
    }

    #[inline]
    pub(super) fn first_use(self, ir: &Ir) -> Option<Use> {
        ir.values.check(self);
        ir.use_lists().firsts[self.id()]
    }

    /// The op of each use; an op that uses it twice comes twice.
    pub fn users(self, ir: &Ir) -> impl Iterator<Item = Op> {
        self.uses(ir).map(|this| this.op(ir))
    }

    /// Whether anything uses it.
    #[inline]
    pub fn is_used(self, ir: &Ir) -> bool {
        self.first_use(ir).is_some()
    }

    /// Whether it has exactly one use.
    pub fn has_one_use(self, ir: &Ir) -> bool {
        self.uses(ir).take(2).count() == 1
    }
}

impl Use {
    /// The op that it is an operand of.
    pub fn op(self, ir: &Ir) -> Op {
        ir.use_lists().links[self.id()].op
    }

    #[inline]
    pub(super) fn next(self, ir: &Ir) -> Option<Use> {
        ir.use_lists().links[self.id()].next
    }

    /// Its position among that op's operands.
    pub fn index(self, ir: &Ir) -> usize {
        let range = ir.ops[self.op(ir)].operands.range();
        assert!(range.contains(&self.id()), "this use was erased when its op got a new list of operands");
        self.id() - range.start
    }
}

/// Consecutive results of an op. It borrows nothing, so the `Ir` can change while it is iterated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Values(pub(super) Range<usize>);

impl Values {
    /// The value at `index`, if there is one.
    #[inline]
    pub fn get(&self, index: usize) -> Option<Value> {
        self.clone().nth(index)
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub(crate) fn contains(&self, value: Value) -> bool {
        self.0.contains(&value.id())
    }

    /// The values, to pass to a builder.
    pub fn to_vec(&self) -> Vec<Value> {
        self.clone().collect()
    }

    #[inline]
    pub(crate) fn slice(&self, range: Range<usize>) -> Self {
        assert!(range.end <= self.len(), "the op has too few results; verify it before using its fields");
        Self(self.0.start + range.start..self.0.start + range.end)
    }
}

impl Iterator for Values {
    type Item = Value;

    #[inline]
    fn next(&mut self) -> Option<Value> {
        self.0.next().map(Value::at)
    }

    #[inline]
    fn nth(&mut self, index: usize) -> Option<Value> {
        self.0.nth(index).map(Value::at)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl DoubleEndedIterator for Values {
    fn next_back(&mut self) -> Option<Value> {
        self.0.next_back().map(Value::at)
    }
}

impl ExactSizeIterator for Values {}

impl Ir {
    /// The type of each value.
    pub fn types_of(&self, values: impl IntoIterator<Item = impl std::borrow::Borrow<Value>>) -> Vec<Type> {
        values.into_iter().map(|value| value.borrow().ty(self)).collect()
    }

    /// Changes the type of a value, and nothing that uses it.
    pub fn set_type(&mut self, value: Value, ty: Type) {
        if std::mem::replace(&mut self.values[value].ty, ty) != ty {
            self.drop_forms_of_users(value);
            value.defining_op(self).into_iter().for_each(|op| self.drop_form(op));
        }
        value.block(self).into_iter().for_each(|block| self.note_reshape(block));
    }

    #[inline(always)]
    pub(super) fn push_results(&mut self, op: Op, types: &[Type]) -> Span {
        let start = self.values.len();
        types.iter().for_each(|&ty| _ = self.push_value(ty, Owner::op(op)));
        Span { start: start as u32, len: types.len() as u32 }
    }

    #[inline(always)]
    pub(super) fn push_value(&mut self, ty: Type, owner: Owner) -> Value {
        self.uses.get_mut().into_iter().for_each(|lists| lists.firsts.push(None));
        self.values.push(ValueData { ty, owner })
    }

    #[inline]
    pub(crate) fn erase_value(&mut self, value: Value) {
        assert!(!value.is_used(self), "a value that still has uses cannot be erased; replace them first");
        self.values[value].owner = Owner::ERASED;
    }
}

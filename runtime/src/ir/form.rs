//! Ops that are known to have one signature share a form, so that comparing a number can stand for comparing them.

use std::num::NonZeroU32;
use std::sync::atomic::Ordering;

use super::{Ir, Op, OpData, Value};
use crate::Context;

/// Flat ops of one form have the same kind and attributes, and the same types of operands and results. A change to
/// any of those takes the op's form away.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Form(NonZeroU32);

/// Where an op's regions and successors are, or for a flat op, its form if it has one.
#[derive(Clone, Copy)]
pub(super) struct Shape(i32);

impl Shape {
    #[inline(always)]
    pub fn flat(form: Option<Form>) -> Self {
        Self(form.map_or(0, |form| form.0.get().cast_signed()))
    }

    /// For the entry of `Ir::structures` at `index`.
    pub fn structured(index: usize) -> Self {
        Self(!i32::try_from(index).expect("an `Ir` holds under 2^31 ops"))
    }

    #[inline(always)]
    pub fn structure(self) -> Option<usize> {
        usize::try_from(!self.0).ok()
    }
}

impl Form {
    /// One that no other signature has in this context, while there are any left.
    pub fn new(context: &Context) -> Option<Self> {
        let next = |count: u32| (count < i32::MAX as u32).then_some(count + 1);
        let count = context.0.form_count.try_update(Ordering::Relaxed, Ordering::Relaxed, next).ok()?;
        NonZeroU32::new(count + 1).map(Self)
    }

    /// Its place in a cache of this many.
    #[inline(always)]
    pub fn place(self, len: usize) -> usize {
        self.0.get() as usize % len
    }
}

impl OpData {
    #[inline(always)]
    pub fn form(&self) -> Option<Form> {
        NonZeroU32::new(self.structure.0.max(0).cast_unsigned()).map(Form)
    }
}

impl Ir {
    #[inline]
    pub(super) fn drop_form(&mut self, op: Op) {
        let shape = &mut self.ops[op].structure;
        shape.0 = shape.0.min(0);
    }

    #[cold]
    pub(super) fn drop_forms_of_users(&mut self, value: Value) {
        value.users(self).collect::<Vec<_>>().into_iter().for_each(|op| self.drop_form(op));
    }
}

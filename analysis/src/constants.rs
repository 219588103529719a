//! Integers that are known before the program runs.

use std::cell::Cell;
use std::ops::RangeInclusive;

use regiolect::prelude::*;
use regiolect::{Definition, Scalar, Signedness};

use crate::interfaces::{AnyControlFlow, AnyEvaluate, ControlFlow, Evaluate, Wrapper};

/// How many values one question may visit, which bounds its time and its stack.
const REACH: u32 = 64;

/// Finds the integers, and the tensors of one integer, that are constant in one call of a function.
pub struct Constants<'a> {
    ir: &'a Ir,
    /// The function's entry block, and what the call passes to it.
    call: Option<(Block, &'a [Option<i128>])>,
    steps_left: Cell<Option<u32>>,
}

impl<'a> Constants<'a> {
    /// Knows nothing of the function's arguments.
    pub fn new(ir: &'a Ir) -> Self {
        Self { ir, call: None, steps_left: Cell::new(None) }
    }

    pub(crate) fn in_call(ir: &'a Ir, entry: Block, arguments: &'a [Option<i128>]) -> Self {
        Self { call: Some((entry, arguments)), ..Self::new(ir) }
    }

    /// The integer that `value` always holds.
    pub fn integer(&self, value: Value) -> Option<i128> {
        let range = self.range(value)?;
        let before = self.steps_left.get();
        self.steps_left.set(Some(before.unwrap_or(REACH).checked_sub(1)?));
        let found = self.trace(value);
        if before.is_none() {
            self.steps_left.set(None);
        }
        found.filter(|found| range.contains(found))
    }

    /// What `value` can hold, if it is one integer.
    pub fn range(&self, value: Value) -> Option<RangeInclusive<i128>> {
        let ty = value.ty(self.ir);
        let is_single = ty.shaped(self.ir).is_none_or(|shaped| shaped.element_count() == Some(1));
        let storage =
            ty.element(self.ir).integer_storage(self.ir).filter(|it| is_single && (1..=64).contains(&it.width));
        storage.map(|IntegerType { width, signedness }| match (width, signedness) {
            (1, _) | (_, Signedness::Unsigned) => 0..=(1 << width) - 1,
            _ => -(1 << (width - 1))..=(1 << (width - 1)) - 1,
        })
    }

    fn trace(&self, value: Value) -> Option<i128> {
        let ir = self.ir;
        if let Some(Scalar::Int(constant)) = value.constant(ir).and_then(|constant| constant.as_splat(ir)) {
            let is_boolean = value.ty(ir).element(ir) == Type::I1;
            return if is_boolean { Some((!constant.is_zero()).into()) } else { constant.to_i128() };
        }
        let (block, index) = match value.definition(ir) {
            Definition::Result(op, _) => return op.cast::<AnyEvaluate>(ir)?.evaluate(ir, self),
            Definition::Argument(block, index) => (block, index),
        };
        if let Some((_, arguments)) = self.call.filter(|&(entry, _)| entry == block) {
            return *arguments.get(index)?;
        }
        let owner = block.op(ir).filter(|_| block.is_entry(ir))?;
        if owner.has_trait::<Wrapper>(ir) {
            return self.integer(*owner.operands(ir).get(index)?);
        }
        self.integer(owner.cast::<AnyControlFlow>(ir)?.fixed_argument(ir, block.region(ir)?, index)?)
    }
}

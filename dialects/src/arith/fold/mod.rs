//! The folds and canonicalization patterns of `arith`.
//!
//! What is undefined or poison stays unfolded. An op that a pattern builds has no flags unless they are sure to hold.

mod cast;
mod compare;
mod float;
mod integer;
mod regroup;

use regiolect::Scalar;
use regiolect::prelude::*;

/// The constant `value` of the type that `like` has.
fn constant(ir: &Ir, like: Value, value: impl Into<Scalar>) -> Option<Folded> {
    ir.splat(like.ty(ir), value).map(Folded::Constant)
}

/// Builds the constant `value` of the type that `like` has.
fn build_constant(builder: &mut Builder, like: Value, value: impl Into<Scalar>) -> Option<Value> {
    let ty = like.ty(builder);
    super::materialize(builder, builder.splat(ty, value)?, ty)
}

/// The bits in each element of a value; 64 for an index.
fn width(ir: &Ir, value: Value) -> u32 {
    regiolect::ScalarKind::of(ir, value.ty(ir).element(ir)).map_or(0, |kind| kind.width())
}

/// The operands of the binary op `T`, if one defines `value`.
#[inline]
fn operands_of<T: OpView>(ir: &Ir, value: Value) -> Option<[Value; 2]> {
    value.defined_by::<T>(ir)?.op().operands(ir).try_into().ok()
}

/// The operand of the unary op `T`, if one defines `value`.
#[inline]
fn operand_of<T: OpView>(ir: &Ir, value: Value) -> Option<Value> {
    value.defined_by::<T>(ir)?.op().operands(ir).first().copied()
}

/// What `value` has every bit of flipped.
#[inline]
pub(crate) fn complement_of(ir: &Ir, value: Value) -> Option<Value> {
    let [flipped, mask] = operands_of::<super::XOrI>(ir, value)?;
    (mask.constant_i64(ir)? == -1).then_some(flipped)
}

/// As [`complement_of`], unless that is a complement too. That one folds first, or is part of a circle in a graph.
pub(crate) fn sole_complement_of(ir: &Ir, value: Value) -> Option<Value> {
    complement_of(ir, value).filter(|&inner| complement_of(ir, inner).is_none())
}

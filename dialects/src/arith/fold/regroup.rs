//! Patterns that make one integer op of two. The promises of the old ops say nothing of the new one, so it has none.

use regiolect::Int;
use regiolect::prelude::*;

use super::{build_constant, operands_of};
use crate::arith::*;

/// `variable + offset`, or `offset - variable`.
struct Offset {
    variable: Value,
    is_negated: bool,
    offset: Int,
}

impl Offset {
    #[inline]
    fn of(ir: &Ir, value: Value) -> Option<Self> {
        if let Some([variable, offset]) = operands_of::<AddI>(ir, value) {
            return Some(Self { variable, is_negated: false, offset: offset.constant_int(ir)? });
        }
        let [lhs, rhs] = operands_of::<SubI>(ir, value)?;
        Some(match rhs.constant_int(ir) {
            Some(taken) => Self { variable: lhs, is_negated: false, offset: -taken },
            None => Self { variable: rhs, is_negated: true, offset: lhs.constant_int(ir)? },
        })
    }
}

fn merge_offsets(op: Op, result: Value, rewriter: &mut Rewriter) -> Option<()> {
    let outer = Offset::of(rewriter, result)?;
    // A chain merges from its start. In a graph region it can be a circle, which has none.
    let inner = Offset::of(rewriter, outer.variable).filter(|it| Offset::of(rewriter, it.variable).is_none())?;
    let offset = if outer.is_negated { outer.offset - inner.offset } else { outer.offset + inner.offset };
    let offset = build_constant(rewriter, result, offset)?;
    let merged = match outer.is_negated == inner.is_negated {
        true => *AddI::build(rewriter, inner.variable, offset),
        false => *SubI::build(rewriter, offset, inner.variable),
    };
    rewriter.replace_with(op, merged)
}

#[pattern(canonicalize)]
fn add_to_offset(add: AddI, rewriter: &mut Rewriter) -> Option<()> {
    merge_offsets(*add, add.result(rewriter), rewriter)
}

#[pattern(canonicalize)]
fn subtract_with_offset(sub: SubI, rewriter: &mut Rewriter) -> Option<()> {
    merge_offsets(*sub, sub.result(rewriter), rewriter)
}

/// `a + b * -1` is `a - b`.
#[pattern(canonicalize)]
fn add_negated(add: AddI, rewriter: &mut Rewriter) -> Option<()> {
    let negated = |value| operands_of::<MulI>(rewriter, value).filter(|[_, by]| by.constant_i64(rewriter) == Some(-1));
    let (lhs, rhs) = (add.lhs(rewriter), add.rhs(rewriter));
    let (whole, [taken, _]) = negated(rhs).map(|it| (lhs, it)).or_else(|| Some((rhs, negated(lhs)?)))?;
    let difference = SubI::build(rewriter, whole, taken);
    rewriter.replace_with(add, difference)
}

/// `(a - b) - a` is `0 - b`.
#[pattern(canonicalize)]
fn subtract_minuend(sub: SubI, rewriter: &mut Rewriter) -> Option<()> {
    let [whole, taken] = operands_of::<SubI>(rewriter, sub.lhs(rewriter))?;
    (whole == sub.rhs(rewriter) && whole.constant(rewriter).is_none()).then_some(())?;
    let zero = build_constant(rewriter, whole, 0)?;
    let negated = SubI::build(rewriter, zero, taken);
    rewriter.replace_with(sub, negated)
}

/// Defines patterns that turn `(a * 2) * 3` into `a * (2 * 3)`, which then folds.
macro_rules! associative {
    ($($pattern:ident $op:ident)*) => {$(
        #[pattern(canonicalize)]
        fn $pattern(op: $op, rewriter: &mut Rewriter) -> Option<()> {
            let split = |value| operands_of::<$op>(rewriter, value).filter(|[_, it]| it.constant_int(rewriter).is_some());
            let [inner, second] = split(op.result(rewriter))?;
            let [variable, first] = split(inner).filter(|&[variable, _]| split(variable).is_none())?;
            let constant = $op::build(rewriter, first, second).result(rewriter);
            let merged = $op::build(rewriter, variable, constant);
            rewriter.replace_with(op, merged)
        }
    )*};
}

associative!(merge_factors MulI merge_and_masks AndI merge_or_masks OrI merge_xor_masks XOrI);

/// Defines patterns that use the plain op where the second result of the extended one is unused.
macro_rules! first_result_only {
    ($($pattern:ident $extended:ident $plain:ident)*) => {$(
        #[pattern(canonicalize)]
        fn $pattern(op: $extended, rewriter: &mut Rewriter) -> Option<()> {
            op.results(rewriter).get(1).filter(|second| !second.is_used(rewriter))?;
            let (lhs, rhs, first) = (op.lhs(rewriter), op.rhs(rewriter), op.results(rewriter).get(0)?);
            let plain = $plain::build(rewriter, lhs, rhs).result(rewriter);
            rewriter.replace_all_uses(first, plain);
            rewriter.erase(op)
        }
    )*};
}

first_result_only!(drop_carry AddUIExtended AddI drop_signed_high MulSIExtended MulI drop_unsigned_high MulUIExtended MulI);

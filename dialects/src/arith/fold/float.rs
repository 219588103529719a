//! Folds of float arithmetic. Only `fastmath` flags allow what would be wrong for NaN or a zero's sign.

use std::cmp::Ordering::{self, Greater, Less};

use regiolect::Float;
use regiolect::prelude::*;

use super::operand_of;
use crate::arith::*;

regiolect::folds! { |op, ir|
    AddF => binary(*op, ir, Float::checked_add, |rhs| is_neutral_term(rhs, true, op.fastmath(ir)));
    SubF => binary(*op, ir, Float::checked_sub, |rhs| is_neutral_term(rhs, false, op.fastmath(ir)));
    MulF => binary(*op, ir, Float::checked_mul, is_one).or_else(|| times_zero(op, ir));
    DivF => binary(*op, ir, Float::checked_div, is_one);
    RemF => op.fold_floats(ir, |[a, b]| a.checked_rem(b));
    NegF => op.fold_floats(ir, |[a]| a.checked_neg());
    MaximumF => extremum(*op, ir, Greater, Nan::Wins);
    MinimumF => extremum(*op, ir, Less, Nan::Wins);
    MaxNumF => extremum(*op, ir, Greater, Nan::Loses);
    MinNumF => extremum(*op, ir, Less, Nan::Loses);
}

#[inline]
fn binary(
    op: Op,
    ir: &Ir,
    compute: impl Fn(Float, Float) -> Option<Float>,
    is_neutral: impl Fn(Float) -> bool,
) -> Option<Folded> {
    let &[lhs, rhs] = op.operands(ir) else { return None };
    op.fold_floats(ir, |[a, b]| compute(a, b)).or_else(|| is_neutral(rhs.constant_float(ir)?).then_some(lhs.into()))
}

/// Adding +0 would turn -0 into +0, and so would subtracting -0.
fn is_neutral_term(term: Float, is_added: bool, flags: FastMath) -> bool {
    term.is_zero() && (term.is_negative() == is_added || flags.contains(FastMath::NoSignedZeros))
}

fn is_one(value: Float) -> bool {
    Float::nearest(value.kind(), 1.0) == Some(value)
}

fn times_zero(op: MulF, ir: &Ir) -> Option<Folded> {
    let is_zero = op.rhs(ir).constant_float(ir)?.is_zero();
    (is_zero && op.fastmath(ir).contains(FastMath::NoNaNs | FastMath::NoSignedZeros)).then(|| op.rhs(ir).into())
}

#[derive(Clone, Copy, PartialEq)]
enum Nan {
    Wins,
    Loses,
}

#[inline]
fn extremum(op: Op, ir: &Ir, wanted: Ordering, nan: Nan) -> Option<Folded> {
    let &[lhs, rhs] = op.operands(ir) else { return None };
    if lhs == rhs {
        return Some(lhs.into());
    }
    let choose = |a: Float, b: Float| match a.compare(b) {
        Some(order) => Some(if order.then(b.is_negative().cmp(&a.is_negative())) == wanted { a } else { b }),
        None => Some(if a.is_nan() == (nan == Nan::Wins) { a } else { b }),
    };
    binary(op, ir, choose, |limit| match nan {
        Nan::Wins => limit.is_infinite() && limit.is_negative() == (wanted == Greater),
        Nan::Loses => limit.is_nan(),
    })
}

/// Defines patterns that turn `-a * -b` into `a * b`.
macro_rules! signs_cancel {
    ($($pattern:ident $op:ident)*) => {$(
        #[pattern(canonicalize)]
        fn $pattern(op: $op, rewriter: &mut Rewriter) -> Option<()> {
            let negated = |value| operand_of::<NegF>(rewriter, value).filter(|&it| operand_of::<NegF>(rewriter, it).is_none());
            let operands = [negated(op.lhs(rewriter))?, negated(op.rhs(rewriter))?];
            rewriter.set_operands(*op, &operands);
            Some(())
        }
    )*};
}

signs_cancel!(multiply_negated MulF divide_negated DivF);

//! Folds of conversions.

use std::cmp::Ordering;

use regiolect::prelude::*;
use regiolect::{Float, FloatKind, Int, Scalar};

use super::integer::Reading;
use super::{operand_of, width};
use crate::arith::*;

regiolect::folds! { |op, ir|
    ExtSI => resize(*op, ir, Reading::Signed);
    ExtUI => resize(*op, ir, Reading::Unsigned);
    TruncI => resize(*op, ir, Reading::Signed).or_else(|| undoes::<ExtSI>(*op, ir)).or_else(|| undoes::<ExtUI>(*op, ir));
    IndexCast => resize(*op, ir, Reading::Signed).or_else(|| undoes::<IndexCast>(*op, ir));
    IndexCastUI => resize(*op, ir, Reading::Unsigned).or_else(|| undoes::<IndexCastUI>(*op, ir));
    SIToFP => op.fold_ints(ir, |[a], _| Float::from_int(float_kind(ir, op.out(ir))?, &a));
    UIToFP => op.fold_ints(ir, |[a], width| Float::from_int(float_kind(ir, op.out(ir))?, &a.unsigned(width)));
    FPToSI => to_integer(*op, ir, Reading::Signed);
    FPToUI => to_integer(*op, ir, Reading::Unsigned);
    ExtF => op.fold_floats(ir, |[a]| exactly(a, float_kind(ir, op.out(ir))?));
    TruncF => narrow_float(op, ir);
    Bitcast => same_bits(op, ir);
    ScalingExtF => scale(*op, ir, Float::checked_mul);
    ScalingTruncF => scale(*op, ir, Float::checked_div);
}

fn float_kind(ir: &Ir, value: Value) -> Option<FloatKind> {
    value.ty(ir).element(ir).get(ir).copied()
}

fn resize(op: Op, ir: &Ir, reading: Reading) -> Option<Folded> {
    op.fold_ints(ir, |[a], width| Some(reading.of(&a, width)))
}

/// What went into the `T` before `op`, if that dropped no bits and `op` goes back to its type.
fn undoes<T: OpView>(op: Op, ir: &Ir) -> Option<Folded> {
    let middle = op.operands(ir)[0];
    let source = operand_of::<T>(ir, middle)?;
    (source.ty(ir) == op.results(ir).get(0)?.ty(ir) && width(ir, source) <= width(ir, middle)).then_some(source.into())
}

fn to_integer(op: Op, ir: &Ir, reading: Reading) -> Option<Folded> {
    op.fold_floats(ir, |[a]| {
        let bits = width(ir, op.results(ir).get(0)?);
        a.to_int().filter(|whole| reading.of(whole, bits) == *whole)
    })
}

fn exactly(value: Float, kind: FloatKind) -> Option<Float> {
    value.convert(kind).filter(|it| it.compare(value).is_none_or(Ordering::is_eq))
}

fn narrow_float(op: TruncF, ir: &Ir) -> Option<Folded> {
    let is_nearest = || op.roundingmode(ir).is_none_or(|mode| mode == RoundingMode::ToNearestEven);
    let kind = float_kind(ir, op.out(ir))?;
    // Between narrower kinds, more bits need not mean more range.
    let holds_all = width(ir, op.input(ir)) >= 32;
    op.fold_floats(ir, |[a]| if is_nearest() { a.convert(kind) } else { exactly(a, kind) })
        .or_else(|| undoes::<ExtF>(*op, ir).filter(|_| holds_all))
}

/// Folds only where nothing is rounded and the scale is a power of two, so the order of the steps cannot matter.
fn scale(op: Op, ir: &Ir, apply: fn(Float, Float) -> Option<Float>) -> Option<Folded> {
    op.fold_floats(ir, |[value, scale]| {
        let kind = float_kind(ir, op.results(ir).get(0)?)?;
        let wider = if kind.width() > value.kind().width() { kind } else { value.kind() };
        let scale = exactly(exactly(scale, FloatKind::F8E8M0FNU)?, wider)?;
        let scaled = apply(value.convert(FloatKind::F128)?, scale.convert(FloatKind::F128)?)?;
        exactly(exactly(scaled, wider).filter(|_| wider.width() <= 64)?, kind)
    })
}

fn same_bits(op: Bitcast, ir: &Ir) -> Option<Folded> {
    if op.input(ir).ty(ir) == op.out(ir).ty(ir) {
        return Some(op.input(ir).into());
    }
    op.fold_scalars(ir, |[value]| {
        let bits = match value {
            Scalar::Int(value) => value.unsigned(width(ir, op.input(ir))),
            Scalar::Float(value) => Int::from(value.bits()),
        };
        let Some(kind) = float_kind(ir, op.out(ir)) else { return Some(bits.into()) };
        let bits = u128::try_from(bits.to_big()).ok()?;
        // Some patterns of `f80` cannot be written as constants.
        Some(Float::from_bits(kind, bits)).filter(|it| it.bits() == bits).map(Scalar::Float)
    })
}

/// Defines patterns that replace `Outer` of `Inner` with the one cast `Direct`.
macro_rules! shortcuts {
    ($($pattern:ident: $inner:ident, $outer:ident => $direct:ident $(if $condition:expr)?;)*) => {$(
        #[pattern(canonicalize)]
        fn $pattern(op: $outer, rewriter: &mut Rewriter) -> Option<()> {
            let (source, out) = (operand_of::<$inner>(rewriter, op.input(rewriter))?, op.out(rewriter));
            $($condition(rewriter, source, out).then_some(())?;)?
            let ty = out.ty(rewriter);
            let direct = $direct::builder(rewriter, source, ty).try_build().ok()?;
            rewriter.replace_with(op, direct)
        }
    )*};
}

shortcuts! {
    widen_signed_once: ExtSI, ExtSI => ExtSI;
    widen_unsigned_once: ExtUI, ExtUI => ExtUI;
    widen_without_sign: ExtUI, ExtSI => ExtUI;
    narrow_once: TruncI, TruncI => TruncI;
    widen_signed_less: ExtSI, TruncI => ExtSI if widens;
    widen_unsigned_less: ExtUI, TruncI => ExtUI if widens;
    narrow_signed_source: ExtSI, TruncI => TruncI if narrows;
    narrow_unsigned_source: ExtUI, TruncI => TruncI if narrows;
    index_of_signed_source: ExtSI, IndexCast => IndexCast;
    index_of_unsigned_source: ExtUI, IndexCastUI => IndexCastUI;
    bitcast_once: Bitcast, Bitcast => Bitcast if is_first_bitcast;
}

fn widens(ir: &Ir, source: Value, out: Value) -> bool {
    width(ir, source) < width(ir, out)
}

fn narrows(ir: &Ir, source: Value, out: Value) -> bool {
    widens(ir, out, source)
}

fn is_first_bitcast(ir: &Ir, source: Value, _: Value) -> bool {
    source.defined_by::<Bitcast>(ir).is_none()
}

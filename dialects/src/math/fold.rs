//! The folds of `math`. A function folds only where its correctly rounded value is certain.

use std::cmp::Ordering;

use regiolect::{Float, FloatKind, Int};

use super::*;

regiolect::folds! { |op, ir|
    AbsF => op.fold_floats(ir, |[x]| x.with_sign(false)).or_else(|| repeated(*op, ir));
    CopySign => op.fold_floats(ir, |[x, sign]| x.with_sign(sign.is_negative()));
    Fma => op.fold_floats(ir, |[a, b, c]| a.checked_mul_add(b, c));
    ClampF => op.fold_floats(ir, clamp);
    Ceil => whole(*op, ir, f64::ceil);
    Floor => whole(*op, ir, f64::floor);
    Round => whole(*op, ir, f64::round);
    RoundEven => whole(*op, ir, f64::round_ties_even);
    Trunc => whole(*op, ir, f64::trunc);
    Sqrt => exact(*op, ir, |x| Some(x.sqrt()));
    Erf => exact(*op, ir, |x| if x == 0.0 { Some(x) } else { (!x.is_finite()).then(|| x.signum()) });
    Erfc => exact(*op, ir, |x| if x == 0.0 { Some(1.0) } else { (!x.is_finite()).then(|| 1.0 - x.signum()) });
    Rsqrt => estimated(*op, ir, |x| x.sqrt().recip());
    Cbrt => estimated(*op, ir, f64::cbrt);
    Exp => estimated(*op, ir, f64::exp);
    Exp2 => estimated(*op, ir, f64::exp2);
    ExpM1 => estimated(*op, ir, f64::exp_m1);
    Log => estimated(*op, ir, f64::ln);
    Log2 => estimated(*op, ir, f64::log2);
    Log10 => estimated(*op, ir, f64::log10);
    Log1p => estimated(*op, ir, f64::ln_1p);
    Sin => estimated(*op, ir, f64::sin);
    Cos => estimated(*op, ir, f64::cos);
    Tan => estimated(*op, ir, f64::tan);
    Asin => estimated(*op, ir, f64::asin);
    Acos => estimated(*op, ir, f64::acos);
    Atan => estimated(*op, ir, f64::atan);
    Sinh => estimated(*op, ir, f64::sinh);
    Cosh => estimated(*op, ir, f64::cosh);
    Tanh => estimated(*op, ir, f64::tanh);
    Asinh => estimated(*op, ir, f64::asinh);
    Acosh => estimated(*op, ir, f64::acosh);
    Atanh => estimated(*op, ir, f64::atanh);
    SinCos => Some(Folded::Each(vec![estimated(*op, ir, f64::sin)?, estimated(*op, ir, f64::cos)?]));
    Atan2 => op.fold_floats(ir, |[y, x]| certain(y.kind(), [y.as_double()?, x.as_double()?], |[y, x]| y.atan2(x)));
    PowF => op.fold_floats(ir, |[base, exponent]| power(base, exponent.as_double()?));
    FPowI => op.fold_scalars(ir, |[base, exponent]| {
        let exponent = i32::try_from(exponent.into_int()?.to_i64()?).ok()?;
        power(base.into_float()?, exponent.into()).map(Into::into)
    });
    IsFinite => op.fold_floats(ir, |[x]| Some(!x.is_nan() && !x.is_infinite()));
    IsInf => op.fold_floats(ir, |[x]| Some(x.is_infinite()));
    IsNaN => op.fold_floats(ir, |[x]| Some(x.is_nan()));
    IsNormal => op.fold_floats(ir, |[x]| Some(x.is_normal()));
    AbsI => op.fold_ints(ir, |[x], _| Some(if x.is_negative() { -x } else { x })).or_else(|| repeated(*op, ir));
    CountLeadingZeros => op.fold_ints(ir, |[x], width| Some(u64::from(width) - x.unsigned(width).to_big().bits()));
    CountTrailingZeros => op.fold_ints(ir, |[x], width| Some(x.to_big().trailing_zeros().unwrap_or(width.into())));
    CtPop => op.fold_ints(ir, |[x], width| Some(x.unsigned(width).to_big().magnitude().count_ones()));
    IPowI => op.fold_ints(ir, |[base, exponent], width| integer_power(&base, &exponent, width));
}

/// Doing it again changes nothing.
fn repeated(op: Op, ir: &Ir) -> Option<Folded> {
    let operand = op.operands(ir)[0];
    (operand.defining_op(ir)?.kind(ir) == op.kind(ir)).then_some(operand.into())
}

fn whole(op: Op, ir: &Ir, round: fn(f64) -> f64) -> Option<Folded> {
    exact(op, ir, |x| Some(round(x))).or_else(|| repeated(op, ir))
}

/// For a function that every machine rounds correctly.
fn exact(op: Op, ir: &Ir, function: impl Fn(f64) -> Option<f64>) -> Option<Folded> {
    op.fold_floats(ir, |[x]| Float::nearest(x.kind(), function(x.as_double()?)?))
}

/// For a function whose last bits depend on the machine's library.
fn estimated(op: Op, ir: &Ir, function: fn(f64) -> f64) -> Option<Folded> {
    op.fold_floats(ir, |[x]| certain(x.kind(), [x.as_double()?], |[x]| function(x)))
}

/// Far more than the relative error of any library's doubles.
const DOUBT: f64 = 1e-11;

/// The value of `function`, if everything near its estimate rounds the same way, or it is a case such as `log(1)`.
fn certain<const N: usize>(kind: FloatKind, inputs: [f64; N], function: impl Fn([f64; N]) -> f64) -> Option<Float> {
    let is_landmark = |x: f64| x == 0.0 || x.abs() == 1.0 || !x.is_finite();
    let estimate = function(inputs);
    let is_sure = estimate.is_nan() || is_landmark(estimate) && inputs.into_iter().all(is_landmark);
    let [low, high] = [1.0 - DOUBT, 1.0 + DOUBT].map(|factor| Float::nearest(kind, estimate * factor));
    Float::nearest(kind, estimate).filter(|_| is_sure || kind != FloatKind::F64 && low == high)
}

fn power(base: Float, exponent: f64) -> Option<Float> {
    let (kind, base) = (base.kind(), base.as_double()?);
    let exact_product = |product: f64, _| {
        Some(product * base).filter(|&next| next.abs() > 1e-200 && product.mul_add(base, -next) == 0.0)
    };
    let is_small = exponent.fract() == 0.0 && (0.0..=64.0).contains(&exponent);
    match is_small.then(|| (0..exponent as u32).try_fold(1.0, exact_product)).flatten() {
        Some(product) => Float::nearest(kind, product),
        None => certain(kind, [base, exponent], |[base, exponent]| base.powf(exponent)),
    }
}

/// NaNs, and zeros of different signs, are left to the lowering.
fn clamp([value, min, max]: [Float; 3]) -> Option<Float> {
    let order = |a: Float, b: Float| a.compare(b).filter(|&order| order != Ordering::Equal || a == b);
    order(min, max).filter(|order| order.is_le())?;
    Some(if order(value, min)?.is_lt() {
        min
    } else if order(value, max)?.is_gt() {
        max
    } else {
        value
    })
}

fn integer_power(base: &Int, exponent: &Int, width: u32) -> Option<Int> {
    // The time grows with the cube of the width.
    let bits = Some(exponent.to_big()).filter(|it| it.bits() <= 256)?;
    if exponent.is_negative() {
        return match base.to_i64() {
            Some(0) => None,
            Some(unit @ (1 | -1)) => Some(if bits.bit(0) { unit } else { 1 }.into()),
            _ => Some(0.into()),
        };
    }
    Some((0..bits.bits()).rev().fold(Int::from(1), |power, bit| {
        let square = &power * &power;
        if bits.bit(bit) { square * base } else { square }.signed(width)
    }))
}

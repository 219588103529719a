//! The `math` dialect.

mod fold;

use regiolect::prelude::*;

use crate::arith::FastMath;

/// Functions of floats and integers beyond arithmetic, also on each element of vectors and tensors of them.
#[derive(Dialect)]
#[dialect(constants = crate::arith::materialize)]
pub struct Math;

#[op_shape(dialect = Math, traits(Pure, Elementwise), fold)]
struct OnFloats {
    #[field(default)]
    fastmath: Attr<FastMath>,
}

#[op_shape(like = OnFloats, format($operand ("fastmath" "" $fastmath^)? attr-dict ":" type($result)))]
struct Unary<T: FloatLike> {
    operand: Operand<T>,
    result: OpResult<T>,
}

#[op_shape(like = OnFloats, format($lhs "," $rhs ("fastmath" "" $fastmath^)? attr-dict ":" type($result)))]
struct Binary<T: FloatLike> {
    lhs: Operand<T>,
    rhs: Operand<T>,
    result: OpResult<T>,
}

#[op_shape(like = OnFloats, format($operand attr-dict ":" type($operand)))]
struct Classification<T: FloatLike> {
    operand: Operand<T>,
    result: OpResult<WithElement<T, I1>>,
}

#[op_shape(dialect = Math, traits(Pure, Elementwise), fold, format($operand attr-dict ":" type($result)))]
struct OnInteger<T: IntegerLike> {
    operand: Operand<T>,
    result: OpResult<T>,
}

/// A float with its sign cleared.
#[op(like = Unary, name = "absf")]
pub struct AbsF;

/// The nearest whole number that is not below the operand.
#[op(like = Unary)]
pub struct Ceil;

/// The nearest whole number that is not above the operand.
#[op(like = Unary)]
pub struct Floor;

/// The nearest whole number; in a tie, the one further from zero.
#[op(like = Unary)]
pub struct Round;

/// The nearest whole number; in a tie, the even one.
#[op(like = Unary, name = "roundeven")]
pub struct RoundEven;

/// The operand without its fraction.
#[op(like = Unary)]
pub struct Trunc;

/// The square root.
#[op(like = Unary)]
pub struct Sqrt;

/// One over the square root.
#[op(like = Unary)]
pub struct Rsqrt;

/// The cube root.
#[op(like = Unary)]
pub struct Cbrt;

/// e to the power of the operand.
#[op(like = Unary)]
pub struct Exp;

/// 2 to the power of the operand.
#[op(like = Unary)]
pub struct Exp2;

/// `exp(x) - 1`, accurate near zero too.
#[op(like = Unary, name = "expm1")]
pub struct ExpM1;

/// The natural logarithm.
#[op(like = Unary)]
pub struct Log;

/// The logarithm to base 2.
#[op(like = Unary)]
pub struct Log2;

/// The logarithm to base 10.
#[op(like = Unary)]
pub struct Log10;

/// `log(1 + x)`, accurate near zero too.
#[op(like = Unary)]
pub struct Log1p;

/// The sine of an angle in radians.
#[op(like = Unary)]
pub struct Sin;

/// The cosine of an angle in radians.
#[op(like = Unary)]
pub struct Cos;

/// The tangent of an angle in radians.
#[op(like = Unary)]
pub struct Tan;

/// The angle from -π/2 to π/2 that has this sine.
#[op(like = Unary)]
pub struct Asin;

/// The angle from 0 to π that has this cosine.
#[op(like = Unary)]
pub struct Acos;

/// The angle from -π/2 to π/2 that has this tangent.
#[op(like = Unary)]
pub struct Atan;

/// The hyperbolic sine.
#[op(like = Unary)]
pub struct Sinh;

/// The hyperbolic cosine.
#[op(like = Unary)]
pub struct Cosh;

/// The hyperbolic tangent.
#[op(like = Unary)]
pub struct Tanh;

/// The inverse of the hyperbolic sine.
#[op(like = Unary)]
pub struct Asinh;

/// The inverse of the hyperbolic cosine.
#[op(like = Unary)]
pub struct Acosh;

/// The inverse of the hyperbolic tangent.
#[op(like = Unary)]
pub struct Atanh;

/// Gauss's error function.
#[op(like = Unary)]
pub struct Erf;

/// `1 - erf(x)`, accurate for a large operand too.
#[op(like = Unary)]
pub struct Erfc;

/// The angle from -π to π of the point whose y is `lhs` and whose x is `rhs`.
#[op(like = Binary)]
pub struct Atan2;

/// The magnitude of `lhs` with the sign of `rhs`.
#[op(like = Binary, name = "copysign")]
pub struct CopySign;

/// `lhs` to the power of `rhs`.
#[op(like = Binary, name = "powf")]
pub struct PowF;

/// A float to the power of a signed integer.
#[op(like = Binary, name = "fpowi", traits(SameOperandsAndResultShape), format(
    $lhs "," $rhs ("fastmath" "" $fastmath^)? attr-dict ":" type($lhs) "," type($rhs)
))]
pub struct FPowI {
    rhs: Operand<IntegerLike>,
}

/// The sine and the cosine of one angle.
#[op(like = OnFloats, name = "sincos", format($operand ("fastmath" "" $fastmath^)? attr-dict ":" type($operand)))]
pub struct SinCos<T: FloatLike> {
    operand: Operand<T>,
    sin: OpResult<T>,
    cos: OpResult<T>,
}

/// `a * b + c`, rounded only once.
#[op(like = OnFloats, format($a "," $b "," $c ("fastmath" "" $fastmath^)? attr-dict ":" type($result)))]
pub struct Fma<T: FloatLike> {
    a: Operand<T>,
    b: Operand<T>,
    c: Operand<T>,
    result: OpResult<T>,
}

/// The float from `min` to `max` that is nearest to `value`. If `min` is above `max`, the result is poison.
#[op(like = OnFloats, name = "clampf", format(
    $value "to" " " "[" $min "," $max "]" ("fastmath" "" $fastmath^)? attr-dict ":" type($result)
))]
pub struct ClampF<T: FloatLike> {
    value: Operand<T>,
    min: Operand<T>,
    max: Operand<T>,
    result: OpResult<T>,
}

/// Whether a float is neither infinite nor NaN.
#[op(like = Classification, name = "isfinite")]
pub struct IsFinite;

/// Whether a float is an infinity of either sign.
#[op(like = Classification, name = "isinf")]
pub struct IsInf;

/// Whether a float is NaN.
#[op(like = Classification, name = "isnan")]
pub struct IsNaN;

/// Whether a float is finite, and neither zero nor subnormal.
#[op(like = Classification, name = "isnormal")]
pub struct IsNormal;

/// The magnitude of a signed integer.
#[op(like = OnInteger, name = "absi")]
pub struct AbsI;

/// How many zeros lie above the highest set bit.
#[op(like = OnInteger, name = "ctlz")]
pub struct CountLeadingZeros;

/// How many zeros lie below the lowest set bit.
#[op(like = OnInteger, name = "cttz")]
pub struct CountTrailingZeros;

/// How many bits are set.
#[op(like = OnInteger, name = "ctpop")]
pub struct CtPop;

/// A signed integer to the power of another.
#[op(dialect = Math, name = "ipowi", traits(Pure, Elementwise), fold, format(
    $lhs "," $rhs attr-dict ":" type($result)
))]
pub struct IPowI<T: IntegerLike> {
    lhs: Operand<T>,
    rhs: Operand<T>,
    result: OpResult<T>,
}

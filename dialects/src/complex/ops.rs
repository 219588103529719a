//! The ops of `complex`.

use regiolect::prelude::*;

use super::Complex;
use crate::arith::FastMath;

type FloatComplex = ComplexOf<AnyFloat>;

#[op_shape(dialect = Complex, traits(Pure, Elementwise), format(
    $lhs "," $rhs ("fastmath" "" $fastmath^)? attr-dict ":" type($result)
))]
struct Binary<T: FloatComplex> {
    lhs: Operand<T>,
    rhs: Operand<T>,
    result: OpResult<T>,
    #[field(default)]
    fastmath: Attr<FastMath>,
}

#[op_shape(dialect = Complex, traits(Pure, Elementwise), format(
    $complex ("fastmath" "" $fastmath^)? attr-dict ":" type($complex)
))]
struct Unary<E: AnyFloat> {
    complex: Operand<ComplexOf<E>>,
    result: OpResult<ComplexOf<E>>,
    #[field(default)]
    fastmath: Attr<FastMath>,
}

#[op_shape(like = Unary)]
struct ToReal {
    result: OpResult<E>,
}

#[op_shape(dialect = Complex, traits(Pure, Elementwise), format($lhs "," $rhs attr-dict ":" type($lhs)))]
struct Comparison<T: FloatComplex> {
    lhs: Operand<T>,
    rhs: Operand<T>,
    result: OpResult<I1>,
}

type Part<E> = AnyOf<(FloatOf<E>, IntegerOf<E>)>;

/// Gives a complex number whose real and imaginary parts are known.
#[op(dialect = Complex, traits(Pure, ConstantLike), format($value attr-dict ":" type($complex)))]
pub struct Constant<E> {
    value: Attr<Length<ArrayOf<Part<E>>, 2, 2>>,
    #[field(hint = "cst")]
    complex: OpResult<ComplexOf<E>>,
}

/// Makes a complex number of its two parts.
#[op(dialect = Complex, traits(Pure), format($real "," $imaginary attr-dict ":" type($complex)))]
pub struct Create<E: AnyFloat> {
    real: Operand<E>,
    imaginary: Operand<E>,
    #[field(infer)]
    complex: OpResult<ComplexOf<E>>,
}

/// The real part.
#[op(like = ToReal)]
pub struct Re {
    #[field(name = "real")]
    result: OpResult<E>,
}

/// The imaginary part.
#[op(like = ToReal)]
pub struct Im {
    #[field(name = "imaginary")]
    result: OpResult<E>,
}

/// The distance from zero.
#[op(like = ToReal)]
pub struct Abs;

/// The angle from the positive real axis, from -π to π.
#[op(like = ToReal)]
pub struct Angle;

/// Adds two complex numbers.
#[op(like = Binary)]
pub struct Add;

/// Subtracts `rhs` from `lhs`.
#[op(like = Binary)]
pub struct Sub;

/// Multiplies two complex numbers.
#[op(like = Binary)]
pub struct Mul;

/// Divides `lhs` by `rhs`.
#[op(like = Binary)]
pub struct Div;

/// `lhs` to the power of `rhs`.
#[op(like = Binary)]
pub struct Pow;

/// `-i * log((rhs + i * lhs) / sqrt(lhs² + rhs²))`, which extends the real function.
#[op(like = Binary)]
pub struct Atan2;

/// A complex number to the power of an integer.
#[op(like = Binary, name = "powi", format(
    $lhs "," $rhs ("fastmath" "" $fastmath^)? attr-dict ":" type($result) "," type($rhs)
))]
pub struct PowI {
    rhs: Operand<AnySignlessInteger>,
    fastmath: Option<Attr<FastMath>>,
}

/// Whether both parts are equal.
#[op(like = Comparison, name = "eq")]
pub struct Equal;

/// Whether either part differs, or is NaN.
#[op(like = Comparison, name = "neq")]
pub struct NotEqual;

/// Flips the sign of both parts.
#[op(like = Unary)]
pub struct Neg;

/// Flips the sign of the imaginary part.
#[op(like = Unary)]
pub struct Conj;

/// The number divided by its distance from zero; zero stays zero.
#[op(like = Unary)]
pub struct Sign;

/// The square root whose real part is not negative.
#[op(like = Unary)]
pub struct Sqrt;

/// One over the square root.
#[op(like = Unary)]
pub struct Rsqrt;

/// e to the power of the operand.
#[op(like = Unary)]
pub struct Exp;

/// `exp(z) - 1`, accurate near zero too.
#[op(like = Unary, name = "expm1")]
pub struct ExpM1;

/// The principal value of the natural logarithm.
#[op(like = Unary)]
pub struct Log;

/// `log(1 + z)`, accurate near zero too.
#[op(like = Unary)]
pub struct Log1p;

/// The sine.
#[op(like = Unary)]
pub struct Sin;

/// The cosine.
#[op(like = Unary)]
pub struct Cos;

/// The tangent.
#[op(like = Unary)]
pub struct Tan;

/// The hyperbolic tangent.
#[op(like = Unary)]
pub struct Tanh;

/// Reads the bits of a complex number as one integer or float, or the other way round.
#[op(dialect = Complex, traits(Pure), format($operand attr-dict ":" type($operand) "to" type($result)))]
pub struct Bitcast<T> {
    operand: Operand<T>,
    result: OpResult<Repacked<T>>,
}

#[constraint("the same as, or a complex for a plain number or the reverse with as many bits as,")]
fn repacked(context: &Context, ty: Type, other: Type) -> bool {
    let width = |ty: Type| ty.bit_width(context).filter(|_| ty != Type::INDEX);
    let packs = |complex: Type, plain: Type| {
        let parts = complex.get::<ComplexType>(context).and_then(|complex| width(complex.0));
        !plain.is::<ComplexType>(context) && parts.is_some_and(|part| Some(2 * part) == width(plain))
    };
    ty == other || packs(ty, other) || packs(other, ty)
}

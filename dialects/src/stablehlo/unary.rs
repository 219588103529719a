//! Functions of each element of one tensor.

use super::ResultAccuracy;
use super::common::*;

#[op_shape(like = Computation, traits(Elementwise), format(
    $operand attr-dict ":" custom<SameTypes>(type($operand), type($result))
))]
struct Conversion {
    operand: Operand<Tensor>,
    result: OpResult<Tensor>,
}

#[op_shape(like = Conversion, infer = like_operands)]
struct Unary;

#[op_shape(like = Unary)]
struct Approximated {
    operand: Operand<Tensor<Inexact>>,
    #[field(default = &ResultAccuracy::DEFAULT)]
    result_accuracy: Option<Attr<ResultAccuracy>>,
}

#[op_shape(like = Unary)]
struct Rounding {
    operand: Operand<Tensor<Fractional>>,
}

#[op_shape(like = Unary)]
struct BitCount {
    operand: Operand<Tensor<Integer>>,
}

#[op_shape(like = Conversion, infer = real_like_operand)]
struct ComplexPart {
    operand: Operand<Tensor<AnyOf<(Floating, ComplexNumber)>>>,
}

fn real_like_operand(op: Op, ir: &Ir) -> Result<Vec<Type>> {
    let ty = op.operands(ir)[0].ty(ir);
    Ok(vec![ty.with_element(ir, real_part(ir, ty.element(ir)))?])
}

/// The magnitude of each element.
#[op(like = ComplexPart)]
pub struct Abs {
    operand: Operand<Tensor<SignedNumber>>,
}

/// The real part of each element.
#[op(like = ComplexPart)]
pub struct Real;

/// The imaginary part of each element, which for a float is 0.
#[op(like = ComplexPart)]
pub struct Imag;

/// Each element with the opposite sign.
#[op(like = Unary)]
pub struct Negate {
    operand: Operand<Tensor<Number>>,
}

/// Each element divided by its magnitude; zeros and NaN stay.
#[op(like = Unary)]
pub struct Sign {
    operand: Operand<Tensor<SignedNumber>>,
}

/// Flips every bit.
#[op(like = Unary)]
pub struct Not {
    operand: Operand<Tensor<Bits>>,
}

/// The number of zero bits above the highest one bit of each element.
#[op(like = BitCount)]
pub struct CountLeadingZeros;

/// The number of one bits in each element.
#[op(like = BitCount)]
pub struct Popcnt;

/// Rounds up.
#[op(like = Rounding)]
pub struct Ceil;

/// Rounds down.
#[op(like = Rounding)]
pub struct Floor;

/// Rounds to the nearest integer, and a half away from zero.
#[op(like = Rounding)]
pub struct RoundNearestAfz;

/// Rounds to the nearest integer, and a half to the even one.
#[op(like = Rounding)]
pub struct RoundNearestEven;

/// The cube root.
#[op(like = Approximated)]
pub struct Cbrt;

/// The square root.
#[op(like = Approximated)]
pub struct Sqrt;

/// One over the square root.
#[op(like = Approximated)]
pub struct Rsqrt;

/// `e` to the power of each element.
#[op(like = Approximated)]
pub struct Exponential;

/// `exp(x) - 1`, exact even near 0.
#[op(like = Approximated)]
pub struct ExponentialMinusOne;

/// The natural logarithm.
#[op(like = Approximated)]
pub struct Log;

/// `log(1 + x)`, exact even near 0.
#[op(like = Approximated)]
pub struct LogPlusOne;

/// `1 / (1 + exp(-x))`.
#[op(like = Approximated)]
pub struct Logistic;

/// The sine.
#[op(like = Approximated)]
pub struct Sine;

/// The cosine.
#[op(like = Approximated)]
pub struct Cosine;

/// The tangent.
#[op(like = Approximated)]
pub struct Tan;

/// The hyperbolic tangent.
#[op(like = Approximated)]
pub struct Tanh;

/// Whether each element is neither infinite nor NaN.
#[op(like = Computation, traits(Elementwise), infer = booleans_like_operands, format(
    $x attr-dict ":" functional-type($x, $y)
))]
pub struct IsFinite {
    x: Operand<Tensor<Fractional>>,
    y: OpResult<Tensor<I1>>,
}

/// Gives each element's value in another element type.
#[op(like = Conversion)]
pub struct Convert;

/// Turns floats, or quantized numbers of other parameters, into quantized numbers.
#[op(like = Conversion)]
pub struct UniformQuantize {
    operand: Operand<Tensor<Fractional>>,
    result: OpResult<Tensor<Quantized>>,
}

/// Turns quantized numbers into the floats that they stand for.
#[op(like = Conversion)]
pub struct UniformDequantize {
    operand: Operand<Tensor<Quantized>>,
    result: OpResult<Tensor<Floating>>,
}

/// Rounds each element to a float with fewer bits, and back.
#[op(like = Computation, traits(Elementwise), infer = like_operands, format(
    $operand "," "format" "=" custom<FloatFormat>($exponent_bits, $mantissa_bits)
    attr-dict ":" custom<SameTypes>(type($operand), type($output))
))]
pub struct ReducePrecision {
    operand: Operand<Tensor<Fractional>>,
    exponent_bits: Attr<Bounded<i32, 1>>,
    mantissa_bits: Attr<Bounded<i32, 0>>,
    output: OpResult<Tensor>,
}

/// `e8m23`.
struct FloatFormat;

impl Directive<(AttrSlot, AttrSlot)> for FloatFormat {
    fn parse(parser: &mut Parser, (exponent, mantissa): (AttrSlot, AttrSlot)) -> Result {
        let parts = parser.peek_keyword().and_then(|word| word.strip_prefix('e')?.split_once('m'));
        let bits =
            parts.and_then(|(exponent, mantissa)| exponent.parse::<i32>().ok().zip(mantissa.parse::<i32>().ok()));
        let bits = bits.ok_or_else(|| parser.expected("the bits of the exponent and the mantissa, as in `e8m23`"))?;
        parser.keyword()?;
        parser.set(exponent, bits.0)?;
        parser.set(mantissa, bits.1)
    }

    fn print(printer: &mut Printer, (exponent, mantissa): (AttrSlot, AttrSlot)) {
        let [exponent, mantissa] = [exponent, mantissa].map(|slot| printer.get::<i32>(slot).unwrap_or_default());
        write!(printer, "e{exponent}m{mantissa}");
    }
}

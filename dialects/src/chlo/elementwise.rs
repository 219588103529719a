//! Functions of each element. Their tensors can have an unknown rank.

use super::Chlo;
use crate::stablehlo::common::*;

#[op_shape(like = Computation, dialect = Chlo, infer = like_operands, format(
    $operand attr-dict ":" type($operand) "->" type($result)
))]
struct OfFloat {
    operand: Operand<TensorOf<Floating>>,
    result: OpResult<AnyTensor>,
}

#[op_shape(like = OfFloat)]
struct OfInexact {
    operand: Operand<TensorOf<AnyOf<(Floating, ComplexNumber)>>>,
}

#[op_shape(like = OfFloat, infer = booleans_like_operands)]
struct FloatTest;

#[op_shape(like = Computation, dialect = Chlo, infer = like_operands, format(
    $lhs "," $rhs attr-dict ":" type($lhs) "," type($rhs) "->" type($result)
))]
struct OfTwoFloats {
    lhs: Operand<TensorOf<Floating>>,
    rhs: Operand<TensorOf<Floating>>,
    result: OpResult<AnyTensor>,
}

/// The inverse cosine.
#[op(like = OfInexact)]
pub struct Acos;

/// The inverse hyperbolic cosine.
#[op(like = OfInexact)]
pub struct Acosh;

/// The inverse sine.
#[op(like = OfInexact)]
pub struct Asin;

/// The inverse hyperbolic sine.
#[op(like = OfInexact)]
pub struct Asinh;

/// The inverse tangent.
#[op(like = OfInexact)]
pub struct Atan;

/// The inverse hyperbolic tangent.
#[op(like = OfInexact)]
pub struct Atanh;

/// The hyperbolic cosine.
#[op(like = OfInexact)]
pub struct Cosh;

/// The hyperbolic sine.
#[op(like = OfInexact)]
pub struct Sinh;

/// The tangent.
#[op(like = OfInexact)]
pub struct Tan;

/// The complex conjugate.
#[op(like = OfInexact)]
pub struct Conj;

/// Each element times itself.
#[op(like = OfInexact)]
pub struct Square;

/// The modified Bessel function of order 1, times `exp(-|x|)`.
#[op(like = OfInexact)]
pub struct BesselI1e;

/// The derivative of `lgamma`.
#[op(like = OfFloat)]
pub struct Digamma;

/// The logarithm of the gamma function's magnitude.
#[op(like = OfFloat)]
pub struct Lgamma;

/// The error function.
#[op(like = OfFloat)]
pub struct Erf;

/// The inverse of the error function.
#[op(like = OfFloat)]
pub struct ErfInv;

/// One minus the error function.
#[op(like = OfFloat)]
pub struct Erfc;

/// Whether each element is infinite.
#[op(like = FloatTest)]
pub struct IsInf;

/// Whether each element is minus infinity.
#[op(like = FloatTest)]
pub struct IsNegInf;

/// Whether each element is plus infinity.
#[op(like = FloatTest)]
pub struct IsPosInf;

/// The float next to `lhs`, in the direction of `rhs`.
#[op(like = OfTwoFloats)]
pub struct NextAfter;

/// The derivative of order `lhs` of `digamma`, at `rhs`.
#[op(like = OfTwoFloats)]
pub struct Polygamma;

/// Hurwitz's zeta function: the sum of `(rhs + n)` to the power of `-lhs`, for `n` from 0.
#[op(like = OfTwoFloats)]
pub struct Zeta;

/// The step that the inverse sine and cosine of a complex number share.
#[op(like = OfFloat, name = "_asin_acos_kernel")]
pub struct AsinAcosKernel {
    operand: Operand<TensorOf<ComplexNumber>>,
}

/// The upper half of the bits of each product.
#[op(like = OfTwoFloats)]
pub struct Mulhi {
    lhs: Operand<TensorOf<Integer>>,
    rhs: Operand<TensorOf<Integer>>,
}

/// Gives a tensor of known elements.
#[op(dialect = Chlo, traits(Pure, regiolect::traits::ConstantLike), format(attr-dict $value))]
pub struct Constant<T: Static<Tensor>> {
    value: Attr<ElementsOf<T>>,
    output: OpResult<T>,
}

/// Gives a tensor of the operand's shape, filled with one number.
#[op(dialect = Chlo, traits(Pure), infer)]
pub struct ConstantLike {
    value: Attr<Typed<Element>>,
    operand: Operand<TensorOf<Element>>,
    result: OpResult<AnyTensor>,
}

impl InferResults for ConstantLike {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        self.value(ir).ty(ir).into_iter().map(|element| self.operand(ir).ty(ir).with_element(ir, element)).collect()
    }
}

//! Functions of the matching elements of two or three tensors.

use super::common::*;
use super::{ComparisonDirection, ComparisonType};

#[op_shape(like = Computation, traits(Elementwise), infer = like_operands, format(
    $lhs "," $rhs attr-dict ":" custom<SameTypes>(type($lhs), type($rhs), type($result))
))]
struct Binary {
    lhs: Operand<Tensor>,
    rhs: Operand<Tensor>,
    result: OpResult<Tensor>,
}

#[op_shape(like = Binary)]
struct Arithmetic {
    lhs: Operand<Tensor<Number>>,
    rhs: Operand<Tensor<Number>>,
}

#[op_shape(like = Binary, traits(Commutative))]
struct Logical {
    lhs: Operand<Tensor<Bits>>,
    rhs: Operand<Tensor<Bits>>,
}

#[op_shape(like = Binary)]
struct Shift {
    lhs: Operand<Tensor<Integer>>,
    rhs: Operand<Tensor<Integer>>,
}

/// The sum; for booleans, or.
#[op(like = Binary, traits(Commutative))]
pub struct Add;

/// The product; for booleans, and.
#[op(like = Binary, traits(Commutative))]
pub struct Multiply;

/// The greater element, or NaN if either is.
#[op(like = Binary, traits(Commutative))]
pub struct Maximum;

/// The lesser element, or NaN if either is.
#[op(like = Binary, traits(Commutative))]
pub struct Minimum;

/// `lhs - rhs`.
#[op(like = Arithmetic)]
pub struct Subtract;

/// `lhs / rhs`; integers round toward zero.
#[op(like = Arithmetic)]
pub struct Divide;

/// What is left of `lhs / rhs`, with the sign of `lhs`.
#[op(like = Arithmetic)]
pub struct Remainder;

/// `lhs` to the power of `rhs`.
#[op(like = Arithmetic)]
pub struct Power;

/// The angle of the point whose y is `lhs` and whose x is `rhs`.
#[op(like = Binary)]
pub struct Atan2 {
    lhs: Operand<Tensor<Inexact>>,
    rhs: Operand<Tensor<Inexact>>,
}

/// The bits that are set in both.
#[op(like = Logical)]
pub struct And;

/// The bits that are set in either.
#[op(like = Logical)]
pub struct Or;

/// The bits that are set in just one.
#[op(like = Logical)]
pub struct Xor;

/// Shifts `lhs` left by `rhs` bits.
#[op(like = Shift)]
pub struct ShiftLeft;

/// Shifts `lhs` right by `rhs` bits, copying the top bit in.
#[op(like = Shift)]
pub struct ShiftRightArithmetic;

/// Shifts `lhs` right by `rhs` bits, filling with zeros.
#[op(like = Shift)]
pub struct ShiftRightLogical;

/// Makes complex numbers of real parts and imaginary parts.
#[op(like = Binary, infer, format(
    $lhs "," $rhs attr-dict ":" custom<ComplexTypes>(type($lhs), type($rhs), type($result))
))]
pub struct Complex {
    lhs: Operand<Tensor<WideFloat>>,
    rhs: Operand<Tensor<WideFloat>>,
    result: OpResult<Tensor<ComplexNumber>>,
}

impl InferResults for Complex {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        let parts = merged_type(ir, self.operands(ir))?;
        Ok(vec![parts.with_element(ir, ir.try_ty(ComplexType(parts.element(ir)))?)?])
    }
}

/// Compares each pair of elements.
#[op(like = Computation, traits(Elementwise), infer = booleans_like_operands, format(
    custom<Keyword>($comparison_direction) "," $lhs "," $rhs ("," custom<Keyword>($compare_type)^)?
    attr-dict ":" functional-type(operands, results)
))]
pub struct Compare {
    lhs: Operand<Tensor>,
    rhs: Operand<Tensor>,
    comparison_direction: Attr<ComparisonDirection>,
    compare_type: Option<Attr<ComparisonType>>,
    result: OpResult<Tensor<I1>>,
}

/// Takes each element from `on_true` or `on_false`. A scalar `pred` chooses for all of them.
#[op(like = Computation, infer, format(
    $pred "," $on_true "," $on_false attr-dict ":"
    custom<SelectTypes>(type($pred), type($on_true), type($on_false), type($result))
))]
pub struct Select {
    pred: Operand<Tensor<I1>>,
    on_true: Operand<Tensor>,
    on_false: Operand<Tensor>,
    result: OpResult<Tensor>,
}

impl InferResults for Select {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        let ty = merged_type(ir, &[self.on_true(ir), self.on_false(ir)])?;
        check_scalar_or_like(ir, "`pred`", self.pred(ir), ty).map(|()| vec![ty])
    }
}

/// Moves each element into the range from `min` to `max`, each of which can be a scalar.
#[op(like = Computation, infer, format(
    $min "," $operand "," $max attr-dict ":" custom<SameTypes>(type($min), type($operand), type($max), type($result))
))]
pub struct Clamp {
    min: Operand<Tensor>,
    operand: Operand<Tensor>,
    max: Operand<Tensor>,
    result: OpResult<Tensor>,
}

impl InferResults for Clamp {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        let ty = self.operand(ir).ty(ir);
        check_same_element(ir, "the operands", self.operands(ir))?;
        check_scalar_or_like(ir, "`min`", self.min(ir), ty)?;
        check_scalar_or_like(ir, "`max`", self.max(ir), ty).map(|()| vec![ty])
    }
}

fn check_scalar_or_like(ir: &Ir, name: &str, value: Value, ty: Type) -> Result {
    let shape = Shape::of(ir, value);
    if shape.is_empty() { Ok(()) } else { check_shape(name, &shape, &Shape::of_type(ir, ty)) }
}

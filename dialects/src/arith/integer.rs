//! Arithmetic on integers.

use regiolect::Scalar;
use regiolect::prelude::*;

use super::{Arith, Overflow};

#[op_shape(dialect = Arith, traits(NoMemoryEffect, Elementwise), fold, format(
    $lhs "," $rhs attr-dict ":" type($result)
))]
struct Binary<T: IntegerLike> {
    lhs: Operand<T>,
    rhs: Operand<T>,
    result: OpResult<T>,
}

#[op_shape(like = Binary, traits(Pure), format($lhs "," $rhs ("overflow" "" $overflow^)? attr-dict ":" type($result)))]
struct Wrapping {
    #[field(name = "overflowFlags", default)]
    overflow: Attr<Overflow>,
}

#[op_shape(like = Binary, format($lhs "," $rhs ("exact" $is_exact^)? attr-dict ":" type($result)))]
struct Rounding {
    /// Promises that nothing is rounded away. If something is, the result is poison.
    #[field(name = "isExact")]
    is_exact: Flag,
}

#[op_shape(dialect = Arith, traits(Pure, Commutative, Elementwise), fold, format(
    $lhs "," $rhs attr-dict ":" type($lhs)
))]
struct WideProduct<T: IntegerLike> {
    lhs: Operand<T>,
    rhs: Operand<T>,
    low: OpResult<T>,
    high: OpResult<T>,
}

/// Adds two integers, wrapping around.
#[op(like = Wrapping, name = "addi", traits(Commutative))]
pub struct AddI;

/// Subtracts `rhs` from `lhs`, wrapping around.
#[op(like = Wrapping, name = "subi")]
pub struct SubI;

/// Multiplies two integers, and keeps the low bits.
#[op(like = Wrapping, name = "muli", traits(Commutative))]
pub struct MulI;

/// Shifts `lhs` left by `rhs` bits. Shifting by the width or more gives poison.
#[op(like = Wrapping, name = "shli")]
pub struct ShLI;

/// Shifts `lhs` right by `rhs` bits, copying the sign bit in.
#[op(like = Rounding, name = "shrsi", traits(Pure))]
pub struct ShRSI;

/// Shifts `lhs` right by `rhs` bits, filling with zeros.
#[op(like = Rounding, name = "shrui", traits(Pure))]
pub struct ShRUI;

/// Divides signed integers, rounding toward zero.
#[op(like = Rounding, name = "divsi", speculation = has_safe_signed_divisor)]
pub struct DivSI;

/// Divides unsigned integers, rounding down.
#[op(like = Rounding, name = "divui", speculation = has_safe_divisor)]
pub struct DivUI;

/// Divides signed integers, rounding up.
#[op(like = Binary, name = "ceildivsi", speculation = has_safe_signed_divisor)]
pub struct CeilDivSI;

/// Divides unsigned integers, rounding up.
#[op(like = Binary, name = "ceildivui", speculation = has_safe_divisor)]
pub struct CeilDivUI;

/// Divides signed integers, rounding down.
#[op(like = Binary, name = "floordivsi", speculation = has_safe_signed_divisor)]
pub struct FloorDivSI;

/// The remainder of a signed division; it has the sign of `lhs`.
#[op(like = Binary, name = "remsi", speculation = has_safe_signed_divisor)]
pub struct RemSI;

/// The remainder of an unsigned division.
#[op(like = Binary, name = "remui", speculation = has_safe_divisor)]
pub struct RemUI;

/// The bits that are set in both operands.
#[op(like = Binary, name = "andi", traits(Pure, Commutative, Idempotent))]
pub struct AndI;

/// The bits that are set in either operand.
#[op(like = Binary, name = "ori", traits(Pure, Commutative, Idempotent))]
pub struct OrI;

/// The bits that are set in exactly one operand.
#[op(like = Binary, name = "xori", traits(Pure, Commutative))]
pub struct XOrI;

/// The larger of two signed integers.
#[op(like = Binary, name = "maxsi", traits(Pure, Commutative))]
pub struct MaxSI;

/// The larger of two unsigned integers.
#[op(like = Binary, name = "maxui", traits(Pure, Commutative))]
pub struct MaxUI;

/// The smaller of two signed integers.
#[op(like = Binary, name = "minsi", traits(Pure, Commutative))]
pub struct MinSI;

/// The smaller of two unsigned integers.
#[op(like = Binary, name = "minui", traits(Pure, Commutative))]
pub struct MinUI;

/// Multiplies signed integers, and gives both halves of the product.
#[op(like = WideProduct, name = "mulsi_extended")]
pub struct MulSIExtended;

/// Multiplies unsigned integers, and gives both halves of the product.
#[op(like = WideProduct, name = "mului_extended")]
pub struct MulUIExtended;

/// Adds unsigned integers, and says whether the sum wrapped around.
#[op(dialect = Arith, name = "addui_extended", traits(Pure, Commutative, Elementwise), fold, format(
    $lhs "," $rhs attr-dict ":" type($sum) "," type($overflow)
))]
pub struct AddUIExtended<T: IntegerLike> {
    lhs: Operand<T>,
    rhs: Operand<T>,
    sum: OpResult<T>,
    overflow: OpResult<WithElement<T, I1>>,
}

fn constant_divisor(op: Op, ir: &Ir) -> Option<regiolect::Int> {
    if let Scalar::Int(divisor) = op.operands(ir)[1].constant(ir)?.as_splat(ir)? { Some(divisor) } else { None }
}

/// Dividing by zero is undefined.
fn has_safe_divisor(op: Op, ir: &Ir) -> bool {
    constant_divisor(op, ir).is_some_and(|divisor| !divisor.is_zero())
}

/// So is dividing the smallest signed integer by -1.
fn has_safe_signed_divisor(op: Op, ir: &Ir) -> bool {
    constant_divisor(op, ir).is_some_and(|divisor| !matches!(divisor.to_i64(), Some(0 | -1)))
}

//! Arithmetic on floats.

use regiolect::prelude::*;

use super::{Arith, FastMath};

#[op_shape(dialect = Arith, traits(Pure, Elementwise), fold, format(
    $lhs "," $rhs ("fastmath" "" $fastmath^)? attr-dict ":" type($result)
))]
struct Binary<T: FloatLike> {
    lhs: Operand<T>,
    rhs: Operand<T>,
    result: OpResult<T>,
    #[field(default)]
    fastmath: Attr<FastMath>,
}

/// Adds two floats.
#[op(like = Binary, name = "addf", traits(Commutative))]
pub struct AddF;

/// Subtracts `rhs` from `lhs`.
#[op(like = Binary, name = "subf")]
pub struct SubF;

/// Multiplies two floats.
#[op(like = Binary, name = "mulf", traits(Commutative))]
pub struct MulF;

/// Divides `lhs` by `rhs`.
#[op(like = Binary, name = "divf")]
pub struct DivF;

/// The remainder of dividing `lhs` by `rhs`; it has the sign of `lhs`.
#[op(like = Binary, name = "remf")]
pub struct RemF;

/// The larger of two floats, with -0 below +0; NaN if either is.
#[op(like = Binary, name = "maximumf", traits(Commutative))]
pub struct MaximumF;

/// The smaller of two floats, with -0 below +0; NaN if either is.
#[op(like = Binary, name = "minimumf", traits(Commutative))]
pub struct MinimumF;

/// The larger of two floats; if one is NaN, the other.
#[op(like = Binary, name = "maxnumf", traits(Commutative))]
pub struct MaxNumF;

/// The smaller of two floats; if one is NaN, the other.
#[op(like = Binary, name = "minnumf", traits(Commutative))]
pub struct MinNumF;

/// Flips the sign of a float.
#[op(dialect = Arith, name = "negf", traits(Pure, Elementwise, Involution), fold, format(
    $operand ("fastmath" "" $fastmath^)? attr-dict ":" type($result)
))]
pub struct NegF<T: FloatLike> {
    operand: Operand<T>,
    result: OpResult<T>,
    #[field(default)]
    fastmath: Attr<FastMath>,
}

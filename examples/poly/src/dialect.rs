//! The type and the ops.

use regiolect::prelude::*;

/// Polynomials over 32-bit integers, whose arithmetic wraps around.
#[derive(Dialect)]
#[dialect(constants = crate::simplify::materialize)]
pub struct Poly;

/// A polynomial of at most this degree: `!poly.poly<2>`.
#[derive(Type)]
#[ty(dialect = Poly, name = "poly", format("<" $degree ">"))]
pub struct Polynomial {
    /// The highest power that it can have.
    pub degree: u16,
}

/// How many coefficients a value of the polynomial type `ty` has.
pub(crate) fn size(context: &Context, ty: Type) -> usize {
    ty.get::<Polynomial>(context).map_or(0, |polynomial| usize::from(polynomial.degree) + 1)
}

/// Gives the polynomial with these coefficients, the constant term first.
#[op(dialect = Poly, traits(Pure, ConstantLike), verify, format($coefficients attr-dict ":" qualified(type($result))))]
pub struct Constant {
    coefficients: Attr<[i32]>,
    result: OpResult<Polynomial>,
}

impl Verify for Constant {
    fn verify(self, ir: &Verifier) -> Result {
        let (count, size) = (self.coefficients(ir).len(), size(ir, self.result(ir).ty(ir)));
        ensure!(count <= size, "has {count} coefficients, too many for degree {}", size - 1);
        Ok(())
    }
}

#[op_shape(dialect = Poly, traits(Pure, Commutative), fold, format(
    $lhs "," $rhs attr-dict ":" qualified(type($result))
))]
struct Binary<T: Polynomial> {
    lhs: Operand<T>,
    rhs: Operand<T>,
    result: OpResult<T>,
}

/// Adds two polynomials.
#[op(like = Binary)]
pub struct Add;

/// Multiplies two polynomials, and drops the terms that the type cannot hold.
#[op(like = Binary)]
pub struct Mul;

/// Evaluates a polynomial at a point; with a modulus, gives the remainder of that, read as unsigned.
#[op(dialect = Poly, traits(Pure), fold, format(
    $input "at" $point ("mod" $modulus^)? attr-dict ":" qualified(type($input))
))]
pub struct Eval {
    input: Operand<Polynomial>,
    point: Operand<I32>,
    modulus: Option<Attr<Bounded<i32, 2>>>,
    value: OpResult<I32>,
}

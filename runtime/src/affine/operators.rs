//! Arithmetic on expressions. The left operand is an expression or a reference to one; the right may also be an `i64`.

use std::ops::{Add, Mul, Neg, Rem, Sub};

use super::{AffineExpr, AffineOp};

impl AffineExpr {
    /// Divides and rounds down: `self floordiv divisor`.
    pub fn floor_div(&self, divisor: impl Into<AffineExpr>) -> Self {
        Self::binary(AffineOp::FloorDiv, self, &divisor.into())
    }

    /// Divides and rounds up: `self ceildiv divisor`.
    pub fn ceil_div(&self, divisor: impl Into<AffineExpr>) -> Self {
        Self::binary(AffineOp::CeilDiv, self, &divisor.into())
    }
}

impl From<i64> for AffineExpr {
    fn from(value: i64) -> Self {
        Self::constant(value)
    }
}

impl From<&AffineExpr> for AffineExpr {
    fn from(expr: &AffineExpr) -> Self {
        expr.clone()
    }
}

macro_rules! binary_operator {
    ($operator:ident, $method:ident, $build:expr) => {
        impl<Rhs: Into<AffineExpr>> $operator<Rhs> for &AffineExpr {
            type Output = AffineExpr;

            fn $method(self, rhs: Rhs) -> AffineExpr {
                $build(self, &rhs.into())
            }
        }

        impl<Rhs: Into<AffineExpr>> $operator<Rhs> for AffineExpr {
            type Output = AffineExpr;

            fn $method(self, rhs: Rhs) -> AffineExpr {
                (&self).$method(rhs)
            }
        }
    };
}

binary_operator!(Add, add, |lhs, rhs| AffineExpr::binary(AffineOp::Add, lhs, rhs));
binary_operator!(Mul, mul, |lhs, rhs| AffineExpr::binary(AffineOp::Mul, lhs, rhs));
binary_operator!(Rem, rem, |lhs, rhs| AffineExpr::binary(AffineOp::Mod, lhs, rhs));
binary_operator!(Sub, sub, difference);

fn difference(lhs: &AffineExpr, rhs: &AffineExpr) -> AffineExpr {
    lhs + -rhs
}

impl Neg for &AffineExpr {
    type Output = AffineExpr;

    fn neg(self) -> AffineExpr {
        self * -1
    }
}

impl Neg for AffineExpr {
    type Output = AffineExpr;

    fn neg(self) -> AffineExpr {
        -&self
    }
}

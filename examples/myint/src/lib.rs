//! The smallest dialect: two ops on 32-bit integers.

use regiolect::prelude::*;

/// Arithmetic on 32-bit integers.
#[derive(Dialect)]
#[dialect(name = "myint")]
pub struct MyInt;

/// Gives a fixed number.
#[op(dialect = MyInt, traits(Pure, ConstantLike), format($value attr-dict))]
pub struct Constant {
    value: Attr<i32>,
    cst: OpResult<I32>,
}

/// Adds two numbers.
#[op(dialect = MyInt, traits(Pure, Commutative), format($lhs "," $rhs attr-dict))]
pub struct Add {
    lhs: Operand<I32>,
    rhs: Operand<I32>,
    res: OpResult<I32>,
}

//! The enums and flags of `arith`.

use regiolect::prelude::*;

use super::Arith;

/// What an optimiser may assume of a float op.
#[flags(dialect = Arith, name = "fastmath", separator = ",")]
pub enum FastMath {
    /// Operations can be regrouped.
    Reassoc,
    /// No operand or result is NaN.
    #[attr(name = "nnan")]
    NoNaNs,
    /// No operand or result is infinite.
    #[attr(name = "ninf")]
    NoInfinities,
    /// The sign of zero does not matter.
    #[attr(name = "nsz")]
    NoSignedZeros,
    /// A division can become a product with the reciprocal.
    #[attr(name = "arcp")]
    AllowReciprocal,
    /// Operations can fuse, skipping a rounding.
    Contract,
    /// Functions can be approximated.
    #[attr(name = "afn")]
    ApproximateFunctions,
    /// All of the others.
    Fast = Reassoc | NoNaNs | NoInfinities | NoSignedZeros | AllowReciprocal | Contract | ApproximateFunctions,
}

/// The ways in which an integer op is promised not to wrap. If it does, its result is poison.
#[flags(dialect = Arith)]
pub enum Overflow {
    /// Not when the operands are read as signed.
    Nsw,
    /// Not when the operands are read as unsigned.
    Nuw,
}

/// Which neighbour a float becomes when it cannot be held exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Attribute)]
#[attr(storage = i32)]
pub enum RoundingMode {
    /// The closer one; in a tie, the one whose last bit is 0.
    ToNearestEven,
    /// The lower one.
    Downward,
    /// The higher one.
    Upward,
    /// The one closer to zero.
    TowardZero,
    /// The closer one; in a tie, the one further from zero.
    ToNearestAway,
}

/// A comparison of integers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Attribute)]
pub enum CmpIPredicate {
    /// Equal.
    Eq,
    /// Not equal.
    Ne,
    /// Less, as signed.
    Slt,
    /// Less or equal, as signed.
    Sle,
    /// Greater, as signed.
    Sgt,
    /// Greater or equal, as signed.
    Sge,
    /// Less, as unsigned.
    Ult,
    /// Less or equal, as unsigned.
    Ule,
    /// Greater, as unsigned.
    Ugt,
    /// Greater or equal, as unsigned.
    Uge,
}

/// A comparison of floats. If either is NaN, the ordered ones (`o`) are false and the unordered ones (`u`) are true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Attribute)]
pub enum CmpFPredicate {
    /// Never.
    False,
    /// Ordered and equal.
    Oeq,
    /// Ordered and greater.
    Ogt,
    /// Ordered, and greater or equal.
    Oge,
    /// Ordered and less.
    Olt,
    /// Ordered, and less or equal.
    Ole,
    /// Ordered and not equal.
    One,
    /// Neither is NaN.
    Ord,
    /// Unordered or equal.
    Ueq,
    /// Unordered or greater.
    Ugt,
    /// Unordered, greater or equal.
    Uge,
    /// Unordered or less.
    Ult,
    /// Unordered, less or equal.
    Ule,
    /// Unordered or not equal.
    Une,
    /// Either is NaN.
    Uno,
    /// Always.
    True,
}

/// How an atomic update or a parallel reduction combines two values. Each case is the `arith` op of that name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Attribute)]
#[allow(missing_docs)]
pub enum AtomicRmwKind {
    Addf,
    Addi,
    Andi,
    /// The new value replaces the old.
    Assign,
    Maximumf,
    Maxnumf,
    Maxs,
    Maxu,
    Minimumf,
    Minnumf,
    Mins,
    Minu,
    Mulf,
    Muli,
    Ori,
    Xori,
}

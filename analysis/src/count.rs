//! Numbers that may be unknown.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul};

/// An amount, or the least that it can be. In JSON it is a number if it is exact, and else `null`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    /// The part that is known.
    pub at_least: u128,
    /// Whether that is all.
    pub is_exact: bool,
}

impl Count {
    /// Exactly none.
    pub const ZERO: Self = Self { at_least: 0, is_exact: true };
    /// Exactly one.
    pub const ONE: Self = Self { at_least: 1, is_exact: true };
    /// Any amount.
    pub const UNKNOWN: Self = Self { at_least: 0, is_exact: false };

    /// The amount, if it is known.
    pub fn exact(self) -> Option<u128> {
        self.is_exact.then_some(self.at_least)
    }

    /// One of the two, whichever it is.
    pub fn either(self, other: Self) -> Self {
        Self { at_least: self.at_least.min(other.at_least), is_exact: self.is_exact && self == other }
    }

    fn combine(self, other: Self, combine: fn(u128, u128) -> Option<u128>) -> Self {
        let combined = combine(self.at_least, other.at_least);
        Self {
            at_least: combined.unwrap_or(u128::MAX),
            is_exact: self.is_exact && other.is_exact && combined.is_some(),
        }
    }
}

impl Default for Count {
    fn default() -> Self {
        Self::ZERO
    }
}

impl From<u128> for Count {
    fn from(at_least: u128) -> Self {
        Self { at_least, is_exact: true }
    }
}

impl From<Option<u128>> for Count {
    fn from(amount: Option<u128>) -> Self {
        amount.map_or(Self::UNKNOWN, Self::from)
    }
}

impl Add for Count {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.combine(other, u128::checked_add)
    }
}

impl AddAssign for Count {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Count {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        if self == Self::ZERO || other == Self::ZERO { Self::ZERO } else { self.combine(other, u128::checked_mul) }
    }
}

impl Sum for Count {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self { at_least, is_exact: true } => at_least.fmt(f),
            Self::UNKNOWN => f.pad("unknown"),
            Self { at_least, .. } => f.pad(&format!("unknown (at least {at_least})")),
        }
    }
}

impl serde::Serialize for Count {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.exact().serialize(serializer)
    }
}

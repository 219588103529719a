//! Subscripts and sizes.

use std::fmt;
use std::ops::{Add, Div, Mul, Neg, Rem, Sub};

/// An integer expression over named dimensions and symbols: a subscript such as `2 * m - 1`, or a size such as `M`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Affine {
    /// The counter of a loop.
    Dim(String),
    /// A size, or a number that an index attribute gives.
    Symbol(String),
    /// An integer.
    Constant(i64),
    /// An operator with its left and right operands.
    Binary(AffineOperator, Box<Affine>, Box<Affine>),
}

/// What combines two [`Affine`] expressions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AffineOperator {
    /// `a + b`.
    Add,
    /// `a - b`.
    Sub,
    /// `a * b`.
    Mul,
    /// `a % b`, which is never negative.
    Mod,
    /// `a / b`, which rounds down.
    FloorDiv,
    /// `a ceildiv b`, which rounds up.
    CeilDiv,
}

impl AffineOperator {
    pub(super) fn spelling(self) -> &'static str {
        ["+", "-", "*", "%", "/", "ceildiv"][self as usize]
    }
}

/// Dimensions of these names: `let [m, n] = dims(["m", "n"])`.
pub fn dims<const N: usize>(names: [&str; N]) -> [Affine; N] {
    names.map(|name| Affine::Dim(name.into()))
}

/// Symbols of these names.
pub fn symbols<const N: usize>(names: [&str; N]) -> [Affine; N] {
    names.map(|name| Affine::Symbol(name.into()))
}

impl Affine {
    /// `self operator rhs`.
    pub fn combine(&self, operator: AffineOperator, rhs: impl Into<Self>) -> Self {
        Self::Binary(operator, Box::new(self.clone()), Box::new(rhs.into()))
    }

    /// Calls `visit` on the expression, and then on each part of it from left to right.
    pub fn visit<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        if let Self::Binary(_, lhs, rhs) = self {
            lhs.visit(visit);
            rhs.visit(visit);
        }
    }

    /// The dimension that it is, if it is nothing more.
    pub fn as_dim(&self) -> Option<&str> {
        if let Self::Dim(name) = self { Some(name) } else { None }
    }

    /// The symbol that it is, if it is nothing more.
    pub fn as_symbol(&self) -> Option<&str> {
        if let Self::Symbol(name) = self { Some(name) } else { None }
    }

    /// The dimensions in it, from left to right.
    pub fn dims(&self) -> Vec<&str> {
        self.leaves(Self::as_dim)
    }

    /// The symbols in it, from left to right.
    pub fn symbols(&self) -> Vec<&str> {
        self.leaves(Self::as_symbol)
    }

    fn leaves(&self, name: fn(&Self) -> Option<&str>) -> Vec<&str> {
        let mut names = Vec::new();
        self.visit(&mut |part| names.extend(name(part)));
        names
    }

    pub(super) fn list(items: impl IntoIterator<Item = impl Into<Self>>) -> Vec<Self> {
        items.into_iter().map(Into::into).collect()
    }
}

impl fmt::Display for Affine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let operand = |it: &Self| if matches!(it, Self::Binary(..)) { format!("({it})") } else { it.to_string() };
        match self {
            Self::Dim(name) | Self::Symbol(name) => f.write_str(name),
            Self::Constant(value) => write!(f, "{value}"),
            Self::Binary(AffineOperator::Add, lhs, rhs) => write!(f, "{lhs} + {rhs}"),
            Self::Binary(operator, lhs, rhs) => write!(f, "{} {} {}", operand(lhs), operator.spelling(), operand(rhs)),
        }
    }
}

impl From<i64> for Affine {
    fn from(value: i64) -> Self {
        Self::Constant(value)
    }
}

impl From<&Affine> for Affine {
    fn from(value: &Affine) -> Self {
        value.clone()
    }
}

macro_rules! operators {
    ($($name:ident $method:ident $operator:ident;)*) => {$(
        operators!(@one $name $method $operator, Affine);
        operators!(@one $name $method $operator, &Affine);
    )*};
    (@one $name:ident $method:ident $operator:ident, $affine:ty) => {
        impl<Rhs: Into<Affine>> $name<Rhs> for $affine {
            type Output = Affine;

            fn $method(self, rhs: Rhs) -> Affine {
                self.combine(AffineOperator::$operator, rhs)
            }
        }

        impl $name<$affine> for i64 {
            type Output = Affine;

            fn $method(self, rhs: $affine) -> Affine {
                Affine::Constant(self).combine(AffineOperator::$operator, rhs)
            }
        }
    };
}

operators! { Add add Add; Sub sub Sub; Mul mul Mul; Rem rem Mod; Div div FloorDiv; }

impl Neg for Affine {
    type Output = Affine;

    fn neg(self) -> Affine {
        self * -1
    }
}

//! The right side of an assignment.

use std::ops::{Add, Div, Mul, Neg, Sub};

use super::{Affine, BinaryFn, Function, UnaryFn};

/// The name of an element type. `I32`, `I64`, `F32` and `F64` are those types; an operand binds any other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypeVar(pub String);

impl TypeVar {
    /// Whether it is one type, whatever the operands are.
    pub fn is_fixed(&self) -> bool {
        ["I32", "I64", "F32", "F64"].contains(&&*self.0)
    }
}

impl From<&str> for TypeVar {
    fn from(name: &str) -> Self {
        Self(name.into())
    }
}

/// A number in an expression.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Constant {
    /// An `I64`.
    Integer(i64),
    /// An `F64`.
    Float(f64),
}

impl From<i64> for Constant {
    fn from(value: i64) -> Self {
        Self::Integer(value)
    }
}

impl From<f64> for Constant {
    fn from(value: f64) -> Self {
        Self::Float(value)
    }
}

/// One element of a tensor: `A[m, k]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TensorUse {
    /// The name of the operand.
    pub tensor: String,
    /// One for each of its dimensions.
    pub subscripts: Vec<Affine>,
}

/// A reduction, before it has its value: `max_signed[kh, kw]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReduceUse {
    /// What combines the output so far with the next value.
    pub function: Function,
    /// What it runs over; with `None`, every dimension that the output lacks.
    pub dims: Option<Vec<Affine>>,
}

impl ReduceUse {
    /// The reduction of `value`.
    pub fn of(self, value: impl Into<Expr>) -> Expr {
        Expr::Reduce(self, Box::new(value.into()))
    }
}

/// What is computed for one point of the loops.
#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    /// An element of a tensor.
    Element(TensorUse),
    /// The scalar operand of this name.
    Scalar(String),
    /// A number.
    Constant(Constant),
    /// The counter of a dimension, of type `index`.
    Index(Affine),
    /// A function applied to values.
    Call {
        /// The function.
        function: Function,
        /// What a conversion converts to.
        ty: Option<TypeVar>,
        /// The values.
        arguments: Vec<Expr>,
    },
    /// The output combined with each of many values. It is always the whole right side.
    Reduce(ReduceUse, Box<Expr>),
}

/// An `I64` or `F64` that is always the same.
pub fn constant(value: impl Into<Constant>) -> Expr {
    Expr::Constant(value.into())
}

/// The counter of the dimension `dim`.
pub fn index(dim: impl Into<Affine>) -> Expr {
    Expr::Index(dim.into())
}

impl Expr {
    /// Calls `visit` on the expression, and then on each part of it from left to right.
    pub fn visit<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        match self {
            Self::Call { arguments, .. } => arguments.iter().for_each(|argument| argument.visit(visit)),
            Self::Reduce(_, value) => value.visit(visit),
            _ => {}
        }
    }

    /// What `pick` finds in its parts, each thing once, from left to right.
    fn collect<'a, T: PartialEq, Found: IntoIterator<Item = T>>(&'a self, pick: impl Fn(&'a Self) -> Found) -> Vec<T> {
        let mut found = Vec::new();
        self.visit(&mut |part| found.extend(pick(part)));
        distinct(found)
    }

    /// The elements of tensors that it reads.
    pub fn tensor_uses(&self) -> Vec<&TensorUse> {
        self.collect(|part| if let Self::Element(element) = part { Some(element) } else { None })
    }

    /// The scalar operands that it reads.
    pub fn scalar_uses(&self) -> Vec<&str> {
        self.collect(|part| if let Self::Scalar(name) = part { Some(&**name) } else { None })
    }

    /// The dimensions whose counters it reads with [`index`].
    pub fn indices(&self) -> Vec<&str> {
        self.collect(|part| if let Self::Index(dim) = part { dim.as_dim() } else { None })
    }

    /// The dimensions in its subscripts, and those whose counters it reads.
    pub fn dim_uses(&self) -> Vec<&str> {
        self.collect(|part| match part {
            Self::Element(element) => element.subscripts.iter().flat_map(Affine::dims).collect(),
            Self::Index(dim) => dim.dims(),
            _ => Vec::new(),
        })
    }
}

/// The first of each group of equal items.
pub(super) fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

impl From<TensorUse> for Expr {
    fn from(element: TensorUse) -> Self {
        Self::Element(element)
    }
}

impl From<&Expr> for Expr {
    fn from(expr: &Expr) -> Self {
        expr.clone()
    }
}

macro_rules! operators {
    ($($operand:ty),*) => {$(
        operators!(@binary $operand: Add add, Sub sub, Mul mul, Div div);

        impl Neg for $operand {
            type Output = Expr;

            fn neg(self) -> Expr {
                UnaryFn::NegF.of(self)
            }
        }
    )*};
    (@binary $operand:ty: $($name:ident $method:ident),*) => {$(
        impl<Rhs: Into<Expr>> $name<Rhs> for $operand {
            type Output = Expr;

            fn $method(self, rhs: Rhs) -> Expr {
                BinaryFn::$name.of(self, rhs)
            }
        }
    )*};
}

operators!(Expr, &Expr, TensorUse);

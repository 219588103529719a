//! Tensor comprehensions: ops that are defined by their mathematics, as in MLIR's OpDSL.
//!
//! Make a [`LinalgOpDef`] with its methods or [from text](LinalgOpDef::parse). [`check`](LinalgOpDef::check) turns it
//! into a [`Comprehension`], which knows its loops.

mod affine;
mod check;
mod definition;
mod expr;
mod functions;
mod rules;
mod scanner;
mod text;

pub use affine::{Affine, AffineOperator, dims, symbols};
pub use check::{Comprehension, Mistake, Part};
pub use definition::{
    Assignment, CANONICALIZER, CONTRACTION, CONVOLUTION, FILL, LinalgOpDef, Metadata, OperandDef, OperandKind, Tensor,
};
pub use expr::{Constant, Expr, ReduceUse, TensorUse, TypeVar, constant, index};
pub use functions::{BinaryFn, Function, FunctionKind, ReduceFn, TernaryFn, TypeFn, UnaryFn};
pub use scanner::TextMistake;

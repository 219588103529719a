//! Affine expressions, and the maps and integer sets made of them.

mod expr;
mod map;
mod operators;
mod print;
mod simplify;
#[cfg(test)]
mod tests;

pub use expr::{AffineExpr, AffineKind, AffineOp};
pub use map::{AffineConstraint, AffineMap, IntegerSet};
pub use print::AffineVariable;

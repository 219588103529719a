//! A small, complete compiler for polynomials over 32-bit integers.
//!
//! `--canonicalize` folds and simplifies them, and `--lower-poly` turns them into tensors and loops.

mod dialect;
mod lower;
mod simplify;

pub use dialect::*;
pub use lower::LowerPoly;

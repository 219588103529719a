//! The `complex` dialect.

mod number;
mod ops;

pub use number::Number;
pub use ops::*;
use regiolect::prelude::*;

/// Arithmetic and functions on complex numbers.
#[derive(Dialect)]
pub struct Complex;

//! The `arith` dialect.

mod attributes;
mod cast;
mod compare;
mod constant;
mod float;
pub(crate) mod fold;
mod integer;

pub use attributes::*;
pub use cast::*;
pub use compare::*;
pub use constant::*;
pub use float::*;
pub use integer::*;
use regiolect::prelude::*;

/// Arithmetic on integers and floats, and on each element of vectors and tensors of them.
#[derive(Dialect)]
#[dialect(constants = materialize)]
pub struct Arith;

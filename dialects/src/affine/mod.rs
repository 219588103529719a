//! The `affine` dialect.

mod control;
mod dma;
mod fold;
mod index;
mod memory;
mod parallel;
mod repair;
mod validity;

pub use control::*;
pub use dma::*;
pub use index::*;
pub use memory::*;
pub use parallel::*;
use regiolect::prelude::*;

pub use validity::Role;

/// Loops, conditions and memory accesses whose indices are affine functions of loop counters and fixed values.
#[derive(Dialect)]
#[dialect(constants = crate::arith::materialize)]
pub struct Affine;

//! The `dmp` dialect, with the text of xDSL 0.75.

mod attributes;
mod ops;
mod passes;
mod strategy;

pub use attributes::*;
pub use ops::*;
pub use passes::*;
pub use strategy::*;

/// Distributed-memory parallelism: each rank computes a part of a grid, and gets the cells around it from the others.
#[derive(regiolect::Dialect)]
#[dialect(depends(crate::stencil::Stencil))]
pub struct Dmp;

/// The first dimension.
pub const DIM_X: usize = 0;
/// The second dimension.
pub const DIM_Y: usize = 1;
/// The third dimension.
pub const DIM_Z: usize = 2;

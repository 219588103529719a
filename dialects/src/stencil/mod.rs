//! The `stencil` dialect, with the text of xDSL 0.75.

mod apply;
mod body;
mod bounds;
mod memory;
mod passes;
mod read;
mod syntax;
mod types;

pub use apply::*;
pub use body::*;
pub use bounds::*;
pub use memory::*;
pub use passes::*;
pub use read::Read;
pub use types::*;

/// Computations that give each cell of a grid a value from the cells around it.
#[derive(regiolect::Dialect)]
pub struct Stencil;

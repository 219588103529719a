//! The `sdy` dialect.

mod collective;
mod mesh;
mod ops;
mod rule;
mod sharding;

pub use collective::*;
pub use mesh::*;
pub use ops::*;
use regiolect::prelude::*;
pub use rule::*;
pub use sharding::*;

/// Shardy: how tensors are spread over a mesh of devices.
#[derive(Dialect)]
#[dialect(lists_booleans)]
pub struct Sdy;

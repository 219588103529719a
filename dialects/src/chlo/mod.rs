//! The `chlo` dialect.

mod broadcasting;
mod elementwise;
mod structured;

pub use broadcasting::*;
pub use elementwise::*;
use regiolect::prelude::*;
pub use structured::*;

use crate::stablehlo::{StableHlo, is_compatible, shared_enums};

/// Conveniences for those who write StableHLO: special functions, broadcasting, and ops that expand to many.
#[derive(Dialect)]
#[dialect(depends(StableHlo), compatible = is_compatible, lists_booleans)]
pub struct Chlo;

shared_enums!(Chlo, $);

//! Measures the compute and communication of a program, and splits it into parts for a simulator.
//!
//! [`Stats`] and [`Split`] know ops only through the [`interfaces`], which `stablehlo`, `chlo` and `sdy` have and any
//! other dialect can implement or attach.

mod calls;
mod classify;
mod constants;
mod count;
mod dialects;
pub mod interfaces;
mod json;
mod measure;
mod split;
mod stats;
mod transfer;

pub use calls::entry_function;
pub use classify::*;
pub use constants::Constants;
pub use count::Count;
pub use measure::Costs;
pub use split::{Manifest, Part, Split, SplitOptions, Strategy};
pub use stats::Stats;
pub use transfer::{Known, NodeType, Transfer, byte_size};

#[doc(hidden)]
pub use regiolect::inventory;

//! Measures the compute and communication of a program, and splits it into parts for a simulator.
//!
//! This is the library behind `regiolect stats` and `regiolect split`. Start with [`Stats::new`] or [`Split::new`];
//! `docs/stablehlo.md` in the repository says what is counted and how parts are formed.
//!
//! Both know ops only through the [`interfaces`], which `stablehlo`, `chlo` and `sdy` have. Your own dialect can
//! implement them, and you can attach them to any other op, even one of an unknown dialect:
//!
//! ```standalone_crate
//! use regiolect::prelude::*;
//! use regiolect_analysis::interfaces::Exchange;
//! use regiolect_analysis::{Classifiers, NodeType, Split, SplitOptions, Stats, Transfer};
//!
//! attach!(op = "net.share", handle = Share, implements(Exchange));
//!
//! impl Exchange for Share {
//!     fn transfer(self, ir: &Ir) -> Option<Transfer> {
//!         Some(Transfer::collective(ir, self.op()))
//!     }
//! }
//!
//! fn main() -> Result {
//!     let mut ir = Ir::new(&Context::new());
//!     ir.allow_unregistered_dialects(true);
//!     let module = ir.parse(
//!         r#"func.func @main(%x: tensor<8xf32>) {
//!              "net.share"(%x) : (tensor<8xf32>) -> ()
//!              return
//!            }"#,
//!     )?;
//!     assert_eq!(Stats::new(&ir, module, &Classifiers::default())?.costs.bytes().exact(), Some(32));
//!     assert_eq!(Split::new(&mut ir, module, SplitOptions::default())?.parts[0].node_type, NodeType::CommColl);
//!     Ok(())
//! }
//! ```
//!
//! [`Stats`] also counts ops by class, such as [`is_dot`]. [`classifier!`] and [`Classifiers::add`] make new classes.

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
mod table;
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

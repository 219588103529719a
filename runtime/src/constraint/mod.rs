//! Constraints on types and attributes.
//!
//! A constraint is written as a Rust type, such as `TensorOf<AnyFloat>`, and stands for a rule that is plain data.
//! Name a combination with a `type` alias; for a test of your own, put [`#[constraint]`](macro@crate::constraint)
//! on a function.

mod attr_kinds;
mod attr_rule;
mod describe;
mod inference;
mod parts;
mod type_rule;
mod types;

pub use attr_kinds::*;
pub use attr_rule::AttrRule;
#[doc(hidden)]
pub use inference::is_inferable;
pub use parts::RulePart;
pub(crate) use type_rule::Solver;
pub use type_rule::{TypeClass, TypeRule};
pub use types::*;

//! Constraints: from TableGen's predicates to rules, and from rules to Rust.

mod attribute;
mod function;
mod leaves;
mod predicate;
mod rule;
mod spell;

pub use function::Function;
pub use leaves::builtin_class;
pub use rule::{Rule, Subject};

//! The rules that a definition must follow, on plain data. This crate is internal: depend on `regiolect` instead.
//!
//! The macros check a definition here at compile time and put spans on the mistakes; the runtime compiles formats
//! from the same grammar. Each rule is written once.

pub mod docs;
mod field;
pub mod format;
mod mistake;
mod names;
#[cfg(feature = "opdsl")]
pub mod opdsl;
mod traits;

pub use field::{
    Arity, FieldKind, FieldOutline, Grouping, MAX_FIELDS, MAX_TYPE_VARIABLES, RESERVED_FIELD_NAMES, check_fields,
};
pub use mistake::{Mistake, Site, did_you_mean};
pub use names::{check_dialect_name, check_mnemonic, is_bare_identifier, is_identifier_tail, snake_case};
pub use traits::{check_hook, check_traits};

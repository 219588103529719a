//! The `irdl` dialect.

mod constraints;
mod definitions;
mod lists;

pub use constraints::*;
pub use definitions::*;
pub use lists::*;
use regiolect::prelude::*;

/// Definitions of dialects, as IR.
#[derive(Dialect)]
pub struct Irdl;

/// The type of a constraint, which stands for the one attribute or type that first satisfies it.
#[derive(Type)]
#[ty(dialect = Irdl, name = "attribute")]
pub struct Constraint;

/// The type of a constraint on a region.
#[derive(Type)]
#[ty(dialect = Irdl, name = "region")]
pub struct RegionConstraint;

/// Checks the name of a definition, or of one of its parts.
pub fn check_name(name: &str) -> Result {
    let is_allowed = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'_';
    ensure!(
        !name.is_empty() && name.bytes().all(is_allowed) && !name.starts_with('_') && !name.contains("__"),
        "cannot have the name {name:?}: use lowercase letters and digits, with single underscores after the first"
    );
    Ok(())
}

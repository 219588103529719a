//! Pieces of syntax that recur in MLIR's dialects, for `custom<..>` in any format.

mod function;

pub use function::{Signature, SymbolVisibility};

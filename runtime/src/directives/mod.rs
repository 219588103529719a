//! Pieces of syntax that recur in MLIR's dialects, for `custom<..>` in any format.

mod function;
mod index_list;

pub use function::{Signature, SymbolVisibility};
pub use index_list::{DynamicIndexList, IndexList, ParenthesizedIndexList};

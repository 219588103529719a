//! Pieces of syntax that recur in MLIR's dialects, for `custom<..>` in any format.

mod control_flow;
mod function;
mod index_list;

pub use control_flow::{Assignments, Destination, InductionVariable, InductionVariables, ResultTypeList, ResultTypes};
pub use function::{Signature, SymbolVisibility};
pub use index_list::{DynamicIndexList, IndexList, ParenthesizedIndexList};

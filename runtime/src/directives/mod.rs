//! Pieces of syntax that recur in MLIR's dialects, for `custom<..>` in any format.

mod affine;
mod control_flow;
mod function;
mod index_list;
mod prefetch;
mod verbatim;

pub use affine::{AffineBound, AffineInputs, AffineSubscripts, AppliedMap, LowerBound, MapInputs, UpperBound};
pub use control_flow::{
    Assignments, Destination, InductionVariable, InductionVariables, ResultTypeList, ResultTypes, WithTerminator,
};
pub use function::{Signature, SymbolVisibility};
pub use index_list::{DynamicIndexList, IndexList, ParenthesizedIndexList};
pub use prefetch::{InstrOrData, ReadOrWrite};
pub use verbatim::Verbatim;

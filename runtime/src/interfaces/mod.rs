//! Interfaces that dialects share, so that generic code can work on ops that it does not know.

mod control_flow;
mod destination;
mod encoding;
mod function;
mod sizes;
mod view;

pub use control_flow::{
    AnyBranchLike, AnyLoopLike, AnyParallelCombining, AnyRegionBranch, AnyRegionExit, BranchLike, FlowPoint,
    InParallelTerminator, LoopLike, ParallelCombining, RegionBranch, RegionExit, ValidBranch, ValidRegionBranch,
    check_forwarded, exit_operands,
};
pub use destination::{AnyDestinationStyle, DestinationStyle, ValidDestinations};
pub use encoding::TensorEncoding;
pub use function::{
    AnyCallLike, AnyFunctionLike, CallLike, Callee, FunctionLike, ValidFunction, check_call, check_return,
    check_symbol_call,
};
pub use sizes::{AnyDimLike, AnyKnownSizes, DimLike, KnownSizes, SizeSource};
pub use view::{AnySliceLike, AnyViewLike, Slice, SliceLike, ViewLike};

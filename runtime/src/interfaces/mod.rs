//! Interfaces that dialects share, so that generic code can work on ops that it does not know.

mod control_flow;
mod destination;
mod encoding;
mod function;
mod loops;
mod sizes;
mod view;

pub use control_flow::{
    AnyBranchLike, AnyRegionBranch, AnyRegionExit, BranchLike, FlowPoint, RegionBranch, RegionExit, ValidBranch,
    ValidRegionBranch, check_forwarded, exit_operands,
};
pub use destination::{AnyDestinationStyle, DestinationStyle, ValidDestinations};
pub use encoding::TensorEncoding;
pub use function::{
    AnyCallLike, AnyFunctionLike, CallLike, Callee, FunctionLike, ValidFunction, check_call, check_return,
    check_symbol_call,
};
pub use loops::{AnyLoopLike, AnyParallelCombining, InParallelTerminator, LoopLike, ParallelCombining};
pub use sizes::{AnyDimLike, AnyKnownSizes, DimLike, KnownSizes, SizeSource};
pub use view::{AnySliceLike, AnyViewLike, Slice, SliceLike, ViewLike};

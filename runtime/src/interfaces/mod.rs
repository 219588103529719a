//! Interfaces that dialects share, so that generic code can work on ops that it does not know.

mod function;

pub use function::{
    AnyCallLike, AnyFunctionLike, CallLike, Callee, FunctionLike, ValidFunction, check_call, check_return,
};

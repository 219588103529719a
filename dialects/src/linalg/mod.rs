//! The `linalg` dialect, and [`comprehensions!`], which defines ops like its named ones in any dialect.

mod attributes;
mod basic;
mod composite;
mod contraction;
mod elementwise;
pub mod engine;
mod generic;
mod lower;
mod named;
mod pack;
mod recipe;
mod scalar;
mod structured;
mod syntax;
mod validity;

pub use attributes::*;
pub use basic::*;
pub use composite::*;
pub use contraction::*;
pub use elementwise::*;
pub use generic::*;
pub use lower::*;
pub use named::*;
pub use pack::*;
pub use recipe::{AnyHasRecipe, HasRecipe, ImpliedBody, Node, Recipe};
use regiolect::prelude::*;
pub use structured::{AnyStructured, LoopNest, Structured};
pub use validity::{ValidLoops, ValidStructure};

#[doc(inline)]
pub use crate::__linalg_comprehensions as comprehensions;

/// Loop nests over tensors and memrefs, stated by which element each iteration reads and writes.
#[derive(Dialect)]
#[dialect(constants = crate::arith::materialize)]
pub struct Linalg;

/// Defines ops by their mathematics. Each gets a handle, a builder, a verifier, a syntax and a body.
///
/// ```standalone_crate
/// use regiolect::prelude::*;
/// use regiolect_dialects::linalg::comprehensions;
///
/// #[derive(Dialect)]
/// pub struct Demo;
///
/// comprehensions! {
///     dialect = Demo;
///
///     /// The greatest element of each row.
///     pub fn row_max(A: T[M, N]) -> O: U[M] {
///         O[m] = max_signed[n](cast(U, A[m, n]));
///     }
/// }
/// # fn main() {}
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __linalg_comprehensions {
    ($($definitions:tt)*) => { ::regiolect::__comprehensions! { ($crate::linalg) $($definitions)* } };
}

/// Says that the second operand field of each of these ops holds what it writes into.
macro_rules! writes_second_field {
    ($($op:ty),*) => {$(
        impl regiolect::interfaces::DestinationStyle for $op {
            fn init_positions(self, ir: &Ir) -> std::ops::Range<usize> {
                self.op().operand_range(ir, OperandSlot(1))
            }
        }
    )*};
}

use writes_second_field;

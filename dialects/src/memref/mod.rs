//! The `memref` dialect.

mod access;
mod allocate;
mod atomic;
mod cast;
mod dma;
mod fold;
mod global;
mod layout;
mod query;
mod reshape;
mod scope;
mod view;

pub use access::*;
pub use allocate::*;
pub use atomic::*;
pub use cast::*;
pub use dma::*;
pub use global::*;
use layout::*;
pub use query::*;
use regiolect::prelude::*;
pub use reshape::*;
pub use scope::*;
pub use view::*;

/// Allocating, reading, writing and viewing memory.
#[derive(Dialect)]
#[dialect(name = "memref", constants = crate::arith::materialize)]
pub struct MemRef;

type RankedMemRef = Ranked<AnyMemRef>;
type StridedMemRef = AllOf<(RankedMemRef, Strided)>;
type Alignment = Where<i64, PowerOfTwo>;

#[constraint("a power of two")]
fn power_of_two(context: &Context, value: Attribute) -> bool {
    value.as_i64(context).is_some_and(|value| value > 0 && value.count_ones() == 1)
}

//! The `tensor` dialect.

mod concat;
mod create;
mod element;
mod fold;
mod gather;
mod generate;
mod reshape;
mod slice;

pub use concat::*;
pub use create::*;
pub use element::*;
pub use gather::*;
pub use generate::*;
use regiolect::prelude::*;
pub use reshape::*;
pub use slice::*;

/// Making, reading and rearranging tensors. A tensor is a value: an op gives a new one and leaves its operands alone.
#[derive(Dialect)]
#[dialect(constants = crate::arith::materialize)]
pub struct Tensor;

type RankedTensor = Ranked<AnyTensor>;

/// The type of the tensor `like`, with another shape.
fn with_shape(ir: &Ir, like: Value, shape: Vec<i64>) -> Type {
    let encoding = like.ty(ir).get::<TensorType>(ir).and_then(|tensor| tensor.encoding);
    ir.ty(TensorType { encoding, ..TensorType::new(shape, like.ty(ir).element(ir)) })
}

//! Joining tensors.

use regiolect::dynamic_sum;
use regiolect::prelude::*;

use super::{RankedTensor, Tensor};
use crate::shaped::*;

/// Tensors laid one after the other along a dimension.
#[op(dialect = Tensor, traits(Pure), verify, fold, format(
    "dim" "(" $dim ")" $inputs attr-dict ":" functional-type(operands, results)
))]
pub struct Concat<T: RankedTensor> {
    dim: Attr<i64>,
    inputs: Vec<Operand<AllOf<(RankedTensor, SameElement<T>)>>>,
    #[field(hint = "concat")]
    result: OpResult<T>,
}

impl Concat {
    /// Builds the op and infers its type, or says why the inputs do not fit together.
    #[track_caller]
    pub fn of(builder: &mut Builder, dim: i64, inputs: &[Value]) -> Result<Self> {
        let shape = joined_shape(builder, dim, inputs)?;
        Self::builder(builder, dim, inputs, super::with_shape(builder, inputs[0], shape)).try_build()
    }
}

fn joined_shape(ir: &Ir, dim: i64, inputs: &[Value]) -> Result<Vec<i64>> {
    let Some((&first, rest)) = inputs.split_first() else { bail!("needs at least one input") };
    let mut joined = shape_of(ir, first).to_vec();
    let rank = joined.len();
    ensure!((0..rank as i64).contains(&dim), "cannot join tensors of rank {rank} along dimension {dim}");
    for &input in rest {
        let (ty, shape) = (input.ty(ir).display(ir), shape_of(ir, input));
        ensure!(shape.len() == rank, "inputs must all have rank {rank}, but one is '{ty}'");
        for (dimension, (total, &size)) in joined.iter_mut().zip(shape).enumerate() {
            if dimension as i64 == dim {
                *total = dynamic_sum(*total, size);
            } else {
                ensure!(
                    could_be_equal(*total, size),
                    "dimension {dimension} of '{ty}' must be {total} like the others'"
                );
                *total = size.max(*total);
            }
        }
    }
    Ok(joined)
}

impl Verify for Concat {
    fn verify(self, ir: &Verifier) -> Result {
        let (joined, result) = (joined_shape(ir, self.dim(ir), self.inputs(ir))?, self.result(ir));
        let expected = super::with_shape(ir, result, joined);
        let (must, is) = (expected.display(ir), result.ty(ir).display(ir));
        ensure!(
            result.ty(ir).has_compatible_shape(ir, expected),
            "result must be compatible with '{must}', but is '{is}'"
        );
        Ok(())
    }
}

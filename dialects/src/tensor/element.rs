//! Single elements, and questions about the shape.

use std::ops::Range;

use regiolect::interfaces::{DestinationStyle, DimLike};
use regiolect::prelude::*;

use super::{RankedTensor, Tensor};
use crate::shaped::*;

/// The element at these indices.
#[op(dialect = Tensor, traits(Pure), verify, fold, format($tensor "[" $indices "]" attr-dict ":" type($tensor)))]
pub struct Extract<T: RankedTensor> {
    tensor: Operand<T>,
    indices: Vec<Operand<Index>>,
    #[field(hint = "extracted")]
    result: OpResult<ElementOf<T>>,
}

impl Verify for Extract {
    fn verify(self, ir: &Verifier) -> Result {
        check_indices(ir, self.tensor(ir), self.indices(ir))
    }
}

/// A copy of a tensor with one element replaced.
#[op(
    dialect = Tensor,
    traits(Pure),
    implements(DestinationStyle),
    verify,
    fold,
    format($scalar "into" $dest "[" $indices "]" attr-dict ":" type($dest))
)]
pub struct Insert<T: RankedTensor> {
    scalar: Operand<ElementOf<T>>,
    dest: Operand<T>,
    indices: Vec<Operand<Index>>,
    #[field(hint = "inserted")]
    result: OpResult<T>,
}

impl DestinationStyle for Insert {
    fn init_positions(self, _: &Ir) -> Range<usize> {
        1..2
    }
}

impl Verify for Insert {
    fn verify(self, ir: &Verifier) -> Result {
        check_indices(ir, self.dest(ir), self.indices(ir))
    }
}

/// The size of one dimension. Asking for a dimension that the tensor lacks is undefined behaviour.
#[op(like = SizeQuery, dialect = Tensor, implements(DimLike), fold)]
pub struct Dim<T: AnyTensor>;

impl DimLike for Dim {}

/// The number of dimensions.
#[op(dialect = Tensor, traits(Pure), fold = fold_rank, format($tensor attr-dict ":" type($tensor)))]
pub struct Rank {
    tensor: Operand<AnyTensor>,
    #[field(hint = "rank")]
    result: OpResult<Index>,
}

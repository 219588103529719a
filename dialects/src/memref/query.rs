//! Questions about a memref that do not touch its elements.

use regiolect::interfaces::{DimLike, ViewLike};
use regiolect::prelude::*;

use super::{MemRef, StridedMemRef, view_type};
use crate::shaped::*;

/// The size of one dimension. Asking for a dimension that the memref lacks is undefined behaviour.
#[op(like = SizeQuery, dialect = MemRef, implements(DimLike), fold)]
pub struct Dim<T: AnyMemRef>;

impl DimLike for Dim {}

/// The number of dimensions.
#[op(dialect = MemRef, traits(Pure), fold = fold_rank, format($memref attr-dict ":" type($memref)))]
pub struct Rank {
    memref: Operand<AnyMemRef>,
    result: OpResult<Index>,
}

/// The address that a memref's offset counts from, as a number.
#[op(dialect = MemRef, traits(Pure), format($source ":" type($source) "->" type($aligned_pointer) attr-dict))]
pub struct ExtractAlignedPointerAsIndex {
    source: Operand<AnyMemRef>,
    #[field(hint = "intptr")]
    aligned_pointer: OpResult<Index>,
}

/// The parts that a strided memref consists of.
#[op(
    dialect = MemRef,
    traits(Pure, SameVariadicResultSize),
    implements(ViewLike),
    infer,
    format($source ":" type($source) "->" type(results) attr-dict)
)]
pub struct ExtractStridedMetadata {
    source: Operand<StridedMemRef>,
    #[field(hint = "base_buffer")]
    base_buffer: OpResult<OfRank<0, AnyMemRef>>,
    #[field(hint = "offset")]
    offset: OpResult<Index>,
    #[field(hint = "sizes")]
    sizes: Vec<OpResult<Index>>,
    #[field(hint = "strides")]
    strides: Vec<OpResult<Index>>,
}

impl ViewLike for ExtractStridedMetadata {}

impl InferResults for ExtractStridedMetadata {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        let mut types = vec![Type::INDEX; 2 + 2 * shape_of(ir, self.source(ir)).len()];
        types[0] = view_type(ir, self.source(ir).ty(ir), &[], None)?;
        Ok(types)
    }
}

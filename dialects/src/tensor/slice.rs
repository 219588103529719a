//! Reading and writing regular parts of a tensor.

use std::ops::Range;

use regiolect::directives::DynamicIndexList;
use regiolect::interfaces::{DestinationStyle, InParallelTerminator, ParallelCombining, SliceLike};
use regiolect::prelude::*;

use super::{RankedTensor, Tensor, with_shape};
use crate::shaped::*;

/// A part of a tensor. Its type can leave out dimensions of size 1.
#[op(like = Slicing, dialect = Tensor, fold)]
pub struct ExtractSlice<In: RankedTensor, Out: RankedTensor> {
    #[field(hint = "extracted_slice")]
    result: OpResult<Out>,
}

impl ExtractSlice {
    /// As [`mixed`](Self::mixed), with a result that keeps every dimension.
    #[track_caller]
    pub fn of(builder: &mut Builder, source: Value, offsets: &[Mixed], sizes: &[Mixed], strides: &[Mixed]) -> Self {
        Self::mixed(builder, source, offsets, sizes, strides, with_shape(builder, source, Mixed::split(sizes).1))
    }
}

impl Verify for ExtractSlice {
    fn verify(self, ir: &Verifier) -> Result {
        check_slice(ir, "result", self.result(ir), self.source(ir), self.slice(ir))
    }
}

#[op_shape(dialect = Tensor, implements(SliceLike), verify, format(
    $source "into" $dest "" custom<DynamicIndexList>($offsets, $static_offsets)
    custom<DynamicIndexList>($sizes, $static_sizes) custom<DynamicIndexList>($strides, $static_strides) attr-dict
    ":" type($source) "into" type($dest)
))]
struct Inserting<T: RankedTensor> {
    source: Operand<RankedTensor>,
    dest: Operand<T>,
    offsets: Vec<Operand<Index>>,
    sizes: Vec<Operand<Index>>,
    strides: Vec<Operand<Index>>,
    static_offsets: Attr<[i64]>,
    static_sizes: Attr<[i64]>,
    static_strides: Attr<[i64]>,
}

/// A copy of `dest` with a part replaced by `source`, whose type can leave out dimensions of size 1.
#[op(like = Inserting, traits(Pure), implements(DestinationStyle), fold)]
pub struct InsertSlice {
    #[field(hint = "inserted_slice")]
    result: OpResult<T>,
}

impl DestinationStyle for InsertSlice {
    fn init_positions(self, _: &Ir) -> Range<usize> {
        1..2
    }
}

impl Verify for InsertSlice {
    fn verify(self, ir: &Verifier) -> Result {
        check_slice(ir, "source", self.source(ir), self.dest(ir), self.slice(ir))
    }
}

/// One thread's part of a tensor that the threads of a parallel loop write together.
#[op(like = Inserting, implements(ParallelCombining))]
pub struct ParallelInsertSlice;

impl ParallelCombining for ParallelInsertSlice {
    fn updated_destinations(self, ir: &Ir) -> &[Value] {
        &self.op().operands(ir)[1..2]
    }
}

impl Verify for ParallelInsertSlice {
    fn verify(self, ir: &Verifier) -> Result {
        let is_placed = self.parent(ir).is_some_and(|parent| parent.might_have_trait::<InParallelTerminator>(ir));
        ensure!(is_placed, "must be directly in the terminator of a parallel loop, such as 'scf.forall.in_parallel'");
        check_slice(ir, "source", self.source(ir), self.dest(ir), self.slice(ir))
    }
}

slice_like!(ExtractSlice(source; result), InsertSlice(source, dest;), ParallelInsertSlice(source, dest;));

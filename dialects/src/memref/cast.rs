//! The same memory under another type, or with a promise about it.

use regiolect::interfaces::{KnownSizes, SizeSource, ViewLike};
use regiolect::prelude::*;

use super::{MemRef, PowerOfTwo, RankedMemRef, SameSpace, has_foreign_layout, layout, strides};
use crate::shaped::*;

/// The same memref under a type that says more, or less, of its sizes, strides and offset.
#[op(like = Conversion, dialect = MemRef, implements(KnownSizes, ViewLike), fold = fold_conversion)]
pub struct Cast<In: AnyMemRef, Out: AnyMemRef + SameElement<In> + SameSpace<In>> {
    #[field(hint = "cast")]
    dest: OpResult<AllOf<(Out, SameShape<In>, RankedUnless<In>, StridedLike<In>)>>,
}

impl KnownSizes for Cast {
    fn size_source(self, ir: &Ir, _: usize) -> Option<SizeSource> {
        self.source(ir).ty(ir).shape(ir).map(|_| SizeSource::SameAs(self.source(ir)))
    }
}

impl ViewLike for Cast {}

#[constraint("ranked on at least one side of the cast from")]
fn ranked_unless(context: &Context, ty: Type, other: Type) -> bool {
    ty.shape(context).or(other.shape(context)).is_some()
}

#[constraint("of strides and an offset that could be those of")]
fn strided_like(context: &Context, ty: Type, other: Type) -> bool {
    let is_open = |ty: Type| ty.shape(context).is_none() || has_foreign_layout(context, ty);
    if layout(context, ty) == layout(context, other)
        || is_open(ty)
        || is_open(other)
        || super::is_space_a_layout(context, ty, other)
    {
        return true;
    }
    let (Some(left), Some(right)) = (strides(context, ty), strides(context, other)) else { return false };
    could_be_equal(left.offset, right.offset)
        && left.strides.iter().zip(&right.strides).all(|(&a, &b)| could_be_equal(a, b))
}

/// The same memory as another memory space sees it.
#[op(like = Conversion, dialect = MemRef, implements(ViewLike), fold = fold_conversion)]
pub struct MemorySpaceCast<In: AnyMemRef, Out: AnyMemRef + SameElement<In>> {
    #[field(hint = "memspacecast")]
    dest: OpResult<AllOf<(Out, LaidOutLike<In>)>>,
}

impl ViewLike for MemorySpaceCast {}

#[constraint("of exactly the shape and layout of")]
fn laid_out_like(context: &Context, ty: Type, other: Type) -> bool {
    ty.shape(context) == other.shape(context) && layout(context, ty) == layout(context, other)
}

/// The same memref, with the promise that its address is a multiple of this many bytes.
#[op(dialect = MemRef, traits(Pure), implements(ViewLike), format($memref "," $alignment attr-dict ":" type($memref)))]
pub struct AssumeAlignment<M: RankedMemRef> {
    memref: Operand<M>,
    alignment: Attr<Where<i32, PowerOfTwo>>,
    #[field(hint = "assume_align")]
    result: OpResult<M>,
}

impl ViewLike for AssumeAlignment {}

/// The same memrefs, with the promise that no two of them overlap.
#[op(dialect = MemRef, traits(Pure), infer, format($operands attr-dict ":" type($operands)))]
pub struct DistinctObjects {
    operands: Vec<Operand<RankedMemRef>>,
    results: Vec<OpResult<RankedMemRef>>,
}

impl InferResults for DistinctObjects {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        ensure!(!self.operands(ir).is_empty(), "needs at least one operand");
        Ok(ir.types_of(self.operands(ir)))
    }
}

//! Views that give the same elements another shape.

use regiolect::directives::DynamicIndexList;
use regiolect::interfaces::ViewLike;
use regiolect::prelude::*;
use regiolect::{StridedLayout, dynamic_product};

use super::{
    IdentityLayout, MemRef, StridedMemRef, check_stated, has_foreign_layout, identity_layout, known_strides, view_type,
};
use crate::shaped::*;

type Contiguous = AllOf<(AnyMemRef, IdentityLayout)>;

/// A view of contiguous memory in the shape that another memref lists.
#[op(like = Reshaping, dialect = MemRef, traits(AlwaysSpeculatable), implements(ViewLike))]
pub struct Reshape<In: Contiguous, Sizes: MemRefOf<SignlessIntegerOrIndex>, Out: Contiguous> {
    #[field(effects(Read))]
    shape: Operand<OfRank<1, Sizes>>,
}

impl ViewLike for Reshape {}

impl Verify for Reshape {
    fn verify(self, ir: &Verifier) -> Result {
        check_shape_operand(ir, self.shape(ir), self.result(ir))
    }
}

/// A view that joins groups of neighbouring dimensions into one each. Each group must be contiguous.
#[op(like = Collapsing, dialect = MemRef, implements(ViewLike), fold)]
pub struct CollapseShape<In: StridedMemRef, Out: StridedMemRef> {
    #[field(hint = "collapse_shape")]
    result: OpResult<AllOf<(Out, SameElement<In>)>>,
}

impl ViewLike for CollapseShape {}

impl CollapseShape {
    /// Builds the op and infers its type, or says why the groups cannot be joined.
    #[track_caller]
    pub fn of(builder: &mut Builder, source: Value, groups: &[&[i64]]) -> Result<Self> {
        let groups = reassociation(groups);
        let ty = collapsed_type(builder, source, &groups)?;
        Self::builder(builder, source, groups, ty).try_build()
    }
}

impl Verify for CollapseShape {
    fn verify(self, ir: &Verifier) -> Result {
        let (source, result, groups) = (self.src(ir), self.result(ir), self.reassociation(ir));
        check_view_groups(ir, source, result, &groups)?;
        if has_foreign_layout(ir, source.ty(ir)) {
            return Ok(());
        }
        check_type(ir, "result", result.ty(ir), collapsed_type(ir, source, &groups)?)
    }
}

/// Unlike a tensor, a memref goes to or from rank 0 only if it is known to have one element.
fn check_view_groups(ir: &Ir, expanded: Value, collapsed: Value, groups: &[Vec<i64>]) -> Result {
    check_groups(ir, expanded, collapsed, groups)?;
    let fits = !groups.is_empty() || shape_of(ir, expanded).iter().all(|&size| size == 1);
    ensure!(fits, "can exchange rank 0 only for a shape whose sizes are all 1");
    Ok(())
}

fn collapsed_type(ir: &Ir, source: Value, groups: &[Vec<i64>]) -> Result<Type> {
    let (ty, sizes) = (source.ty(ir), shape_of(ir, source));
    let shape = collapsed_shape(sizes, groups)?;
    if identity_layout(ir, ty) {
        return view_type(ir, ty, &shape, None);
    }
    let StridedLayout { strides, offset } = known_strides(ir, ty)?;
    let joined = groups.iter().map(|group| {
        let range = group[0] as usize..group[0] as usize + group.len();
        joined_stride(&sizes[range.clone()], &strides[range]).ok_or_else(|| {
            Diagnostic::new(format!(
                "cannot join dimensions {group:?} of '{}', which are not contiguous",
                ty.display(ir)
            ))
        })
    });
    view_type(ir, ty, &shape, Some(StridedLayout { strides: joined.collect::<Result<_>>()?, offset }))
}

/// The stride of some dimensions taken as one, unless they are known to have gaps. Those of size 1 do not matter.
fn joined_stride(sizes: &[i64], strides: &[i64]) -> Option<i64> {
    let innermost = sizes.iter().rposition(|&size| size != 1).unwrap_or(0);
    // A dynamic size could be 1, and then the stride would be that of a dimension further out.
    let stride = if sizes[innermost] == DYNAMIC && innermost > 0 { DYNAMIC } else { strides[innermost] };
    let mut span = stride;
    let is_contiguous = (1..sizes.len()).rev().all(|inner| {
        span = dynamic_product(span, sizes[inner]);
        sizes[inner - 1] == 1 || could_be_equal(span, strides[inner - 1])
    });
    is_contiguous.then_some(stride)
}

/// A view that splits each dimension into a group of dimensions.
#[op(like = Expanding, dialect = MemRef, implements(ViewLike), fold)]
pub struct ExpandShape<In: StridedMemRef, Out: StridedMemRef> {
    #[field(hint = "expand_shape")]
    result: OpResult<AllOf<(Out, SameElement<In>)>>,
}

impl ViewLike for ExpandShape {}

impl ExpandShape {
    /// Builds a view of these sizes and infers its layout, or says what is wrong with the groups.
    #[track_caller]
    pub fn of(builder: &mut Builder, source: Value, groups: &[&[i64]], sizes: &[Mixed]) -> Result<Self> {
        let (groups, (values, shape)) = (reassociation(groups), Mixed::split(sizes));
        collapsed_shape(&shape, &groups)?;
        let ty = expanded_type(builder, source.ty(builder), &groups, &shape)?;
        Self::builder(builder, source, groups, &values, &shape, ty).try_build()
    }
}

impl Verify for ExpandShape {
    fn verify(self, ir: &Verifier) -> Result {
        let (source, result, groups) = (self.src(ir), self.result(ir), self.reassociation(ir));
        let (shape, given) = (shape_of(ir, result), self.static_output_shape(ir));
        check_view_groups(ir, result, source, &groups)?;
        MixedList::new(self.output_shape(ir), given).check("output size", shape.len())?;
        check_stated("size", shape, given)?;
        if has_foreign_layout(ir, source.ty(ir)) {
            return Ok(());
        }
        check_type(ir, "result", result.ty(ir), expanded_type(ir, source.ty(ir), &groups, shape)?)
    }
}

fn expanded_type(ir: &Ir, source: Type, groups: &[Vec<i64>], shape: &[i64]) -> Result<Type> {
    if identity_layout(ir, source) {
        return view_type(ir, source, shape, None);
    }
    let outer = known_strides(ir, source)?;
    let mut strides = vec![1; shape.len()];
    for (group, mut stride) in groups.iter().zip(outer.strides) {
        for &dimension in group.iter().rev() {
            strides[dimension as usize] = stride;
            stride = dynamic_product(stride, shape[dimension as usize]);
        }
    }
    view_type(ir, source, shape, Some(StridedLayout { strides, offset: outer.offset }))
}

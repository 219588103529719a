//! The same elements under another type.

use regiolect::directives::DynamicIndexList;
use regiolect::prelude::*;

use super::{RankedTensor, Tensor, with_shape};
use crate::arith::AsWideAs;
use crate::shaped::*;

type Numbers = TensorOf<AnyOf<(AnyInteger, AnyFloat)>>;

/// The same tensor under a type that says more, or less, of its shape.
#[op(like = Conversion, dialect = Tensor, fold = fold_conversion)]
pub struct Cast<In: AnyTensor, Out: AnyTensor + SameElement<In>> {
    #[field(hint = "cast")]
    dest: OpResult<AllOf<(Out, SameShape<In>)>>,
}

/// Reads the bits of each element as another type.
#[op(like = Conversion, dialect = Tensor, fold = fold_conversion)]
pub struct Bitcast<In: Numbers, Out: Numbers + AsWideAs<In>>;

/// The same elements in the shape that another tensor lists.
#[op(like = Reshaping, dialect = Tensor, traits(Pure), fold)]
pub struct Reshape<In: AnyTensor, Sizes: TensorOf<SignlessIntegerOrIndex>, Out: AnyTensor>;

impl Verify for Reshape {
    fn verify(self, ir: &Verifier) -> Result {
        let count = |value: Value| value.ty(ir).shaped(ir)?.element_count();
        if let (Some(source), Some(result)) = (count(self.source(ir)), count(self.result(ir))) {
            ensure!(source == result, "cannot make {result} elements of {source}");
        }
        check_shape_operand(ir, self.shape(ir), self.result(ir))
    }
}

/// Joins groups of neighbouring dimensions into one each.
#[op(like = Collapsing, dialect = Tensor, fold)]
pub struct CollapseShape<In: RankedTensor, Out: RankedTensor> {
    #[field(hint = "collapsed")]
    result: OpResult<AllOf<(Out, SameElement<In>)>>,
}

impl CollapseShape {
    /// Builds the op and infers its type, or says what is wrong with the groups.
    #[track_caller]
    pub fn of(builder: &mut Builder, source: Value, groups: &[&[i64]]) -> Result<Self> {
        let groups = reassociation(groups);
        let ty = with_shape(builder, source, collapsed_shape(shape_of(builder, source), &groups)?);
        Self::builder(builder, source, groups, ty).try_build()
    }
}

impl Verify for CollapseShape {
    fn verify(self, ir: &Verifier) -> Result {
        check_groups(ir, self.src(ir), self.result(ir), &self.reassociation(ir))
    }
}

/// Splits each dimension into a group of dimensions.
#[op(like = Expanding, dialect = Tensor, fold)]
pub struct ExpandShape<In: RankedTensor, Out: RankedTensor> {
    #[field(hint = "expanded")]
    result: OpResult<AllOf<(Out, SameElement<In>)>>,
}

impl ExpandShape {
    /// Builds the op with a result of these sizes.
    #[track_caller]
    pub fn of(builder: &mut Builder, source: Value, groups: &[&[i64]], sizes: &[Mixed]) -> Self {
        let (values, shape) = Mixed::split(sizes);
        let ty = with_shape(builder, source, shape.clone());
        Self::build(builder, source, reassociation(groups), &values, &shape, ty)
    }
}

impl Verify for ExpandShape {
    fn verify(self, ir: &Verifier) -> Result {
        let rank = shape_of(ir, self.result(ir)).len();
        MixedList::new(self.output_shape(ir), self.static_output_shape(ir)).check("output size", rank)?;
        check_groups(ir, self.result(ir), self.src(ir), &self.reassociation(ir))
    }
}

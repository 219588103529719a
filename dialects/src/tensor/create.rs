//! Ops that make a tensor of given elements, or of none.

use regiolect::prelude::*;

use super::{RankedTensor, Tensor};
use crate::shaped::*;

/// A tensor that has a shape but no defined elements, to be written into.
#[op(dialect = Tensor, traits(Pure), verify, format("(" $dynamic_sizes ")" attr-dict ":" type($result)))]
pub struct Empty {
    #[field(name = "dynamicSizes")]
    dynamic_sizes: Vec<Operand<Index>>,
    result: OpResult<RankedTensor>,
}

impl Empty {
    /// Builds a tensor of these sizes, such as `&mixed![rows, 4]`.
    #[track_caller]
    pub fn of(builder: &mut Builder, sizes: &[Mixed], element: Type) -> Self {
        let (values, shape) = Mixed::split(sizes);
        Self::build(builder, &values, builder.ty(TensorType::new(shape, element)))
    }
}

impl Verify for Empty {
    fn verify(self, ir: &Verifier) -> Result {
        check_dynamic_sizes(ir, self.result(ir), self.dynamic_sizes(ir))
    }
}

/// A tensor whose elements are all one value.
#[op(dialect = Tensor, traits(Pure), verify, fold, format(
    $input ("[" $dynamic_sizes^ "]")? attr-dict ":" type($aggregate)
))]
pub struct Splat<T: RankedTensor> {
    input: Operand<ElementOf<T>>,
    #[field(name = "dynamicSizes")]
    dynamic_sizes: Vec<Operand<Index>>,
    #[field(hint = "splat")]
    aggregate: OpResult<T>,
}

impl Splat {
    /// Builds a tensor of these sizes that is full of `input`.
    #[track_caller]
    pub fn of(builder: &mut Builder, input: Value, sizes: &[Mixed]) -> Self {
        let (values, shape) = Mixed::split(sizes);
        Self::build(builder, input, &values, builder.ty(TensorType::new(shape, input.ty(builder))))
    }
}

impl Verify for Splat {
    fn verify(self, ir: &Verifier) -> Result {
        check_dynamic_sizes(ir, self.aggregate(ir), self.dynamic_sizes(ir))
    }
}

/// A tensor of these elements, listed with the last index varying fastest.
#[op(dialect = Tensor, traits(Pure), verify, fold, format($elements attr-dict ":" type($result)))]
pub struct FromElements<T: Static<AnyTensor>> {
    elements: Vec<Operand<ElementOf<T>>>,
    #[field(hint = "from_elements")]
    result: OpResult<T>,
}

impl Verify for FromElements {
    fn verify(self, ir: &Verifier) -> Result {
        let (ty, found) = (self.result(ir).ty(ir), self.elements(ir).len());
        let count = ty.shaped(ir).and_then(|shaped| shaped.element_count());
        ensure!(
            count == Some(found as i64),
            "needs an operand for each element of '{}', but has {found}",
            ty.display(ir)
        );
        Ok(())
    }
}

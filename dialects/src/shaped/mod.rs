//! What the `tensor` and `memref` dialects have in common.

mod fold;
mod reshape;
mod slice;

pub(crate) use fold::*;
use regiolect::counted;
use regiolect::prelude::*;
pub(crate) use reshape::*;
pub(crate) use slice::*;

pub(crate) use crate::sizes::*;

/// The sizes of a value whose field is constrained to be ranked.
pub(crate) fn shape_of(ir: &Ir, value: Value) -> &[i64] {
    value.ty(ir).shape(ir).unwrap_or_default()
}

pub(crate) fn check_type(ir: &Ir, what: &str, found: Type, expected: Type) -> Result {
    ensure!(found == expected, "{what} must be '{}', but is '{}'", expected.display(ir), found.display(ir));
    Ok(())
}

/// Checks that `indices` name one element of `container`.
pub(crate) fn check_indices(ir: &Ir, container: Value, indices: &[Value]) -> Result {
    let (ty, rank, found) = (container.ty(ir).display(ir), shape_of(ir, container).len(), indices.len());
    ensure!(rank == found, "needs one index for each dimension of '{ty}', but has {found}");
    Ok(())
}

/// Checks that `sizes` has a value for each `?` in the shape of `result`.
pub(crate) fn check_dynamic_sizes(ir: &Ir, result: Value, sizes: &[Value]) -> Result {
    let expected = shape_of(ir, result).iter().filter(|&&size| size == DYNAMIC).count();
    let (ty, found) = (result.ty(ir).display(ir), sizes.len());
    ensure!(expected == found, "needs {} for '{ty}', but has {found}", counted(expected, "dynamic size"));
    Ok(())
}

#[constraint("unranked or of rank 1 or more")]
pub(crate) fn has_dimensions(context: &Context, ty: Type) -> bool {
    ty.shape(context).is_none_or(|shape| !shape.is_empty())
}

#[op_shape(
    traits(NoMemoryEffect),
    speculation = has_dimension,
    format(attr-dict $source "," $index ":" type($source))
)]
pub(crate) struct SizeQuery<T> {
    source: Operand<AllOf<(T, HasDimensions)>>,
    index: Operand<Index>,
    #[field(hint = "dim")]
    result: OpResult<Index>,
}

/// Whether the dimension that a `dim` op asks for is known to exist.
pub(crate) fn has_dimension(op: Op, ir: &Ir) -> bool {
    let &[source, index] = op.operands(ir) else { return false };
    index.constant_i64(ir).is_some_and(|index| (0..shape_of(ir, source).len() as i64).contains(&index))
}

#[op_shape(traits(Pure), format($source attr-dict ":" type($source) "to" type($dest)))]
pub(crate) struct Conversion<In, Out> {
    source: Operand<In>,
    dest: OpResult<AllOf<(Out, SameShape<In>)>>,
}

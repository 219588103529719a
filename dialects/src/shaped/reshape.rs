//! Ops that give the same elements another shape.

use regiolect::prelude::*;
use regiolect::{counted, dynamic_product};

use super::{shape_of, show_size};

#[op_shape(traits(Pure), verify, format($src $reassociation attr-dict ":" type($src) "into" type($result)))]
pub(crate) struct Collapsing<In, Out> {
    src: Operand<In>,
    /// For each dimension of the result, the dimensions of the source that it joins.
    reassociation: Attr<ArrayOf<ArrayOf<i64>>>,
    result: OpResult<AllOf<(Out, SameElement<In>)>>,
}

#[op_shape(traits(Pure), verify, format(
    $src $reassociation "output_shape" custom<DynamicIndexList>($output_shape, $static_output_shape) attr-dict
    ":" type($src) "into" type($result)
))]
pub(crate) struct Expanding<In, Out> {
    src: Operand<In>,
    /// For each dimension of the source, the dimensions of the result that it is split into.
    reassociation: Attr<ArrayOf<ArrayOf<i64>>>,
    output_shape: Vec<Operand<Index>>,
    static_output_shape: Attr<[i64]>,
    result: OpResult<AllOf<(Out, SameElement<In>)>>,
}

#[op_shape(verify, format($source "(" $shape ")" attr-dict ":" functional-type(operands, results)))]
pub(crate) struct Reshaping<In, Sizes, Out> {
    source: Operand<In>,
    shape: Operand<OfRank<1, Sizes>>,
    #[field(hint = "reshape")]
    result: OpResult<AllOf<(Out, SameElement<In>)>>,
}

/// Checks that the list of sizes `shape` has one for each dimension of `result`.
pub(crate) fn check_shape_operand(ir: &Ir, shape: Value, result: Value) -> Result {
    let (Some(sizes), &[length]) = (result.ty(ir).shape(ir), shape_of(ir, shape)) else { return Ok(()) };
    let rank = sizes.len();
    ensure!(length == rank as i64, "has a result of rank {rank}, but `shape` has length {}", show_size(length));
    Ok(())
}

/// Groups of dimensions as the attribute `reassociation` takes them.
pub(crate) fn reassociation(groups: &[&[i64]]) -> Vec<Vec<i64>> {
    groups.iter().map(|group| group.to_vec()).collect()
}

/// The shape in which each of `groups` is one dimension, unless they do not list those of `expanded` in order.
pub(crate) fn collapsed_shape(expanded: &[i64], groups: &[Vec<i64>]) -> Result<Vec<i64>> {
    if groups.is_empty() {
        return Ok(Vec::new());
    }
    ensure!(groups.iter().all(|group| !group.is_empty()), "cannot have an empty group in `reassociation`");
    ensure!(
        groups.iter().flatten().copied().eq(0..expanded.len() as i64),
        "`reassociation` must list {} in order from 0, but is {groups:?}",
        counted(expanded.len(), "dimension")
    );
    let size = |group: &Vec<i64>| {
        let sizes = group.iter().map(|&dimension| expanded[dimension as usize]);
        if sizes.clone().any(|size| size == DYNAMIC) { DYNAMIC } else { sizes.fold(1, dynamic_product) }
    };
    Ok(groups.iter().map(size).collect())
}

/// Checks that `groups` join the dimensions of `expanded` into those of `collapsed`.
pub(crate) fn check_groups(ir: &Ir, expanded: Value, collapsed: Value, groups: &[Vec<i64>]) -> Result {
    let (ty, shape) = (collapsed.ty(ir).display(ir), shape_of(ir, collapsed));
    ensure!(shape.len() == groups.len(), "needs a group for each dimension of '{ty}', but has {}", groups.len());
    for (dimension, (must, &is)) in collapsed_shape(shape_of(ir, expanded), groups)?.into_iter().zip(shape).enumerate()
    {
        ensure!(must == is, "dimension {dimension} of '{ty}' must be {}, the size of its group", show_size(must));
    }
    Ok(())
}

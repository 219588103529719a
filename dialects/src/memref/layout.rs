//! The layouts and memory spaces of memrefs.

use regiolect::prelude::*;
use regiolect::{AttrData, StridedLayout};

/// Only the dialect of a layout could say what its strides are, so such a layout passes every rule on strides.
pub(super) fn has_foreign_layout(context: &Context, ty: Type) -> bool {
    layout(context, ty).is_some_and(|it| matches!(it.data(context), AttrData::Dialect(_) | AttrData::Opaque(..)))
}

pub(super) fn layout(context: &Context, ty: Type) -> Option<Attribute> {
    ty.get::<MemRefType>(context)?.layout
}

pub(super) fn memory_space(context: &Context, ty: Type) -> Option<Attribute> {
    ty.get::<MemRefType>(context)?.memory_space
}

pub(super) fn strides(context: &Context, ty: Type) -> Option<StridedLayout> {
    ty.get::<MemRefType>(context)?.strides_and_offset(context)
}

#[constraint("laid out by strides")]
pub(super) fn strided(context: &Context, ty: Type) -> bool {
    layout(context, ty).is_none() || has_foreign_layout(context, ty) || strides(context, ty).is_some()
}

/// As in MLIR, `strided<[1]>` counts, since its map is the identity.
#[constraint("of the identity layout")]
pub(super) fn identity_layout(context: &Context, ty: Type) -> bool {
    layout(context, ty).is_none_or(
        |layout| matches!(layout.data(context), AttrData::Strided(it) if it.strides == [1] && it.offset == 0),
    )
}

#[constraint("in the same memory space as")]
pub(super) fn same_space(context: &Context, ty: Type, other: Type) -> bool {
    memory_space(context, ty) == memory_space(context, other) || is_space_a_layout(context, ty, other)
}

/// A lone attribute of an unknown dialect is read as the memory space, but could be a layout. It must be one if two
/// types are in the same space no other way.
pub(super) fn is_space_a_layout(context: &Context, ty: Type, other: Type) -> bool {
    let is_in_default_space = |ty: Type| {
        let can_be_layout = ty.shape(context).is_some() && layout(context, ty).is_none();
        memory_space(context, ty).is_none_or(|it| can_be_layout && matches!(it.data(context), AttrData::Opaque(..)))
    };
    memory_space(context, ty) != memory_space(context, other) && is_in_default_space(ty) && is_in_default_space(other)
}

/// The type of another view of the memory that `source` refers to.
pub(super) fn view_type(context: &Context, source: Type, shape: &[i64], layout: Option<StridedLayout>) -> Result<Type> {
    let (layout, memory_space) = (layout.map(|layout| context.attr(layout)), memory_space(context, source));
    context.try_ty(MemRefType { layout, memory_space, ..MemRefType::new(shape, source.element(context)) })
}

/// The strides of `source`, which a view of it is computed from.
pub(super) fn known_strides(context: &Context, source: Type) -> Result<StridedLayout> {
    strides(context, source).ok_or_else(|| Diagnostic::new(format!("'{}' has no strides", source.display(context))))
}

/// Checks that each size, stride or offset that the result's type states is the one that the op gives.
pub(super) fn check_stated(noun: &str, stated: &[i64], given: &[i64]) -> Result {
    for (index, (&stated, &given)) in stated.iter().zip(given).enumerate() {
        ensure!(
            stated == DYNAMIC || stated == given,
            "gives {noun} #{index} as {}, but the result's type has {stated}",
            crate::sizes::show_size(given)
        );
    }
    Ok(())
}

//! The folds and canonicalization patterns of `memref`.

use regiolect::interfaces::{AnyKnownSizes, KnownSizes, SizeSource, SliceLike};

use super::*;
use crate::regions::{allocates_on_stack, replace_with_region};
use crate::shaped::*;

regiolect::folds! { |op, ir|
    CollapseShape => fold_regrouping::<ExpandShape>(*op, ir);
    ExpandShape => fold_regrouping::<CollapseShape>(*op, ir);
    Subview => is_whole(ir, op.slice(ir), op.result(ir), op.source(ir)).then(|| op.source(ir).into());
    Dim => fold_dim(*op, ir, size_source);
}

fn size_source(op: Op, ir: &Ir, dimension: usize) -> Option<SizeSource> {
    match op.cast::<Alloca>(ir) {
        Some(it) => SizeSource::in_shape(shape_of(ir, it.memref(ir)), it.dynamic_sizes(ir), dimension),
        None => op.cast::<AnyKnownSizes>(ir)?.size_source(ir, dimension),
    }
}

#[pattern(canonicalize)]
fn load_before_cast(op: Load, rewriter: &mut Rewriter) -> Option<()> {
    skip_cast::<Cast>(rewriter, *op, 0, |_, _| true)
}

#[pattern(canonicalize)]
fn store_before_cast(op: Store, rewriter: &mut Rewriter) -> Option<()> {
    skip_cast::<Cast>(rewriter, *op, 1, |_, _| true)
}

#[pattern(canonicalize)]
fn free_before_cast(op: Dealloc, rewriter: &mut Rewriter) -> Option<()> {
    skip_cast::<Cast>(rewriter, *op, 0, |_, _| true)
}

#[pattern(canonicalize)]
fn measure_before_cast(op: Dim, rewriter: &mut Rewriter) -> Option<()> {
    skip_cast::<Cast>(rewriter, *op, 0, |ir, source| !shape_of(ir, source).is_empty())
}

#[pattern(canonicalize)]
fn copy_before_cast(op: Copy, rewriter: &mut Rewriter) -> Option<()> {
    (0..2).find_map(|side| {
        let other = op.operands(rewriter)[1 - side].ty(rewriter);
        skip_cast::<Cast>(rewriter, *op, side, |ir, source| source.ty(ir).has_compatible_shape(ir, other))
    })
}

#[pattern(canonicalize)]
fn cast_once(op: Cast, rewriter: &mut Rewriter) -> Option<()> {
    let source = op.source(rewriter).defined_by::<Cast>(rewriter)?.source(rewriter);
    let ty = source.defined_by::<Cast>(rewriter).is_none().then(|| op.dest(rewriter).ty(rewriter))?;
    let direct = Cast::builder(rewriter, source, ty).try_build().ok()?;
    rewriter.replace_with(op, direct)
}

#[pattern(canonicalize)]
fn copy_nothing(op: Copy, rewriter: &mut Rewriter) -> Option<()> {
    let (source, target) = (op.source(rewriter), op.target(rewriter));
    (source == target || shape_of(rewriter, source).contains(&0)).then(|| rewriter.erase(op))?
}

/// Erases memory that is only stored to and freed.
fn erase_unread(op: Op, memref: Value, rewriter: &mut Rewriter) -> Option<()> {
    let ir: &Ir = rewriter;
    let is_blind = |user: Op| user.is::<Dealloc>(ir) || user.cast::<Store>(ir).is_some_and(|it| it.value(ir) != memref);
    let users: Vec<_> = memref.users(ir).all(is_blind).then(|| memref.users(ir).collect())?;
    users.into_iter().try_for_each(|user| rewriter.erase(user))?;
    rewriter.erase(op)
}

/// Defines the patterns of an op that allocates.
macro_rules! allocation_patterns {
    ($($op:ident $unread:ident $known_size:ident)*) => {$(
        #[pattern(canonicalize, benefit = 2)]
        fn $unread(op: $op, rewriter: &mut Rewriter) -> Option<()> {
            erase_unread(*op, op.memref(rewriter), rewriter)
        }

        #[pattern(canonicalize)]
        fn $known_size(op: $op, rewriter: &mut Rewriter) -> Option<()> {
            let (memref, old) = (op.memref(rewriter), op.memref(rewriter).ty(rewriter));
            let (sizes, shape) = with_known_sizes(rewriter, shape_of(rewriter, memref), op.dynamic_sizes(rewriter))?;
            let new = view_type(rewriter, old, &shape, None).ok().filter(|_| layout(rewriter, old).is_none())?;
            let copy = rewriter.insert_clone(*op, &mut Default::default()).cast::<$op>(rewriter)?;
            let allocated = copy.memref(rewriter);
            copy.set_dynamic_sizes(rewriter, &sizes);
            rewriter.set_type(allocated, new);
            let cast = Cast::build(rewriter, allocated, old);
            rewriter.replace_with(op, cast)
        }
    )*};
}

allocation_patterns!(Alloc unread_heap heap_of_known_size Alloca unread_stack stack_of_known_size);

#[pattern(canonicalize)]
fn needless_scope(op: AllocaScope, rewriter: &mut Rewriter) -> Option<()> {
    let body = (!allocates_on_stack(rewriter, *op)).then(|| op.body(rewriter))?;
    replace_with_region(rewriter, *op, body, &[])
}

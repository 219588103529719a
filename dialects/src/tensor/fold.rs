//! The folds and canonicalization patterns of `tensor`.

use regiolect::interfaces::{SizeSource, Slice, SliceLike};
use regiolect::{DenseElements, Scalar};

use super::*;
use crate::shaped::*;

regiolect::folds! { |op, ir|
    Extract => element(op, ir);
    Insert => unchanged_element(op, ir);
    Splat => ir.splat(op.aggregate(ir).ty(ir), op.input(ir).constant(ir)?.as_scalar(ir)?).map(Folded::Constant);
    FromElements => constant_elements(op, ir);
    Concat => op.inputs(ir).first().filter(|only| op.inputs(ir).len() == 1 && only.ty(ir) == op.result(ir).ty(ir)).map(|&it| it.into());
    Pad => no_padding(op, ir);
    Reshape => reshaped_constant(ir, op.source(ir), op.result(ir));
    CollapseShape => fold_regrouping::<ExpandShape>(*op, ir).or_else(|| reshaped_constant(ir, op.src(ir), op.result(ir)));
    ExpandShape => fold_regrouping::<CollapseShape>(*op, ir).or_else(|| reshaped_constant(ir, op.src(ir), op.result(ir)));
    ExtractSlice => part(op, ir);
    InsertSlice => with_part(op, ir);
    Dim => fold_dim(*op, ir, size_source);
}

fn size_source(op: Op, ir: &Ir, dimension: usize) -> Option<SizeSource> {
    if op.is::<Insert>(ir) || op.is::<InsertSlice>(ir) {
        return Some(SizeSource::SameAs(op.operands(ir)[1]));
    } else if let Some(cast) = op.cast::<Cast>(ir) {
        return Some(SizeSource::SameAs(cast.source(ir)));
    }
    let sizes = (op.cast::<Empty>(ir).map(|it| it.dynamic_sizes(ir)))
        .or_else(|| Some(op.cast::<Splat>(ir)?.dynamic_sizes(ir)))
        .or_else(|| Some(op.cast::<Generate>(ir)?.dynamic_extents(ir)))
        .or_else(|| Some(op.cast::<ExtractSlice>(ir)?.sizes(ir)))?;
    SizeSource::in_shape(shape_of(ir, op.results(ir).get(0)?), sizes, dimension)
}

fn dense(ir: &Ir, value: Value) -> Option<&DenseElements> {
    value.constant(ir)?.get::<DenseElements>(ir)
}

/// The row-major position that constant indices name, if it is in the tensor.
fn position(ir: &Ir, tensor: Value, indices: &[Value]) -> Option<usize> {
    let position = shape_of(ir, tensor).iter().zip(indices).try_fold(0i64, |position, (&size, index)| {
        let index = index.constant_i64(ir).filter(|index| (0..size).contains(index))?;
        position.checked_mul(size)?.checked_add(index)
    });
    usize::try_from(position?).ok()
}

fn element(op: Extract, ir: &Ir) -> Option<Folded> {
    let (tensor, indices) = (op.tensor(ir), op.indices(ir));
    if let Some(splat) = tensor.defined_by::<Splat>(ir) {
        return Some(splat.input(ir).into());
    } else if let Some(insert) = tensor.defined_by::<Insert>(ir) {
        return (insert.indices(ir) == indices).then(|| insert.scalar(ir).into());
    } else if let Some(listed) = tensor.defined_by::<FromElements>(ir) {
        return Some(listed.elements(ir)[position(ir, tensor, indices)?].into());
    }
    let dense = dense(ir, tensor)?;
    let value = dense.get(if dense.is_splat() { 0 } else { position(ir, tensor, indices)? })?;
    ir.splat(op.result(ir).ty(ir), value).map(Folded::Constant)
}

fn unchanged_element(op: Insert, ir: &Ir) -> Option<Folded> {
    let (scalar, dest) = (op.scalar(ir), op.dest(ir));
    let is_put_back =
        scalar.defined_by::<Extract>(ir).is_some_and(|it| it.tensor(ir) == dest && it.indices(ir) == op.indices(ir));
    let is_everywhere = scalar.constant_scalar(ir).is_some_and(|value| dest.constant_scalar(ir) == Some(value));
    (is_put_back || is_everywhere).then_some(dest.into())
}

fn constant_elements(op: FromElements, ir: &Ir) -> Option<Folded> {
    let values: Vec<Scalar> = op.elements(ir).iter().map(|it| it.constant(ir)?.as_scalar(ir)).collect::<Option<_>>()?;
    ir.try_attr(DenseElements::new(ir, op.result(ir).ty(ir), values).ok()?).ok().map(Folded::Constant)
}

fn no_padding(op: Pad, ir: &Ir) -> Option<Folded> {
    let is_zero = op.padding(ir).iter().flat_map(|list| list.iter()).all(|entry| known(ir, entry) == Some(0));
    (is_zero && !op.nofold(ir) && op.source(ir).ty(ir) == op.result(ir).ty(ir)).then(|| op.source(ir).into())
}

/// Elements that differ are copied only if nothing else needs the old constant.
fn reshaped_constant(ir: &Ir, source: Value, result: Value) -> Option<Folded> {
    let dense = dense(ir, source).filter(|dense| dense.is_splat() || source.has_one_use(ir))?;
    ir.try_attr(DenseElements::from_bytes(ir, result.ty(ir), dense.bytes().into()).ok()?).ok().map(Folded::Constant)
}

fn part(op: ExtractSlice, ir: &Ir) -> Option<Folded> {
    let (source, result, slice) = (op.source(ir), op.result(ir), op.slice(ir));
    if is_whole(ir, slice, result, source) {
        return Some(source.into());
    } else if let Some(insert) = source.defined_by::<InsertSlice>(ir) {
        return (insert.slice(ir) == slice && insert.source(ir).ty(ir) == result.ty(ir))
            .then(|| insert.source(ir).into());
    }
    ir.splat(result.ty(ir), source.constant_scalar(ir)?).map(Folded::Constant)
}

fn with_part(op: InsertSlice, ir: &Ir) -> Option<Folded> {
    let (source, dest, slice) = (op.source(ir), op.dest(ir), op.slice(ir));
    if is_whole(ir, slice, source, dest) {
        return Some(source.into());
    }
    let is_put_back =
        source.defined_by::<ExtractSlice>(ir).is_some_and(|it| it.source(ir) == dest && it.slice(ir) == slice);
    (is_put_back || slice.sizes.constants.contains(&0)).then_some(dest.into())
}

#[pattern(canonicalize)]
fn extract_before_cast(op: Extract, rewriter: &mut Rewriter) -> Option<()> {
    skip_cast::<Cast>(rewriter, *op, 0, |_, _| true)
}

#[pattern(canonicalize)]
fn measure_before_cast(op: Dim, rewriter: &mut Rewriter) -> Option<()> {
    skip_cast::<Cast>(rewriter, *op, 0, |ir, source| !shape_of(ir, source).is_empty())
}

#[pattern(canonicalize)]
fn cast_once(op: Cast, rewriter: &mut Rewriter) -> Option<()> {
    // The middle type must not be the only one to state a size.
    skip_cast::<Cast>(rewriter, *op, 0, |ir, source| {
        let (middle, dest) = (shape_of(ir, op.source(ir)), op.dest(ir));
        let is_stated = |value, dimension| shape_of(ir, value).get(dimension) == middle.get(dimension);
        source.ty(ir).has_compatible_shape(ir, dest.ty(ir))
            && (0..middle.len()).all(|at| middle[at] == DYNAMIC || is_stated(source, at) || is_stated(dest, at))
    })
}

#[pattern(canonicalize)]
fn empty_of_known_size(op: Empty, rewriter: &mut Rewriter) -> Option<()> {
    let result = op.result(rewriter);
    let (sizes, shape) = with_known_sizes(rewriter, shape_of(rewriter, result), op.dynamic_sizes(rewriter))?;
    let (old, new) = (result.ty(rewriter), with_shape(rewriter, result, shape));
    let empty = Empty::build(rewriter, &sizes, new).result(rewriter);
    let cast = Cast::build(rewriter, empty, old);
    rewriter.replace_with(op, cast)
}

/// The offsets and strides of `slice` with constants written in, if there are any and it stays within `whole`.
fn known_places(ir: &Ir, slice: Slice, whole: Value) -> Option<[(Vec<Value>, Vec<i64>); 2]> {
    let lists = [slice.offsets, slice.strides];
    let new = lists.map(|list| with_known_sizes(ir, list.constants, list.values));
    new.iter().flatten().next()?;
    let [offsets, strides] =
        [0, 1].map(|at| new[at].clone().unwrap_or((lists[at].values.into(), lists[at].constants.into())));
    let new = Slice {
        offsets: MixedList::new(&offsets.0, &offsets.1),
        strides: MixedList::new(&strides.0, &strides.1),
        ..slice
    };
    new.check_within(shape_of(ir, whole)).ok()?;
    Some([offsets, strides])
}

/// Defines patterns that write constant offsets and strides into the op. Sizes would change its type.
macro_rules! static_places {
    ($($pattern:ident $op:ident $whole:ident)*) => {$(
        #[pattern(canonicalize)]
        fn $pattern(op: $op, rewriter: &mut Rewriter) -> Option<()> {
            let [offsets, strides] = known_places(rewriter, op.slice(rewriter), op.$whole(rewriter))?;
            op.set_offsets(rewriter, &offsets.0);
            op.set_static_offsets(rewriter, &offsets.1);
            op.set_strides(rewriter, &strides.0);
            op.set_static_strides(rewriter, &strides.1);
            Some(())
        }
    )*};
}

static_places!(extract_at_known_place ExtractSlice source insert_at_known_place InsertSlice dest);

//! Folds that tensors and memrefs share.

use regiolect::interfaces::{SizeSource, Slice};
use regiolect::prelude::*;

use super::shape_of;

/// How many ops a question about a size is passed through, so that a long chain of them costs no square.
const MOST_STEPS: usize = 16;

/// `size_source` says what decides one size of the result of an op.
pub(crate) fn fold_dim(op: Op, ir: &Ir, size_source: fn(Op, &Ir, usize) -> Option<SizeSource>) -> Option<Folded> {
    let &[mut source, index] = op.operands(ir) else { return None };
    let dimension = usize::try_from(index.constant_i64(ir)?).ok()?;
    for _ in 0..MOST_STEPS {
        if let Some(&size) = shape_of(ir, source).get(dimension).filter(|&&size| size != DYNAMIC) {
            return Some(ir.index(size).into());
        }
        match size_source(source.defining_op(ir)?, ir, dimension)? {
            SizeSource::Value(size) => return Some(size.into()),
            SizeSource::SameAs(other) => source = other,
            SizeSource::Fixed => return None,
        }
    }
    None
}

pub(crate) fn fold_rank(op: Op, ir: &Ir) -> Option<Folded> {
    Some(ir.index(op.operands(ir)[0].ty(ir).shape(ir)?.len() as i64).into())
}

/// A cast to the type that its source has, or had before another cast of the same kind.
pub(crate) fn fold_conversion(op: Op, ir: &Ir) -> Option<Folded> {
    let (source, ty) = (op.operands(ir)[0], op.results(ir).get(0)?.ty(ir));
    let earlier = source.defining_op(ir).filter(|it| it.kind(ir) == op.kind(ir)).map(|it| it.operands(ir)[0]);
    [Some(source), earlier].into_iter().flatten().find(|value| value.ty(ir) == ty).map(Folded::Value)
}

/// A change of shape that gives back its source, or the source of the `Inverse` before it.
pub(crate) fn fold_regrouping<Inverse: OpView>(op: Op, ir: &Ir) -> Option<Folded> {
    let (source, result) = (op.operands(ir)[0], op.results(ir).get(0)?);
    let earlier = source.defined_by::<Inverse>(ir).map(|it| it.op().operands(ir)[0]);
    // With two unknown sizes, equal types can stand for different shapes.
    let is_determined =
        shape_of(ir, result).iter().filter(|&&size| size == DYNAMIC).count() <= 1 && !shape_of(ir, result).contains(&0);
    let mut candidates = [Some(source), earlier.filter(|_| is_determined)].into_iter().flatten();
    candidates.find(|value| value.ty(ir) == result.ty(ir)).map(Folded::Value)
}

/// The number that an entry is, in the op or as a constant.
pub(crate) fn known(ir: &Ir, entry: Mixed) -> Option<i64> {
    match entry {
        Mixed::Constant(number) => Some(number),
        Mixed::Value(value) => value.constant_i64(ir),
    }
}

/// Whether `part` is the slice of `whole` that leaves nothing out.
pub(crate) fn is_whole(ir: &Ir, slice: Slice, part: Value, whole: Value) -> bool {
    let are_all = |list: MixedList, number| list.iter().all(|entry| known(ir, entry) == Some(number));
    let is_static = !shape_of(ir, whole).contains(&DYNAMIC);
    part.ty(ir) == whole.ty(ir) && is_static && are_all(slice.offsets, 0) && are_all(slice.strides, 1)
}

/// The sizes of `shape` with those of `dynamic_sizes` that are constants written in; `None` if there are none.
pub(crate) fn with_known_sizes(ir: &Ir, shape: &[i64], dynamic_sizes: &[Value]) -> Option<(Vec<Value>, Vec<i64>)> {
    let size = |entry| known(ir, entry).filter(|&size| size >= 0);
    dynamic_sizes.iter().find_map(|&value| size(value.into()))?;
    let sizes = MixedList::new(dynamic_sizes, shape).iter().map(|entry| size(entry).map_or(entry, Mixed::Constant));
    Some(Mixed::split(&sizes.collect::<Vec<_>>()))
}

/// Makes operand `index` of `op` what it was before the cast `T`, if that is ranked and `fits` it.
pub(crate) fn skip_cast<T: OpView>(ir: &mut Ir, op: Op, index: usize, fits: impl Fn(&Ir, Value) -> bool) -> Option<()> {
    let source = op.operands(ir)[index].defined_by::<T>(ir)?.op().operands(ir)[0];
    let is_first = source.defined_by::<T>(ir).is_none();
    (is_first && source.ty(ir).shape(ir).is_some() && fits(ir, source)).then(|| ir.set_operand(op, index, source))
}

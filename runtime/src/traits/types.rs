//! The rules of the traits that relate the types of operands and results.

use crate::{DYNAMIC, Op, Result, TensorType, Type, TypeData, Verifier, bail, ensure};

fn operand_types(op: Op, ir: &Verifier) -> impl Iterator<Item = Type> + Clone {
    op.operands(ir).iter().map(|value| value.ty(ir))
}

fn all_types(op: Op, ir: &Verifier) -> impl Iterator<Item = Type> + Clone {
    op.operands(ir).iter().copied().chain(op.results(ir)).map(|value| value.ty(ir))
}

/// Fails unless each type agrees with the first.
fn check_agree(
    ir: &Verifier,
    mut types: impl Iterator<Item = Type>,
    what: &str,
    agree: impl Fn(Type, Type) -> bool,
) -> Result {
    let Some(first) = types.next() else { return Ok(()) };
    match types.find(|&ty| ty != first && !agree(first, ty)) {
        Some(other) => bail!("requires the same {what}, but has '{}' and '{}'", first.display(ir), other.display(ir)),
        None => Ok(()),
    }
}

/// Each of `types` could have the same shape as all the others, not just as the first.
fn check_shapes(ir: &Verifier, types: impl Iterator<Item = Type> + Clone, what: &str) -> Result {
    // Only those that first fix the rank or a size, so that the list stays short however many types there are.
    let mut telling: Vec<Type> = Vec::new();
    for ty in types {
        if telling.contains(&ty) {
            continue;
        }
        let pairs = std::iter::once(ty).chain(telling.iter().copied());
        check_agree(ir, pairs, what, |a, b| a.has_compatible_shape(ir, b))?;
        let known = || telling.iter().filter_map(|it| it.shape(ir));
        let is_new = |(dimension, &size): (usize, &i64)| size != DYNAMIC && known().all(|it| it[dimension] == DYNAMIC);
        let fixes_more = |shape: &[i64]| known().next().is_none() || shape.iter().enumerate().any(is_new);
        if telling.is_empty() || ty.shape(ir).is_some_and(fixes_more) {
            telling.push(ty);
        }
    }
    Ok(())
}

pub(super) fn check_same_type_operands(op: Op, ir: &Verifier) -> Result {
    check_agree(ir, operand_types(op, ir), "type for all operands", |_, _| false)
}

pub(super) fn check_same_operand_shape(op: Op, ir: &Verifier) -> Result {
    check_shapes(ir, operand_types(op, ir), "shape for all operands")
}

pub(super) fn check_same_operand_element_type(op: Op, ir: &Verifier) -> Result {
    check_agree(ir, operand_types(op, ir), "element type for all operands", |a, b| a.element(ir) == b.element(ir))
}

pub(super) fn check_same_rank(op: Op, ir: &Verifier) -> Result {
    let rank = |ty: Type| ty.shape(ir).map(<[i64]>::len);
    let ranked = all_types(op, ir).filter(|&ty| rank(ty).is_some());
    check_agree(ir, ranked, "rank for all operands and results", |a, b| rank(a) == rank(b))
}

pub(super) fn check_broadcast(op: Op, ir: &Verifier) -> Result {
    let shapes = operand_types(op, ir).filter_map(|ty| ty.shape(ir));
    let Some(rank) = shapes.clone().map(<[i64]>::len).max() else { return Ok(()) };
    let results = op.results(ir).filter_map(|result| result.ty(ir).shape(ir));
    for shape in results.clone() {
        ensure!(
            shape.len() == rank,
            "has operands that broadcast to rank {rank}, but a result of rank {}",
            shape.len()
        );
    }
    for dimension in 0..rank {
        let sizes = shapes.clone().filter_map(|shape| shape.get((dimension + shape.len()).checked_sub(rank)?).copied());
        let mut fixed = sizes.clone().filter(|&size| size != 1 && size != DYNAMIC);
        let Some(size) = fixed.next().or(sizes.clone().all(|size| size == 1).then_some(1)) else { continue };
        if let Some(other) = fixed.find(|&other| other != size) {
            bail!("cannot broadcast the sizes {size} and {other} of its operands in dimension {dimension}");
        }
        if let Some(other) = results.clone().map(|shape| shape[dimension]).find(|&it| it != size && it != DYNAMIC) {
            bail!("has operands that broadcast to size {size} in dimension {dimension}, but a result of size {other}");
        }
    }
    Ok(())
}

pub(super) fn check_same_shape(op: Op, ir: &Verifier) -> Result {
    check_shapes(ir, all_types(op, ir), "shape for all operands and results")
}

pub(super) fn check_same_element_type(op: Op, ir: &Verifier) -> Result {
    check_agree(ir, all_types(op, ir), "element type for all operands and results", |a, b| {
        a.element(ir) == b.element(ir)
    })
}

pub(super) fn check_same_encoding(op: Op, ir: &Verifier) -> Result {
    let ranked = |ty: Type| ty.get::<TensorType>(ir).filter(|tensor| tensor.shape.is_some());
    let same = |a, b| ranked(a).map(|tensor| tensor.encoding) == ranked(b).map(|tensor| tensor.encoding);
    check_agree(ir, all_types(op, ir).filter(|&ty| ranked(ty).is_some()), "encoding for all operands and results", same)
}

pub(super) fn check_elementwise(op: Op, ir: &Verifier) -> Result {
    // Ranked and unranked tensors are different containers.
    let container = |ty: Type| match ty.data(ir) {
        TypeData::Vector(_) => Some(0),
        TypeData::Tensor(tensor) => Some(1 + u8::from(tensor.shape.is_some())),
        _ => None,
    };
    let mapped = all_types(op, ir).filter(|&ty| container(ty).is_some());
    let has_mapped_operand = op.operands(ir).iter().any(|operand| container(operand.ty(ir)).is_some());
    for ty in op.results(ir).map(|result| result.ty(ir)) {
        let shown = ty.display(ir);
        ensure!(
            has_mapped_operand || container(ty).is_none(),
            "has only scalar operands, so it cannot return '{shown}'"
        );
        ensure!(
            !has_mapped_operand || container(ty).is_some(),
            "has a vector or tensor operand, so it cannot return '{shown}'"
        );
    }
    check_agree(ir, mapped.clone(), "kind of container for all operands and results", |a, b| {
        container(a) == container(b)
    })?;
    check_shapes(ir, mapped, "shape for all operands and results")
}

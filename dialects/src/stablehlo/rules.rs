//! The rules that many ops have. A `name` says what is checked, as the message should: "`dims`" or "the result".

use regiolect::counted;
use regiolect::prelude::*;

use super::constraints::integers;
use super::shape::*;

/// Sizes that are unknown could turn out not to match, which is undefined behaviour.
pub(crate) fn has_static_operands(op: Op, ir: &Ir) -> bool {
    op.operands(ir).iter().all(|operand| operand.ty(ir).shaped(ir).is_none_or(|shaped| shaped.is_static()))
}

/// The most exact type that all of `values` could have. There must be at least one.
pub(crate) fn merged_type(ir: &Ir, values: &[Value]) -> Result<Type> {
    values[1..].iter().map(|value| value.ty(ir)).try_fold(values[0].ty(ir), |merged, ty| {
        if merged == ty {
            return Ok(ty);
        }
        let (left, right) = (merged.display(ir), ty.display(ir));
        ensure!(is_compatible(ir, merged, ty), "operands must have compatible types, but have '{left}' and '{right}'");
        let [left, right] = [merged, ty].map(|ty| Shape::of_type(ir, ty));
        match (merged.shape(ir), ty.shape(ir)) {
            (Some(_), Some(_)) => {
                tensor(ir, left.dims().zip(right.dims()).filter_map(|(a, b)| a.merge(b)), left.element)
            }
            (Some(_), None) => Ok(merged),
            (None, _) => Ok(ty),
        }
    })
}

/// Infers one result of the type that the operands share.
pub(crate) fn like_operands(op: Op, ir: &Ir) -> Result<Vec<Type>> {
    Ok(vec![merged_type(ir, op.operands(ir))?])
}

/// Infers one tensor of booleans with the shape that the operands share.
pub(crate) fn booleans_like_operands(op: Op, ir: &Ir) -> Result<Vec<Type>> {
    Ok(vec![merged_type(ir, op.operands(ir))?.with_element(ir, Type::I1)?])
}

/// The values that a region of one block ends with.
pub(crate) fn returned(ir: &Ir, region: Region) -> &[Value] {
    region.last_op(ir).map_or(&[], |last| last.operands(ir))
}

/// The numbers in a tensor, if it is a constant.
pub(crate) fn constant_integers(ir: &Ir, value: Value) -> Option<Vec<i64>> {
    integers(ir, value.constant(ir)?)
}

/// The sizes that the shape operand `shape` gives, as far as they are known.
pub(crate) fn sizes_in(ir: &Ir, name: &str, shape: Value, rank: usize) -> Result<Vec<i64>> {
    check_length(name, Shape::of(ir, shape)[0] as usize, rank)?;
    let Some(sizes) = constant_integers(ir, shape) else { return Ok(vec![DYNAMIC; rank]) };
    check_at_least(name, &sizes, 0).map(|()| sizes)
}

/// The sizes that the shape operand `shape` gives to `result`, as far as they are known. Like jaxlib, this asks
/// nothing of one that is not a constant.
pub(crate) fn result_sizes_in(ir: &Ir, name: &str, shape: Value, result: Shape) -> Result<Vec<i64>> {
    if shape.constant(ir).is_none() {
        return Ok(result.to_vec());
    }
    let sizes = sizes_in(ir, name, shape, result.rank())?;
    check_shape("the result", &result, &sizes).map(|()| sizes)
}

/// The values have types that are compatible with `expected`, one by one.
pub(crate) fn check_types(
    ir: &Ir,
    name: &str,
    values: impl IntoIterator<Item: std::borrow::Borrow<Value>>,
    expected: &[Type],
) -> Result {
    let found = ir.types_of(values);
    let fits = found.len() == expected.len() && found.iter().zip(expected).all(|(&a, &b)| is_compatible(ir, a, b));
    ensure!(
        fits,
        "{name} must be compatible with ({}), but are ({})",
        ir.display_types(expected),
        ir.display_types(&found)
    );
    Ok(())
}

/// The region ends with a single boolean.
pub(crate) fn check_predicate(ir: &Ir, name: &str, region: Region) -> Result {
    check_types(ir, &format!("the values that {name} returns"), returned(ir, region), &[scalar(ir, Type::I1)])
}

pub(crate) fn check_shape(name: &str, found: &[i64], expected: &[i64]) -> Result {
    ensure!(
        all_agree(found, expected),
        "{name} must have the shape {}, but has {}",
        show_sizes(expected),
        show_sizes(found)
    );
    Ok(())
}

/// All of `values` could have one shape.
pub(crate) fn check_same_shape(ir: &Ir, name: &str, values: &[Value]) -> Result {
    let Some(&first) = values.first() else { return Ok(()) };
    let mut known = Shape::of(ir, first).to_vec();
    for shape in values[1..].iter().map(|&value| Shape::of(ir, value)) {
        ensure!(
            all_agree(&known, &shape),
            "{name} must have one shape, but have {} and {}",
            show_sizes(&known),
            show_sizes(&shape)
        );
        known.iter_mut().zip(shape.sizes).for_each(|(known, &size)| *known = size.max(*known));
    }
    Ok(())
}

pub(crate) fn check_same_element(ir: &Ir, name: &str, values: &[Value]) -> Result {
    let mut elements = values.iter().map(|value| value.ty(ir).element(ir));
    let Some(first) = elements.next() else { return Ok(()) };
    let Some(other) = elements.find(|&other| !elements_agree(ir, first, other)) else { return Ok(()) };
    bail!("{name} must have one element type, but have '{}' and '{}'", first.display(ir), other.display(ir))
}

/// The first operand and the first result have one element type.
pub(crate) struct KeepsElementType;

impl OpTrait for KeepsElementType {
    const CHECKS_ONLY_TYPES: bool = true;

    fn verify(op: Op, ir: &Verifier) -> Result {
        let pair = op.operands(ir).first().copied().zip(op.results(ir).next());
        pair.map_or(Ok(()), |pair| check_same_element(ir, "the operand and the result", &<[_; 2]>::from(pair)))
    }
}

/// The op's `precision_config` speaks of no more than the two factors of a product.
pub(crate) struct TwoPrecisions;

impl OpTrait for TwoPrecisions {
    const CHECKS_ONLY_TYPES: bool = true;

    fn verify(op: Op, ir: &Verifier) -> Result {
        let count = op.attribute(ir, "precision_config").and_then(|it| it.as_array(ir)).map_or(0, <[_]>::len);
        ensure!(count <= 2, "`precision_config` must have at most 2 elements, but has {count}");
        Ok(())
    }
}

pub(crate) fn check_length(name: &str, found: usize, expected: usize) -> Result {
    ensure!(found == expected, "{name} must have {}, but has {found}", counted(expected, "element"));
    Ok(())
}

pub(crate) fn check_rank(name: &str, shape: Shape, expected: usize) -> Result {
    ensure!(shape.rank() == expected, "{name} must have rank {expected}, but has rank {}", shape.rank());
    Ok(())
}

pub(crate) fn check_at_least(name: &str, numbers: &[i64], least: i64) -> Result {
    let Some(number) = numbers.iter().find(|&&number| number < least) else { return Ok(()) };
    bail!("{name} must hold numbers of at least {least}, but holds {number}")
}

/// `size` is unknown or a multiple of the positive `factor`.
pub(crate) fn check_multiple(name: &str, size: i64, factor_name: &str, factor: i64) -> Result {
    ensure!(
        size == DYNAMIC || size % factor == 0,
        "{name} must be a multiple of {factor_name}, {factor}, but is {size}"
    );
    Ok(())
}

pub(crate) fn check_dimension(name: &str, dimension: i64, rank: usize) -> Result<usize> {
    ensure!((0..rank as i64).contains(&dimension), "{name} names dimension {dimension}, but the rank is {rank}");
    Ok(dimension as usize)
}

/// The lists together name dimensions of a tensor of this rank, each at most once.
pub(crate) fn check_dimensions(name: &str, lists: &[&[i64]], rank: usize) -> Result {
    let dimensions = lists.iter().copied().flatten().copied();
    dimensions.clone().try_for_each(|dimension| check_dimension(name, dimension, rank).map(drop))?;
    repeated(dimensions).map_or(Ok(()), |dimension| bail!("{name} names dimension {dimension} twice"))
}

pub(crate) fn check_sorted(name: &str, dimensions: &[i64]) -> Result {
    ensure!(dimensions.is_sorted(), "{name} must be in increasing order, but is {dimensions:?}");
    Ok(())
}

/// A number that occurs more than once.
pub(crate) fn repeated(numbers: impl Iterator<Item = i64> + Clone) -> Option<i64> {
    if numbers.clone().is_sorted_by(|left, right| left < right) {
        return None;
    }
    let mut sorted: Vec<_> = numbers.collect();
    sorted.sort_unstable();
    sorted.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0])
}

/// Two lists of dimensions, already in range, pair up dimensions of equal size.
pub(crate) fn check_paired(name: &str, left: (Shape, &[i64]), right: (Shape, &[i64])) -> Result {
    let sizes = |(shape, list): (Shape, &[i64])| list.iter().map(|&at| shape.size(at)).collect::<Vec<_>>();
    let (left, right) = (sizes(left), sizes(right));
    ensure!(
        all_agree(&left, &right),
        "the {name} dimensions must have equal sizes, but have {} and {}",
        show_sizes(&left),
        show_sizes(&right)
    );
    Ok(())
}

//! Ops that give the same elements in another shape or order, and ops on sizes.

use super::common::*;

#[op_shape(like = Computation, traits(KeepsElementType))]
struct Rearranging {
    operand: Operand<Tensor>,
    result: OpResult<Tensor>,
}

/// Gives the elements in the same order and another shape.
#[op(like = Rearranging, verify, format($operand attr-dict ":" functional-type(operands, results)))]
pub struct Reshape {
    result: OpResult<AllOf<(Tensor, NearlyStatic)>>,
}

impl Verify for Reshape {
    fn verify(self, ir: &Verifier) -> Result {
        check_same_count(&Shape::of(ir, self.operand(ir)), &Shape::of(ir, self.result(ir)))
    }
}

/// As `reshape`, with a shape that is a value.
#[op(like = Partial, traits(KeepsElementType), verify, format(operands attr-dict ":" functional-type(operands, results)))]
pub struct DynamicReshape {
    operand: Operand<Tensor>,
    output_shape: Operand<Extents>,
    result: OpResult<Tensor>,
}

impl Verify for DynamicReshape {
    fn verify(self, ir: &Verifier) -> Result {
        let (operand, result) = (Shape::of(ir, self.operand(ir)), Shape::of(ir, self.result(ir)));
        let sizes = sizes_in(ir, "`output_shape`", self.output_shape(ir), result.rank())?;
        check_shape("the result", &result, &sizes)?;
        check_same_count(&operand, &sizes)?;
        check_same_count(&operand, &result)
    }
}

fn check_same_count(operand: &[i64], result: &[i64]) -> Result {
    let count = |sizes: &[i64]| sizes.iter().fold(1, |count: i128, &size| count.saturating_mul(size.into()));
    let (has, needs) = (count(operand), count(result));
    let is_unknown = operand.contains(&DYNAMIC) || result.contains(&DYNAMIC);
    ensure!(is_unknown || has == needs, "the operand has {has} elements, but the result has {needs}");
    Ok(())
}

/// Repeats a tensor along new leading dimensions.
#[op(like = Rearranging, infer, format(
    $operand "," "sizes" "=" $broadcast_sizes attr-dict ":" functional-type(operands, results)
))]
pub struct Broadcast {
    broadcast_sizes: Attr<Bounded<[i64], 0>>,
}

impl InferResults for Broadcast {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        let operand = Shape::of(ir, self.operand(ir));
        let dims = self.broadcast_sizes(ir).iter().map(|&size| size.into()).chain(operand.dims());
        Ok(vec![tensor(ir, dims, operand.element)?])
    }
}

/// Repeats a tensor along new dimensions, and along those of size 1.
#[op(like = Rearranging, verify, format(
    $operand "," "dims" "=" $broadcast_dimensions attr-dict ":" functional-type(operands, results)
))]
pub struct BroadcastInDim {
    /// The dimension of the result that each dimension of the operand becomes.
    broadcast_dimensions: Attr<[i64]>,
    result: OpResult<AllOf<(Tensor, NearlyStatic)>>,
}

impl Verify for BroadcastInDim {
    fn verify(self, ir: &Verifier) -> Result {
        check_broadcast(
            &Shape::of(ir, self.operand(ir)),
            self.broadcast_dimensions(ir),
            &Shape::of(ir, self.result(ir)),
        )
    }
}

/// As `broadcast_in_dim`, with a shape that is a value.
#[op(like = Partial, traits(KeepsElementType), verify, format(
    $operand "," $output_dimensions "," "dims" "=" $broadcast_dimensions attr-dict ":" functional-type(operands, results)
))]
pub struct DynamicBroadcastInDim {
    operand: Operand<Tensor>,
    output_dimensions: Operand<Extents>,
    /// The dimension of the result that each dimension of the operand becomes.
    broadcast_dimensions: Attr<[i64]>,
    /// Dimensions of the operand that are promised to grow.
    known_expanding_dimensions: Option<Attr<[i64]>>,
    /// Dimensions of the operand that are promised to keep their size.
    known_nonexpanding_dimensions: Option<Attr<[i64]>>,
    result: OpResult<Tensor>,
}

impl Verify for DynamicBroadcastInDim {
    fn verify(self, ir: &Verifier) -> Result {
        let (operand, result) = (Shape::of(ir, self.operand(ir)), Shape::of(ir, self.result(ir)));
        let sizes = result_sizes_in(ir, "`output_dimensions`", self.output_dimensions(ir), result)?;
        check_broadcast(&operand, self.broadcast_dimensions(ir), &result)?;
        check_broadcast(&operand, self.broadcast_dimensions(ir), &sizes)?;
        let hints = [self.known_expanding_dimensions(ir), self.known_nonexpanding_dimensions(ir)];
        check_dimensions("a promise about expanding", &hints.map(Option::unwrap_or_default), operand.rank())
    }
}

fn check_broadcast(operand: &[i64], dimensions: &[i64], result: &[i64]) -> Result {
    check_length("`broadcast_dimensions`", dimensions.len(), operand.len())?;
    check_dimensions("`broadcast_dimensions`", &[dimensions], result.len())?;
    for (&size, target) in operand.iter().zip(dimensions.iter().map(|&dimension| result[dimension as usize])) {
        ensure!(
            size == 1 || could_be_equal(size, target),
            "cannot broadcast a dimension of size {size} to size {target}"
        );
    }
    Ok(())
}

/// Puts the dimensions in another order.
#[op(like = Rearranging, infer, format(
    $operand "," "dims" "=" $permutation attr-dict ":" functional-type(operands, results)
))]
pub struct Transpose {
    /// The dimension of the operand that each dimension of the result is.
    permutation: Attr<[i64]>,
}

impl InferResults for Transpose {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        let (operand, permutation) = (Shape::of(ir, self.operand(ir)), self.permutation(ir));
        check_length("`permutation`", permutation.len(), operand.rank())?;
        check_dimensions("`permutation`", &[permutation], operand.rank())?;
        Ok(vec![tensor(ir, permutation.iter().map(|&at| operand.dim(at as usize)), operand.element)?])
    }
}

/// Reverses the order of the elements along some dimensions.
#[op(like = Rearranging, infer, format(
    $operand "," "dims" "=" $dimensions attr-dict ":" custom<SameTypes>(type($operand), type($result))
))]
pub struct Reverse {
    dimensions: Attr<[i64]>,
}

impl InferResults for Reverse {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        check_dimensions("`dimensions`", &[self.dimensions(ir)], Shape::of(ir, self.operand(ir)).rank())?;
        like_operands(self.op(), ir)
    }
}

/// Reads the same bits as another element type. A narrower one adds a last dimension, and a wider one uses it up.
#[op(like = Computation, verify, format($operand attr-dict ":" functional-type(operands, results)))]
pub struct BitcastConvert {
    operand: Operand<Tensor>,
    result: OpResult<Tensor>,
}

impl Verify for BitcastConvert {
    fn verify(self, ir: &Verifier) -> Result {
        let (operand, result) = (Shape::of(ir, self.operand(ir)), Shape::of(ir, self.result(ir)));
        let is_complex = |shape: Shape| shape.element.is::<ComplexType>(ir);
        ensure!(is_complex(operand) == is_complex(result), "cannot turn complex numbers into others, nor back");
        let width = |shape: Shape| real_part(ir, shape.element).bit_width(ir).map(i64::from);
        let Some((from, to)) = width(operand).zip(width(result)) else { return Ok(()) };
        if from == to {
            return check_shape("the result", &result, &operand);
        }
        let (name, narrow, wide) =
            if from < to { ("the operand", operand, result) } else { ("the result", result, operand) };
        check_multiple("the wider element's width", from.max(to), "the narrower one's", from.min(to))?;
        check_shape(name, &narrow, &[&wide, &[from.max(to) / from.min(to)][..]].concat())
    }
}

/// The size of one dimension at run time.
#[op(dialect = StableHlo, traits(Pure), infer, format(
    $operand "," "dim" "=" $dimension attr-dict ":" functional-type(operands, results)
))]
pub struct GetDimensionSize {
    operand: Operand<Tensor>,
    dimension: Attr<NonNegative>,
    result: OpResult<Tensor<I32>>,
}

impl InferResults for GetDimensionSize {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        check_dimension("`dimension`", self.dimension(ir), Shape::of(ir, self.operand(ir)).rank())?;
        Ok(vec![scalar(ir, Type::I32)])
    }
}

/// Says how much of one dimension is in use. Its old size becomes its bound.
#[op(like = Partial, infer, format(
    $operand "," $size "," "dim" "=" $dimension attr-dict ":" functional-type(operands, results)
))]
pub struct SetDimensionSize {
    operand: Operand<Tensor>,
    size: Operand<ScalarTensor<I32>>,
    dimension: Attr<NonNegative>,
    result: OpResult<Tensor>,
}

impl InferResults for SetDimensionSize {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        let operand = Shape::of(ir, self.operand(ir));
        let dimension = check_dimension("`dimension`", self.dimension(ir), operand.rank())?;
        let mut dims: Vec<_> = operand.dims().collect();
        dims[dimension] = Dim { size: DYNAMIC, bound: dims[dimension].limit().unwrap_or(DYNAMIC) };
        Ok(vec![tensor(ir, dims, operand.element)?])
    }
}

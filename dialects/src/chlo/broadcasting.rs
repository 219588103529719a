//! Functions of two tensors that are first stretched to one shape.

use super::{Chlo, ComparisonDirection, ComparisonType};
use crate::stablehlo::common::*;

#[op_shape(like = Computation, dialect = Chlo, infer = like_broadcast_operands, format(
    $lhs "," $rhs attr-dict ":" functional-type(operands, results)
))]
struct Broadcasting {
    lhs: Operand<TensorOf<Element>>,
    rhs: Operand<TensorOf<Element>>,
    /// The dimensions of the operand of higher rank that those of the other stand for. By default, the last ones.
    broadcast_dimensions: Option<Attr<[i64]>>,
    result: OpResult<AnyTensor>,
}

#[op_shape(like = Broadcasting, traits(Commutative))]
struct Logical {
    lhs: Operand<TensorOf<Bits>>,
    rhs: Operand<TensorOf<Bits>>,
}

#[op_shape(like = Broadcasting)]
struct OfFloats {
    lhs: Operand<TensorOf<Floating>>,
    rhs: Operand<TensorOf<Floating>>,
}

/// The tensor of `element` that both types stretch to.
fn broadcast(ir: &Ir, types: [Type; 2], dimensions: Option<&[i64]>, element: Type) -> Result<Type> {
    let [Some(left), Some(right)] = types.map(|ty| ty.shape(ir)) else {
        return ir.try_ty(TensorType::unranked(element));
    };
    let (small, large) = if left.len() < right.len() { (left, right) } else { (right, left) };
    let last: Vec<_> = (large.len() - small.len()..large.len()).map(|at| at as i64).collect();
    let dimensions = dimensions.filter(|_| small.len() < large.len()).unwrap_or(&last);
    if dimensions.len() != small.len() {
        // jaxlib reads this, and leaves it to whoever expands the op to complain.
        return ir.try_ty(TensorType::unranked(element));
    }
    check_dimensions("`broadcast_dimensions`", &[dimensions], large.len())?;
    let mut sizes = large.to_vec();
    for (&at, &size) in dimensions.iter().zip(small) {
        sizes[at as usize] = match (size, sizes[at as usize]) {
            (1, other) | (other, 1) => other,
            (size, other) if could_be_equal(size, other) => size.max(other),
            _ => bail!("cannot broadcast {} and {} to one shape", show_sizes(left), show_sizes(right)),
        };
    }
    tensor(ir, sizes, element)
}

/// The type that the last two operands stretch to.
fn broadcast_operands(op: Op, ir: &Ir) -> Result<Type> {
    let &[.., lhs, rhs] = op.operands(ir) else { bail!("needs two operands") };
    check_same_element(ir, "the operands", &[lhs, rhs])?;
    let dimensions = op.attribute(ir, "broadcast_dimensions").and_then(|it| it.get::<[i64]>(ir));
    broadcast(ir, [lhs.ty(ir), rhs.ty(ir)], dimensions, lhs.ty(ir).element(ir))
}

fn like_broadcast_operands(op: Op, ir: &Ir) -> Result<Vec<Type>> {
    Ok(vec![broadcast_operands(op, ir)?])
}

/// `stablehlo.add`, with broadcasting.
#[op(like = Broadcasting, traits(Commutative))]
pub struct BroadcastAdd;

/// `stablehlo.multiply`, with broadcasting.
#[op(like = Broadcasting, traits(Commutative))]
pub struct BroadcastMultiply;

/// `stablehlo.maximum`, with broadcasting.
#[op(like = Broadcasting, traits(Commutative))]
pub struct BroadcastMaximum;

/// `stablehlo.minimum`, with broadcasting.
#[op(like = Broadcasting, traits(Commutative))]
pub struct BroadcastMinimum;

/// `stablehlo.subtract`, with broadcasting.
#[op(like = Broadcasting)]
pub struct BroadcastSubtract;

/// `stablehlo.divide`, with broadcasting.
#[op(like = Broadcasting)]
pub struct BroadcastDivide;

/// `stablehlo.remainder`, with broadcasting.
#[op(like = Broadcasting)]
pub struct BroadcastRemainder;

/// `stablehlo.power`, with broadcasting.
#[op(like = Broadcasting)]
pub struct BroadcastPower;

/// `stablehlo.atan2`, with broadcasting.
#[op(like = Broadcasting)]
pub struct BroadcastAtan2;

/// `stablehlo.shift_left`, with broadcasting.
#[op(like = Broadcasting)]
pub struct BroadcastShiftLeft;

/// `stablehlo.shift_right_arithmetic`, with broadcasting.
#[op(like = Broadcasting)]
pub struct BroadcastShiftRightArithmetic;

/// `stablehlo.shift_right_logical`, with broadcasting.
#[op(like = Broadcasting)]
pub struct BroadcastShiftRightLogical;

/// `stablehlo.and`, with broadcasting.
#[op(like = Logical)]
pub struct BroadcastAnd;

/// `stablehlo.or`, with broadcasting.
#[op(like = Logical)]
pub struct BroadcastOr;

/// `stablehlo.xor`, with broadcasting.
#[op(like = Logical)]
pub struct BroadcastXor;

/// `chlo.next_after`, with broadcasting.
#[op(like = Broadcasting)]
pub struct BroadcastNextAfter;

/// `chlo.polygamma`, with broadcasting.
#[op(like = Broadcasting)]
pub struct BroadcastPolygamma;

/// `chlo.zeta`, with broadcasting.
#[op(like = OfFloats)]
pub struct BroadcastZeta;

/// `stablehlo.complex`, with broadcasting.
#[op(like = OfFloats, infer)]
pub struct BroadcastComplex;

impl InferResults for BroadcastComplex {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        let parts = broadcast_operands(self.op(), ir)?;
        Ok(vec![parts.with_element(ir, ir.try_ty(ComplexType(parts.element(ir)))?)?])
    }
}

/// `stablehlo.compare`, with broadcasting.
#[op(like = Broadcasting, infer)]
pub struct BroadcastCompare {
    comparison_direction: Attr<ComparisonDirection>,
    compare_type: Option<Attr<ComparisonType>>,
}

impl InferResults for BroadcastCompare {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        Ok(vec![broadcast_operands(self.op(), ir)?.with_element(ir, Type::I1)?])
    }
}

/// `stablehlo.select`, with broadcasting.
#[op(like = Computation, dialect = Chlo, infer, format(operands attr-dict ":" functional-type(operands, results)))]
pub struct BroadcastSelect {
    pred: Operand<TensorOf<I1>>,
    on_true: Operand<TensorOf<Element>>,
    on_false: Operand<TensorOf<Element>>,
    result: OpResult<AnyTensor>,
}

impl InferResults for BroadcastSelect {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        let choices = broadcast_operands(self.op(), ir)?;
        Ok(vec![broadcast(ir, [self.pred(ir).ty(ir), choices], None, choices.element(ir))?])
    }
}

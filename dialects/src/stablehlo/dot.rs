//! Sums of products.

use regiolect::{FloatKind, TypeData};

use super::common::*;
use super::{Precision, PrecisionConfig};

/// Which dimensions of two tensors a product pairs up.
#[derive(Clone, Debug, Default, PartialEq, Eq, Attribute)]
#[attr(dialect = StableHlo, name = "dot", format("<" struct(params) custom<LastComma>() ">"))]
pub struct DotDimensions {
    /// The dimensions of `lhs` along which there are separate products.
    #[field(default)]
    pub lhs_batching_dimensions: Vec<i64>,
    /// Their partners in `rhs`.
    #[field(default)]
    pub rhs_batching_dimensions: Vec<i64>,
    /// The dimensions of `lhs` that are summed over.
    #[field(default)]
    pub lhs_contracting_dimensions: Vec<i64>,
    /// Their partners in `rhs`.
    #[field(default)]
    pub rhs_contracting_dimensions: Vec<i64>,
}

impl DotDimensions {
    fn lhs(&self) -> [&[i64]; 2] {
        [&self.lhs_batching_dimensions, &self.lhs_contracting_dimensions]
    }

    fn rhs(&self) -> [&[i64]; 2] {
        [&self.rhs_batching_dimensions, &self.rhs_contracting_dimensions]
    }

    /// The shape of the product: the batch, then what is left of `lhs`, then of `rhs`.
    pub(crate) fn product(&self, lhs: Shape, rhs: Shape) -> Result<Vec<i64>> {
        check_dimensions("the list for `lhs`", &self.lhs(), lhs.rank())?;
        check_dimensions("the list for `rhs`", &self.rhs(), rhs.rank())?;
        for (name, index) in [("batching", 0), ("contracting", 1)] {
            check_paired(name, (lhs, self.lhs()[index]), (rhs, self.rhs()[index]))?;
        }
        let pairs = self.lhs_batching_dimensions.iter().zip(&self.rhs_batching_dimensions);
        // An unknown size is negative, so a known one wins.
        let batch = pairs.map(|(&left, &right)| lhs.size(left).max(rhs.size(right)));
        Ok(batch.chain(lhs.without(self.lhs()).chain(rhs.without(self.rhs())).map(|dim| dim.size)).collect())
    }
}

/// The number formats and steps with which hardware computes a product.
#[derive(Clone, Debug, PartialEq, Eq, Attribute)]
#[attr(dialect = StableHlo, verify, format("<" struct(params) ">"))]
pub struct DotAlgorithm {
    /// What `lhs` is rounded to.
    pub lhs_precision_type: Type,
    /// What `rhs` is rounded to.
    pub rhs_precision_type: Type,
    /// What the sums are kept in.
    pub accumulation_type: Type,
    /// How many parts `lhs` is split into.
    pub lhs_component_count: i64,
    /// How many parts `rhs` is split into.
    pub rhs_component_count: i64,
    /// How many products of parts there are.
    pub num_primitive_operations: i64,
    /// Whether some of the sums can be less precise.
    pub allow_imprecise_accumulation: bool,
}

impl Validate for DotAlgorithm {
    fn validate(&self, context: &Context) -> Result {
        use FloatKind::{BF16, F16, F32, F64, TF32};
        let counts = [self.lhs_component_count, self.rhs_component_count, self.num_primitive_operations];
        check_at_least("each count", &counts, 1)?;
        let (lhs, rhs) = (self.lhs_precision_type, self.rhs_precision_type);
        let kind = |ty: Type| if let TypeData::Float(kind) = ty.data(context) { Some(*kind) } else { None };
        let is_byte = |ty: Type| kind(ty).is_some() && ty.bit_width(context) == Some(8);
        let is_known = match (kind(lhs), kind(self.accumulation_type), counts) {
            (_, Some(F32), [1, 1, 1]) if is_byte(lhs) && is_byte(rhs) => true,
            _ if lhs != rhs || self.allow_imprecise_accumulation => false,
            (Some(BF16), Some(F32), [1, 1, 1 | 3 | 6 | 9]) | (Some(TF32), Some(F32), [1, 1, 1 | 3]) => true,
            (Some(F16), Some(F32), [1, 1, 1]) => true,
            (Some(BF16 | F16 | F32 | F64), _, [1, 1, 1]) => lhs == self.accumulation_type,
            _ => false,
        };
        ensure!(is_known, "is no algorithm that any hardware is known to have");
        Ok(())
    }
}

#[op_shape(like = Computation, traits(TwoPrecisions), verify)]
struct Product {
    lhs: Operand<Tensor>,
    rhs: Operand<Tensor>,
    precision_config: Option<Attr<PrecisionConfig>>,
    result: OpResult<Tensor>,
}

/// Multiplies two tensors and sums over some pairs of dimensions, for each index of some other pairs.
#[op(like = Product, format(
    $lhs "," $rhs "," custom<DimensionPairs>($dot_dimension_numbers) "" custom<DotOptions>($precision_config, $algorithm)
    attr-dict ":" functional-type(operands, results)
))]
pub struct DotGeneral {
    dot_dimension_numbers: Attr<DotDimensions>,
    algorithm: Option<Attr<DotAlgorithm>>,
}

impl Verify for DotGeneral {
    fn verify(self, ir: &Verifier) -> Result {
        if self.algorithm(ir).is_some() {
            let is_default = self.precision_config(ir).into_iter().flatten().all(|it| it == Precision::Default);
            ensure!(is_default, "has an algorithm, so its precision must be DEFAULT");
        }
        let sizes = self.dot_dimension_numbers(ir).product(Shape::of(ir, self.lhs(ir)), Shape::of(ir, self.rhs(ir)))?;
        check_shape("the result", &Shape::of(ir, self.result(ir)), &sizes)
    }
}

/// The product of two vectors or matrices.
#[op(like = Product, format(
    $lhs "," $rhs "" custom<DotOptions>($precision_config) attr-dict ":" functional-type(operands, results)
))]
pub struct Dot;

impl Dot {
    /// The dimensions that a `dot_general` with the same meaning has.
    pub fn dot_dimension_numbers(self, ir: &Ir) -> DotDimensions {
        DotDimensions {
            lhs_contracting_dimensions: vec![Shape::of(ir, self.lhs(ir)).rank() as i64 - 1],
            rhs_contracting_dimensions: vec![0],
            ..DotDimensions::default()
        }
    }
}

impl Verify for Dot {
    fn verify(self, ir: &Verifier) -> Result {
        let (lhs, rhs) = (Shape::of(ir, self.lhs(ir)), Shape::of(ir, self.rhs(ir)));
        let (left, right) = (lhs.rank(), rhs.rank());
        ensure!(matches!((left, right), (1 | 2, 1 | 2)), "operands must have rank 1 or 2, but have {left} and {right}");
        check_shape("the result", &Shape::of(ir, self.result(ir)), &self.dot_dimension_numbers(ir).product(lhs, rhs)?)
    }
}

/// A sum of products in Einstein's notation, such as `"ab,bc->ac"`.
#[op(like = Computation, format(
    $lhs "," $rhs "," "config" "=" $einsum_config attr-dict ":" functional-type(operands, results)
))]
pub struct Einsum {
    lhs: Operand<Tensor>,
    rhs: Operand<Tensor>,
    einsum_config: Attr<str>,
    result: OpResult<Tensor>,
}

/// A sum over one tensor in Einstein's notation, such as `"ab->a"`.
#[op(like = Computation, format($operand "," "config" "=" $einsum_config attr-dict ":" functional-type(operands, results)))]
pub struct UnaryEinsum {
    operand: Operand<Tensor>,
    einsum_config: Attr<str>,
    result: OpResult<Tensor>,
}

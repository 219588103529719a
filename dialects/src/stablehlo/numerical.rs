//! Factoring and solving, Fourier transforms, and batch normalization.

use super::common::*;
use super::{FftType, Transposition};

/// Factors each positive definite matrix into a triangular one and its adjoint.
#[op(like = Computation, infer, format(
    $a ("," "lower" "=" $lower^)? attr-dict ":" custom<SameTypes>(type($a), type($result))
))]
pub struct Cholesky {
    a: Operand<Tensor<Inexact>>,
    /// Whether the lower triangle is read and written, rather than the upper.
    #[field(default)]
    lower: Option<Attr<bool>>,
    result: OpResult<Tensor>,
}

impl InferResults for Cholesky {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        check_square(&Shape::of(ir, self.a(ir)))?;
        like_operands(self.op(), ir)
    }
}

fn check_square(a: &[i64]) -> Result {
    let is_square = matches!(*a, [.., rows, columns] if could_be_equal(rows, columns));
    ensure!(is_square, "`a` must hold square matrices, but has the shape {}", show_sizes(a));
    Ok(())
}

/// Solves `a * x = b` or `x * a = b` for each triangular matrix `a`.
#[op(like = Computation, infer)]
pub struct TriangularSolve {
    a: Operand<Tensor<Inexact>>,
    b: Operand<Tensor<Inexact>>,
    /// Whether `a` stands left of `x`.
    left_side: Attr<bool>,
    /// Whether the lower triangle of `a` is read, rather than the upper.
    lower: Attr<bool>,
    /// Whether the diagonal of `a` is taken to be all ones.
    unit_diagonal: Attr<bool>,
    transpose_a: Attr<Transposition>,
    result: OpResult<Tensor>,
}

impl InferResults for TriangularSolve {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        let (a, b) = (Shape::of(ir, self.a(ir)), Shape::of(ir, self.b(ir)));
        ensure!(self.transpose_a(ir) != Transposition::Invalid, "`transpose_a` cannot be TRANSPOSE_INVALID");
        check_same_element(ir, "the operands", self.operands(ir))?;
        check_square(&a)?;
        let (batch, sides) = a.split_at(a.rank() - 2);
        let side = sides[0].max(sides[1]);
        let expected = [batch, &if self.left_side(ir) { [side, DYNAMIC] } else { [DYNAMIC, side] }].concat();
        check_shape("`b`", &b, &expected).map(|()| vec![self.b(ir).ty(ir)])
    }
}

/// A Fourier transform over the last one, two or three dimensions.
#[op(like = Computation, infer, format(
    $operand "," "type" "=" custom<Keyword>($fft_type) "," "length" "=" $fft_length
    attr-dict ":" functional-type(operands, results)
))]
pub struct Fft {
    operand: Operand<Tensor<AnyOf<(WideFloat, ComplexNumber)>>>,
    fft_type: Attr<FftType>,
    /// The sizes of those dimensions in the signal.
    fft_length: Attr<Length<Bounded<[i64], 0>, 1, 3>>,
    result: OpResult<Tensor>,
}

impl InferResults for Fft {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        let (operand, kind, signal) = (Shape::of(ir, self.operand(ir)), self.fft_type(ir), self.fft_length(ir));
        let (real, takes_real) = (real_part(ir, operand.element), kind == FftType::Rfft);
        let (wanted, found) = (if takes_real { "floats" } else { "complex numbers" }, operand.element.display(ir));
        ensure!(takes_real == (real == operand.element), "{} takes {wanted}, but got '{found}'", kind.keyword());
        let Some(batch) = operand.rank().checked_sub(signal.len()) else {
            bail!("cannot transform {} of a tensor of rank {}", counted(signal.len(), "dimension"), operand.rank())
        };
        // The spectrum of a real signal is symmetric, so only half of it is kept.
        let mut spectrum = signal.to_vec();
        spectrum.last_mut().into_iter().filter(|size| **size > 0).for_each(|size| *size = *size / 2 + 1);
        let (taken, given, element) = match kind {
            FftType::Fft | FftType::Ifft => return like_operands(self.op(), ir),
            FftType::Rfft => (signal, &spectrum[..], ir.try_ty(ComplexType(real))?),
            FftType::Irfft => (&spectrum[..], signal, real),
        };
        check_shape("the transformed part of the operand", &operand[batch..], taken)?;
        Ok(vec![tensor(ir, operand.dims().take(batch).chain(given.iter().map(|&size| size.into())), element)?])
    }
}

/// A number for each feature.
type PerFeature = OfRank<1, TensorOf<Fractional>>;

#[op_shape(like = Computation, infer)]
struct BatchNorm {
    operand: Operand<Tensor<Fractional>>,
    scale: Operand<PerFeature>,
    /// What is added to the variance before its root is taken.
    epsilon: Attr<f32>,
    /// The dimension that runs over the features.
    feature_index: Attr<NonNegative>,
}

/// Checks the operands of a batch normalization, and returns the types of its whole tensors and of its statistics.
fn batch_norm_types(
    op: Op,
    ir: &Ir,
    whole: &[Value],
    statistics: &[Value],
    feature_index: i64,
) -> Result<(Type, Type)> {
    let operand = Shape::of(ir, whole[0]);
    check_same_element(ir, "the operands", op.operands(ir))?;
    check_same_shape(ir, "the operand and its gradient", whole)?;
    check_same_shape(ir, "the operands with a number for each feature", statistics)?;
    let features = operand.dim(check_dimension("`feature_index`", feature_index, operand.rank())?);
    check_shape("`scale`", &Shape::of(ir, statistics[0]), &[features.size])?;
    Ok((whole[0].ty(ir), tensor(ir, [features], operand.element)?))
}

/// Normalizes each feature with a given mean and variance, then scales and shifts it.
#[op(like = BatchNorm)]
pub struct BatchNormInference {
    offset: Operand<PerFeature>,
    mean: Operand<PerFeature>,
    variance: Operand<PerFeature>,
    result: OpResult<Tensor>,
}

impl InferResults for BatchNormInference {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        let (whole, statistics) = self.operands(ir).split_at(1);
        Ok(vec![batch_norm_types(self.op(), ir, whole, statistics, self.feature_index(ir))?.0])
    }
}

/// Normalizes each feature with its own mean and variance, then scales and shifts it.
#[op(like = BatchNorm)]
pub struct BatchNormTraining {
    offset: Operand<PerFeature>,
    output: OpResult<Tensor>,
    batch_mean: OpResult<PerFeature>,
    batch_var: OpResult<PerFeature>,
}

impl InferResults for BatchNormTraining {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        let (whole, statistics) = self.operands(ir).split_at(1);
        let (whole, statistic) = batch_norm_types(self.op(), ir, whole, statistics, self.feature_index(ir))?;
        Ok(vec![whole, statistic, statistic])
    }
}

/// The gradients of `batch_norm_training`.
#[op(like = BatchNorm)]
pub struct BatchNormGrad {
    mean: Operand<PerFeature>,
    variance: Operand<PerFeature>,
    grad_output: Operand<Tensor<Fractional>>,
    grad_operand: OpResult<Tensor>,
    grad_scale: OpResult<PerFeature>,
    grad_offset: OpResult<PerFeature>,
}

impl InferResults for BatchNormGrad {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        let (whole, statistics) =
            ([self.operand(ir), self.grad_output(ir)], [self.scale(ir), self.mean(ir), self.variance(ir)]);
        let (whole, statistic) = batch_norm_types(self.op(), ir, &whole, &statistics, self.feature_index(ir))?;
        Ok(vec![whole, statistic, statistic])
    }
}

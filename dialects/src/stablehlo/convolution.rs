//! Convolutions.

use super::PrecisionConfig;
use super::common::*;
use super::window::Window;

/// What each dimension of a convolution's input, kernel and output is for: `[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Attribute)]
#[attr(dialect = StableHlo, name = "conv", syntax)]
pub struct ConvDimensions {
    /// The input's `b`.
    pub input_batch_dimension: i64,
    /// The input's `f`.
    pub input_feature_dimension: i64,
    /// The input's `0`, `1` and so on.
    pub input_spatial_dimensions: Vec<i64>,
    /// The kernel's `i`.
    pub kernel_input_feature_dimension: i64,
    /// The kernel's `o`.
    pub kernel_output_feature_dimension: i64,
    /// The kernel's `0`, `1` and so on.
    pub kernel_spatial_dimensions: Vec<i64>,
    /// The output's `b`.
    pub output_batch_dimension: i64,
    /// The output's `f`.
    pub output_feature_dimension: i64,
    /// The output's `0`, `1` and so on.
    pub output_spatial_dimensions: Vec<i64>,
}

impl ConvDimensions {
    /// The two lettered dimensions and the spatial ones of the input, the kernel and the output.
    pub(super) fn layouts(&self) -> [([i64; 2], &[i64]); 3] {
        [
            ([self.input_batch_dimension, self.input_feature_dimension], &self.input_spatial_dimensions),
            (
                [self.kernel_input_feature_dimension, self.kernel_output_feature_dimension],
                &self.kernel_spatial_dimensions,
            ),
            ([self.output_batch_dimension, self.output_feature_dimension], &self.output_spatial_dimensions),
        ]
    }
}

#[op_shape(like = Computation, traits(TwoPrecisions), verify)]
struct Convolving {
    /// The input.
    lhs: Operand<Tensor>,
    /// The kernel.
    rhs: Operand<Tensor>,
    window_strides: Option<Attr<[i64]>>,
    /// The distance between the elements of the input.
    lhs_dilation: Option<Attr<[i64]>>,
    /// The distance between the elements of the kernel.
    rhs_dilation: Option<Attr<[i64]>>,
    /// Whether the kernel is flipped along each spatial dimension.
    window_reversal: Option<Attr<[bool]>>,
    dimension_numbers: Attr<ConvDimensions>,
    /// Into how many separate convolutions the input's features are split.
    feature_group_count: Attr<Positive>,
    /// Into how many separate convolutions the input's batch is split.
    batch_group_count: Attr<Positive>,
    precision_config: Option<Attr<PrecisionConfig>>,
    result: OpResult<Tensor>,
}

/// Multiplies a kernel with the input under each place of a sliding window, and sums.
#[op(like = Convolving, format(
    "(" $lhs "," $rhs ")" "dim_numbers" "=" custom<Layouts>($dimension_numbers) ","
    "window" "=" custom<WindowOptions>($window_strides, $padding, $lhs_dilation, $rhs_dilation, $window_reversal)
    attr-dict ":" functional-type(operands, results)
))]
pub struct Convolution {
    /// What is added before and after each spatial dimension.
    padding: Option<Attr<Pairs>>,
}

/// As `convolution`, with padding that is a value.
#[op(like = Convolving)]
pub struct DynamicConv {
    /// What is added before and after each spatial dimension.
    padding: Operand<Static<OfRank<2, TensorOf<Integer>>>>,
}

/// The fields of either kind of convolution.
struct Fields<'a> {
    values: [Value; 3],
    numbers: &'a ConvDimensions,
    feature_groups: i64,
    batch_groups: i64,
    window: Window<'a>,
    reversal: &'a [bool],
}

macro_rules! fields {
    ($op:ident, $ir:ident, $padding:expr) => {
        Fields {
            values: [$op.lhs($ir), $op.rhs($ir), $op.result($ir)],
            numbers: $op.dimension_numbers($ir),
            feature_groups: $op.feature_group_count($ir),
            batch_groups: $op.batch_group_count($ir),
            window: Window {
                sizes: &[],
                strides: $op.window_strides($ir).unwrap_or_default(),
                padding: $padding.unwrap_or_default(),
                base_dilations: $op.lhs_dilation($ir).unwrap_or_default(),
                dilations: $op.rhs_dilation($ir).unwrap_or_default(),
            },
            reversal: $op.window_reversal($ir).unwrap_or_default(),
        }
    };
}

impl Verify for Convolution {
    fn verify(self, ir: &Verifier) -> Result {
        fields!(self, ir, self.padding(ir)).check(ir, true)
    }
}

impl Verify for DynamicConv {
    fn verify(self, ir: &Verifier) -> Result {
        let count = self.dimension_numbers(ir).input_spatial_dimensions.len();
        check_shape("`padding`", &Shape::of(ir, self.padding(ir)), &[count as i64, 2])?;
        let padding = constant_integers(ir, self.padding(ir)).map(|numbers| numbers.as_chunks().0.to_vec());
        let is_known = padding.is_some();
        fields!(self, ir, padding).check(ir, is_known)
    }
}

impl Fields<'_> {
    fn check(self, ir: &Ir, is_padding_known: bool) -> Result {
        let ([input, kernel, output], numbers) = (self.values.map(|value| Shape::of(ir, value)), self.numbers);
        let count = numbers.input_spatial_dimensions.len();
        check_same_element(ir, "the input and the kernel", &self.values[..2])?;
        let parts = [("the input", input), ("the kernel", kernel), ("the output", output)];
        for ((name, shape), (lettered, spatial)) in parts.into_iter().zip(numbers.layouts()) {
            ensure!(
                spatial.len() == count,
                "{name} must have {}, but has {}",
                counted(count, "spatial dimension"),
                spatial.len()
            );
            check_rank(name, shape, count + 2)?;
            check_dimensions(&format!("the layout of {name}"), &[&lettered, spatial], count + 2)?;
        }
        self.check_groups(input, kernel)?;
        // As in jaxlib, whose older programs rely on it, nothing more is asked when the padding is unknown.
        if !is_padding_known {
            return Ok(());
        } else if !self.reversal.is_empty() {
            check_length("`window_reversal`", self.reversal.len(), count)?;
        }
        let sizes: Vec<_> = numbers.kernel_spatial_dimensions.iter().map(|&at| kernel.size(at)).collect();
        let base: Vec<_> = numbers.input_spatial_dimensions.iter().map(|&at| input.size(at).into()).collect();
        let positions = Window { sizes: &sizes, ..self.window }.positions(&base)?;
        let mut expected = vec![DYNAMIC; count + 2];
        numbers.output_spatial_dimensions.iter().zip(positions).for_each(|(&at, dim)| expected[at as usize] = dim.size);
        let batch =
            Dim::from(input.size(numbers.input_batch_dimension)).map(|size| size / i128::from(self.batch_groups))?;
        expected[numbers.output_batch_dimension as usize] = batch.size;
        expected[numbers.output_feature_dimension as usize] = kernel.size(numbers.kernel_output_feature_dimension);
        check_shape("the result", &output, &expected)
    }

    fn check_groups(&self, input: Shape, kernel: Shape) -> Result {
        let Self { numbers, feature_groups, batch_groups, .. } = *self;
        ensure!(feature_groups == 1 || batch_groups == 1, "cannot have groups of both features and the batch");
        let (features, taken) =
            (input.size(numbers.input_feature_dimension), kernel.size(numbers.kernel_input_feature_dimension));
        let given = kernel.size(numbers.kernel_output_feature_dimension);
        check_multiple(
            "the input's batch",
            input.size(numbers.input_batch_dimension),
            "`batch_group_count`",
            batch_groups,
        )?;
        check_multiple("the input's feature count", features, "`feature_group_count`", feature_groups)?;
        check_multiple("the output's feature count", given, "`batch_group_count`", batch_groups)?;
        check_multiple("the output's feature count", given, "`feature_group_count`", feature_groups)?;
        let group = features / feature_groups;
        ensure!(
            features == DYNAMIC || could_be_equal(group, taken),
            "the kernel must take {}, but takes {taken}",
            counted(group as usize, "feature")
        );
        Ok(())
    }
}

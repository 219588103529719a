//! Ops that work along whole dimensions.

use super::{Chlo, Precision};
use crate::stablehlo::DotDimensions;
use crate::stablehlo::common::*;

/// The `k` greatest elements along the last dimension, and where they are.
#[op(like = Computation, dialect = Chlo, infer, format(
    "(" $operand "," "k" "=" $k ")" attr-dict ":" type($operand) "->" "(" type($values) "," type($indices) ")"
))]
pub struct TopK {
    operand: Operand<TensorOf<Element>>,
    k: Attr<NonNegative>,
    values: OpResult<AnyTensor>,
    indices: OpResult<AnyTensor>,
}

impl InferResults for TopK {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        let (mut ty, k) = (self.operand(ir).ty(ir), self.k(ir));
        if ty.shape(ir).is_some() {
            let operand = Shape::of_type(ir, ty);
            let Some(last) = operand.rank().checked_sub(1) else { bail!("cannot take a scalar") };
            let most = operand.dim(last).limit().unwrap_or(k);
            ensure!(k <= most, "cannot take {k} elements from a dimension of {most}");
            ty = tensor(ir, operand.dims().take(last).chain([k.into()]), operand.element)?;
        }
        Ok(vec![ty, ty.with_element(ir, Type::I32)?])
    }
}

/// Which dimensions a ragged product pairs up, and which it splits into groups.
#[derive(Clone, Debug, Default, PartialEq, Eq, Attribute)]
#[attr(dialect = Chlo, name = "ragged_dot", format("<" struct(params) custom<LastComma>() ">"))]
pub struct RaggedDotDimensions {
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
    /// The one dimension of `lhs` that is split into groups.
    #[field(default)]
    pub lhs_ragged_dimensions: Vec<i64>,
    /// The dimension of `rhs` that runs over the groups, if there is one.
    #[field(default)]
    pub rhs_group_dimensions: Vec<i64>,
}

impl RaggedDotDimensions {
    /// The dimensions of `lhs` along which the sizes of the groups can differ.
    fn before(&self, ragged: i64) -> Vec<i64> {
        let (batch, summed) = (&self.lhs_batching_dimensions, &self.lhs_contracting_dimensions);
        let is_bound = member_of(&[batch, summed]);
        let free = (0..ragged).filter(|at| !is_bound(at));
        let others = if summed.contains(&ragged) { summed.clone() } else { free.collect() };
        batch.iter().copied().chain(others).take_while(|&at| at != ragged).collect()
    }

    /// The dimensions that are paired up.
    pub fn paired(&self) -> DotDimensions {
        DotDimensions {
            lhs_batching_dimensions: self.lhs_batching_dimensions.clone(),
            rhs_batching_dimensions: self.rhs_batching_dimensions.clone(),
            lhs_contracting_dimensions: self.lhs_contracting_dimensions.clone(),
            rhs_contracting_dimensions: self.rhs_contracting_dimensions.clone(),
        }
    }
}

/// A `dot_general` in which one dimension of `lhs` is split into groups of given sizes, each with its own product.
#[op(like = Partial, dialect = Chlo, traits(TwoPrecisions), verify)]
pub struct RaggedDot {
    lhs: Operand<Tensor>,
    rhs: Operand<Tensor>,
    /// The size of each group, along its last dimension.
    group_sizes: Operand<Tensor<Integer>>,
    ragged_dot_dimension_numbers: Attr<RaggedDotDimensions>,
    precision_config: Option<Attr<ArrayOf<Precision>>>,
    result: OpResult<Tensor>,
}

impl Verify for RaggedDot {
    fn verify(self, ir: &Verifier) -> Result {
        let (lhs, rhs, numbers) =
            (Shape::of(ir, self.lhs(ir)), Shape::of(ir, self.rhs(ir)), self.ragged_dot_dimension_numbers(ir));
        let Some(&count) = Shape::of(ir, self.group_sizes(ir)).last() else {
            bail!("`group_sizes` cannot be a scalar")
        };
        check_length("`lhs_ragged_dimensions`", numbers.lhs_ragged_dimensions.len(), 1)?;
        let (ragged, groups) = (numbers.lhs_ragged_dimensions[0], &numbers.rhs_group_dimensions[..]);
        check_dimension("`lhs_ragged_dimensions`", ragged, lhs.rank())?;
        let is_summed = numbers.lhs_contracting_dimensions.contains(&ragged);
        let is_free = !is_summed && !numbers.lhs_batching_dimensions.contains(&ragged);
        check_length("`rhs_group_dimensions`", groups.len(), is_free.into())?;
        let named = [&numbers.rhs_batching_dimensions, &numbers.rhs_contracting_dimensions, groups];
        check_dimensions("the list for `rhs`", &named, rhs.rank())?;
        let mut sizes = numbers.paired().product(lhs, rhs)?;
        let group_sizes = Shape::of(ir, self.group_sizes(ir));
        if group_sizes.rank() > 1 {
            let outer = numbers.before(ragged).into_iter().map(|at| lhs.size(at));
            check_shape("`group_sizes`", &group_sizes, &outer.chain([count]).collect::<Vec<_>>())?;
        }
        if let [group] = *groups {
            check_shape("the groups of `rhs`", &[rhs.size(group)], &[count])?;
            sizes.truncate(lhs.rank() - numbers.lhs_contracting_dimensions.len());
            sizes.extend(rhs.without(named).map(|dim| dim.size));
        } else if is_summed {
            sizes.insert(0, count);
        }
        check_shape("the result", &Shape::of(ir, self.result(ir)), &sizes)
    }
}

/// Runs its body on each slice along one dimension in turn, carrying values from one to the next.
#[op(dialect = Chlo, traits(RecursiveMemoryEffects, IsolatedFromAbove), verify, names, format(
    "(" $inputs ")" "inits" " " "(" $inits ")" "dimension" "" "=" "" $dimension " " attr-dict-with-keyword $body
    ":" custom<ScanTypes>(ref($inputs), type($inputs), type($inits), type($outputs), type($carries))
))]
pub struct Scan {
    inputs: Vec<Operand<Tensor>>,
    inits: Vec<Operand<Tensor>>,
    dimension: Attr<NonNegative>,
    /// The number of steps, for a scan with no inputs to tell it.
    scan_dim_size: Option<Attr<NonNegative>>,
    /// Whether it starts at the end.
    is_reverse: Option<Attr<bool>>,
    /// Whether the steps can be regrouped.
    is_associative: Option<Attr<bool>>,
    outputs: Vec<OpResult<Tensor>>,
    carries: Vec<OpResult<Tensor>>,
    /// Takes a slice of each input and the carried values, and gives a slice of each output and the next values.
    #[field(blocks = 1)]
    body: Region,
}

impl Verify for Scan {
    fn verify(self, ir: &Verifier) -> Result {
        let (dimension, mut steps) = (self.dimension(ir), self.scan_dim_size(ir).unwrap_or(DYNAMIC));
        let mut slice = |whole: Value| {
            let whole = Shape::of(ir, whole);
            let size = whole[check_dimension("`dimension`", dimension, whole.rank())?];
            ensure!(could_be_equal(size, steps), "has {steps} steps, but a tensor with {size} slices");
            steps = steps.max(size);
            tensor(ir, whole.without([&[dimension]]), whole.element)
        };
        let carried = ir.types_of(self.inits(ir));
        let taken = self.inputs(ir).iter().copied().map(&mut slice).collect::<Result<Vec<_>>>()?;
        let given = self.outputs(ir).map(slice).collect::<Result<Vec<_>>>()?;
        check_types(ir, "the arguments of the body", self.body(ir).arguments(ir), &[&taken[..], &carried].concat())?;
        check_types(
            ir,
            "the values that the body returns",
            returned(ir, self.body(ir)),
            &[&given[..], &carried].concat(),
        )?;
        check_types(ir, "the carried results", self.carries(ir), &carried)
    }
}

impl Names for Scan {
    fn names(self, ir: &Ir, hints: &mut NameHints) {
        for (index, &argument) in self.body(ir).arguments(ir).iter().enumerate() {
            hints.set_str(argument, if index < self.inputs(ir).len() { "input" } else { "carry" });
        }
    }
}

/// A function type, whose last results are carried like its last inputs.
struct ScanTypes;

type ScanSlots = (OperandSlot, TypeSlot, TypeSlot, TypeSlot, TypeSlot);

impl Directive<ScanSlots> for ScanTypes {
    fn parse(parser: &mut Parser, (operands, inputs, inits, outputs, carries): ScanSlots) -> Result {
        let taken = parser.list("(", ")", Parser::ty)?;
        parser.expect("->")?;
        let given = parser.result_types()?;
        let (sliced, initial) = taken.split_at(parser.operands_in(operands).len().min(taken.len()));
        let (stacked, carried) = given.split_at(given.len().saturating_sub(initial.len()));
        let fields = [(inputs, sliced), (inits, initial), (outputs, stacked), (carries, carried)];
        fields.into_iter().for_each(|(slot, types)| parser.push_types(slot, types));
        Ok(())
    }

    fn print(printer: &mut Printer, _: ScanSlots) {
        print_signature(printer);
    }
}

//! Ops that combine, map or order elements with a function that a region gives.

use regiolect::TypeData;

use super::common::*;
use super::window::Window;

/// Checks a region that takes an accumulator for each of `inputs` and then an element of each, and gives the new
/// accumulators. They start as values of the types `initial`. An element can be a block of some of the sizes `kept`.
pub(super) fn check_reducer(ir: &Ir, body: Region, inputs: &[Value], initial: &[Type], kept: &[i64]) -> Result {
    let (arguments, results, count) = (body.arguments(ir), returned(ir, body), inputs.len());
    ensure!(
        arguments.len() == 2 * count,
        "the body must take {}, but takes {}",
        counted(2 * count, "argument"),
        arguments.len()
    );
    ensure!(results.len() == count, "the body must return {}, but returns {}", counted(count, "value"), results.len());
    if let Some(other) = arguments.iter().chain(results).find(|value| !value.ty(ir).is::<TensorType>(ir)) {
        bail!("the body must take and return tensors, but has '{}'", other.ty(ir).display(ir));
    }
    for index in 0..count {
        let [total, accumulator, next] =
            [results[index], arguments[index], arguments[count + index]].map(|it| it.ty(ir));
        let shown = total.display(ir);
        let differs_in_precision =
            is_float(ir, total.element(ir)) && is_float(ir, next.element(ir)) && total.has_compatible_shape(ir, next);
        for (at, ty, is_excused) in [(index, accumulator, false), (count + index, next, differs_in_precision)] {
            ensure!(
                is_excused || is_compatible(ir, ty, total),
                "argument #{at} of the body must be '{shown}' like what it returns, but is '{}'",
                ty.display(ir)
            );
        }
        check_shape("the initial value", &Shape::of_type(ir, initial[index]), &Shape::of_type(ir, total))?;
        for source in [initial[index], inputs[index].ty(ir)].map(|ty| ty.element(ir)) {
            ensure!(
                is_promotable(ir, source, total.element(ir)),
                "cannot accumulate '{}' in '{shown}'",
                source.display(ir)
            );
        }
        let (block, mut sizes) = (Shape::of_type(ir, next), kept.iter());
        let fits = block.iter().all(|&size| sizes.any(|&other| could_be_equal(size, other)));
        ensure!(fits, "the body takes the shape {}, which is no part of {}", show_sizes(&block), show_sizes(kept));
    }
    Ok(())
}

fn is_float(context: &Context, ty: Type) -> bool {
    matches!(ty.data(context), TypeData::Float(_))
}

/// Any float can stand for another; other numbers can only grow.
fn is_promotable(context: &Context, from: Type, to: Type) -> bool {
    let width = |ty| real_part(context, ty).bit_width(context);
    let is_same_kind = std::mem::discriminant(from.data(context)) == std::mem::discriminant(to.data(context));
    elements_agree(context, from, to) || is_same_kind && (is_float(context, from) || width(from) <= width(to))
}

/// A tensor of these dimensions for each value that `body` returns.
pub(super) fn reduced_types(ir: &Ir, body: Region, dims: impl IntoIterator<Item = Dim>) -> Result<Vec<Type>> {
    let dims: Vec<_> = dims.into_iter().collect();
    returned(ir, body).iter().map(|value| tensor(ir, dims.iter().copied(), value.ty(ir).element(ir))).collect()
}

/// The shape that all of `inputs` have.
fn input_shape<'a>(ir: &'a Ir, inputs: &[Value]) -> Result<Shape<'a>> {
    let Some(&first) = inputs.first() else { bail!("needs at least one input") };
    check_same_shape(ir, "the inputs", inputs).map(|()| Shape::of(ir, first))
}

#[op_shape(like = HigherOrder, traits(SameVariadicOperandSize), verify)]
struct Reduction {
    inputs: Vec<Operand<Tensor>>,
    init_values: Vec<Operand<Tensor>>,
    outputs: Vec<OpResult<Tensor>>,
    /// Takes an accumulator for each input and then an element of each, and gives the new accumulators.
    #[field(blocks = 1)]
    body: Region,
}

/// Combines all elements along some dimensions.
#[op(like = Reduction, syntax)]
pub struct Reduce {
    dimensions: Attr<[i64]>,
}

impl Verify for Reduce {
    fn verify(self, ir: &Verifier) -> Result {
        let (input, dimensions) = (input_shape(ir, self.inputs(ir))?, self.dimensions(ir));
        check_dimensions("`dimensions`", &[dimensions], input.rank())?;
        let kept: Vec<_> = input.without([dimensions]).map(|dim| dim.size).collect();
        check_reducer(ir, self.body(ir), self.inputs(ir), &ir.types_of(self.init_values(ir)), &kept)?;
        check_types(
            ir,
            "the results",
            self.outputs(ir),
            &reduced_types(ir, self.body(ir), input.without([dimensions]))?,
        )
    }
}

/// Combines the elements under each place of a sliding window.
#[op(like = Reduction)]
pub struct ReduceWindow {
    window_dimensions: Attr<[i64]>,
    window_strides: Option<Attr<[i64]>>,
    /// The distance between the elements of the inputs.
    base_dilations: Option<Attr<[i64]>>,
    /// The distance between the elements of the window.
    window_dilations: Option<Attr<[i64]>>,
    /// What is added before and after each dimension.
    padding: Option<Attr<Pairs>>,
}

impl Verify for ReduceWindow {
    fn verify(self, ir: &Verifier) -> Result {
        let window = Window {
            sizes: self.window_dimensions(ir),
            strides: self.window_strides(ir).unwrap_or_default(),
            padding: self.padding(ir).unwrap_or_default(),
            base_dilations: self.base_dilations(ir).unwrap_or_default(),
            dilations: self.window_dilations(ir).unwrap_or_default(),
        };
        let positions = window.positions(&input_shape(ir, self.inputs(ir))?.dims().collect::<Vec<_>>())?;
        check_reducer(ir, self.body(ir), self.inputs(ir), &ir.types_of(self.init_values(ir)), window.sizes)?;
        check_types(ir, "the results", self.outputs(ir), &reduced_types(ir, self.body(ir), positions)?)
    }
}

/// Chooses an element under each place of a sliding window, and combines an element of `source` into that spot.
/// This is the gradient of pooling.
#[op(like = HigherOrder, verify)]
pub struct SelectAndScatter {
    operand: Operand<Tensor>,
    /// An element for each place of the window.
    source: Operand<Tensor>,
    init_value: Operand<Tensor>,
    window_dimensions: Option<Attr<[i64]>>,
    window_strides: Option<Attr<[i64]>>,
    /// What is added before and after each dimension.
    padding: Option<Attr<Pairs>>,
    result: OpResult<Tensor>,
    /// Says whether the first of two elements is the better choice.
    #[field(blocks = 1)]
    select: Region,
    /// Combines two elements that land on one spot.
    #[field(blocks = 1)]
    scatter: Region,
}

impl Verify for SelectAndScatter {
    fn verify(self, ir: &Verifier) -> Result {
        let (operand, source) = (Shape::of(ir, self.operand(ir)), self.source(ir));
        check_types(ir, "the arguments of `select`", self.select(ir).arguments(ir), &[scalar(ir, operand.element); 2])?;
        check_predicate(ir, "`select`", self.select(ir))?;
        check_reducer(ir, self.scatter(ir), &[source], &[self.init_value(ir).ty(ir)], &[])?;
        let window = Window {
            sizes: self.window_dimensions(ir).unwrap_or_default(),
            strides: self.window_strides(ir).unwrap_or_default(),
            padding: self.padding(ir).unwrap_or_default(),
            ..Window::default()
        };
        let positions = window.positions(&operand.dims().collect::<Vec<_>>())?;
        check_types(ir, "the values in `source`", [source], &[tensor(ir, positions, operand.element)?])?;
        check_types(ir, "the results", self.results(ir), &reduced_types(ir, self.scatter(ir), operand.dims())?)
    }
}

/// Applies a function to the matching elements of some tensors.
#[op(like = HigherOrder, verify)]
pub struct Map {
    inputs: Vec<Operand<Tensor>>,
    /// Every dimension, in order.
    dimensions: Attr<[i64]>,
    result: OpResult<Tensor>,
    #[field(blocks = 1)]
    computation: Region,
}

impl Verify for Map {
    fn verify(self, ir: &Verifier) -> Result {
        let (input, body, dimensions) = (input_shape(ir, self.inputs(ir))?, self.computation(ir), self.dimensions(ir));
        let is_all = dimensions.iter().copied().eq(0..input.rank() as i64);
        ensure!(
            is_all,
            "`dimensions` must list the {} in order, but is {dimensions:?}",
            counted(input.rank(), "dimension")
        );
        let elements: Vec<_> = self.inputs(ir).iter().map(|it| scalar(ir, it.ty(ir).element(ir))).collect();
        check_types(ir, "the arguments of `computation`", body.arguments(ir), &elements)?;
        let element = scalar(ir, self.result(ir).ty(ir).element(ir));
        check_types(ir, "the values that `computation` returns", returned(ir, body), &[element])?;
        check_same_shape(ir, "the inputs and the result", &[self.inputs(ir), &[self.result(ir)]].concat())
    }
}

/// Sorts tensors together along one dimension.
#[op(like = HigherOrder, verify)]
pub struct Sort {
    inputs: Vec<Operand<Tensor>>,
    /// A negative one counts from the end.
    #[field(default = -1)]
    dimension: Option<Attr<i64>>,
    /// Whether equal elements keep their order.
    #[field(default)]
    is_stable: Option<Attr<bool>>,
    outputs: Vec<OpResult<Tensor>>,
    /// Takes two elements of each input in turn, and says whether the first ones come first.
    #[field(blocks = 1)]
    comparator: Region,
}

impl Verify for Sort {
    fn verify(self, ir: &Verifier) -> Result {
        let (inputs, dimension) = (self.inputs(ir), self.dimension(ir));
        let rank = input_shape(ir, inputs)?.rank() as i64;
        ensure!((-rank..rank).contains(&dimension), "`dimension` names dimension {dimension}, but the rank is {rank}");
        let pairs: Vec<_> = inputs.iter().flat_map(|input| [scalar(ir, input.ty(ir).element(ir)); 2]).collect();
        check_types(ir, "the arguments of `comparator`", self.comparator(ir).arguments(ir), &pairs)?;
        check_predicate(ir, "`comparator`", self.comparator(ir))?;
        check_types(ir, "the results", self.outputs(ir), &ir.types_of(inputs))?;
        check_same_shape(ir, "the inputs and the results", &[inputs, &self.outputs(ir).to_vec()].concat())
    }
}

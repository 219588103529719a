//! Reading and writing slices at places that a tensor of indices gives.

use super::common::*;
use super::reduction::{check_reducer, reduced_types};
use super::slicing::check_block;

/// What each dimension of a gather is for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Attribute)]
#[attr(dialect = StableHlo, name = "gather", format("<" struct(params) custom<LastComma>() ">"))]
pub struct GatherDimensions {
    /// The dimensions of the result that run within a slice.
    #[field(default)]
    pub offset_dims: Vec<i64>,
    /// The dimensions of the operand in which a slice has size 1, and which the result leaves out.
    #[field(default)]
    pub collapsed_slice_dims: Vec<i64>,
    /// The dimensions of the operand that move in step with `start_indices_batching_dims`.
    #[field(default)]
    pub operand_batching_dims: Vec<i64>,
    /// The dimensions of the indices that move in step with `operand_batching_dims`.
    #[field(default)]
    pub start_indices_batching_dims: Vec<i64>,
    /// The dimension of the operand that each number of an index is for.
    #[field(default)]
    pub start_index_map: Vec<i64>,
    /// The dimension of the indices that runs within an index; their rank if each index is one number.
    #[field(default)]
    pub index_vector_dim: i64,
}

/// What each dimension of a scatter is for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Attribute)]
#[attr(dialect = StableHlo, name = "scatter", format("<" struct(params) custom<LastComma>() ">"))]
pub struct ScatterDimensions {
    /// The dimensions of the updates that run within a slice.
    #[field(default)]
    pub update_window_dims: Vec<i64>,
    /// The dimensions of the inputs in which a slice has size 1, and which the updates leave out.
    #[field(default)]
    pub inserted_window_dims: Vec<i64>,
    /// The dimensions of the inputs that move in step with `scatter_indices_batching_dims`.
    #[field(default)]
    pub input_batching_dims: Vec<i64>,
    /// The dimensions of the indices that move in step with `input_batching_dims`.
    #[field(default)]
    pub scatter_indices_batching_dims: Vec<i64>,
    /// The dimension of the inputs that each number of an index is for.
    #[field(default)]
    pub scatter_dims_to_operand_dims: Vec<i64>,
    /// The dimension of the indices that runs within an index; their rank if each index is one number.
    #[field(default)]
    pub index_vector_dim: i64,
}

/// A list of dimensions, with its name for messages.
type Named<'a> = (&'static str, &'a [i64]);

/// A gather and a scatter index in the same way, under different names.
struct Indexing<'a> {
    window: Named<'a>,
    dropped: Named<'a>,
    operand_batch: Named<'a>,
    indices_batch: Named<'a>,
    index_map: Named<'a>,
    index_vector_dim: i64,
}

impl Indexing<'_> {
    /// Returns the dimensions of the tensor of all slices, where `sizes` are those of one slice of `operand`.
    fn slices(&self, operand: Shape, indices: Shape, sizes: &[i64]) -> Result<Vec<Dim>> {
        self.check_operand(operand)?;
        self.check_indices(operand, indices)?;
        let vector = [self.index_vector_dim];
        let mut batch = indices.without([&vector]).collect::<Vec<_>>().into_iter();
        let (name, window) = self.window;
        let rank = batch.len() + window.len();
        check_dimensions(name, &[window], rank)?;
        check_sorted(name, window)?;
        let (is_dropped, is_window) = (member_of(&[self.dropped.1, self.operand_batch.1]), member_of(&[window]));
        let mut within = (0..).zip(sizes).filter(|(at, _)| !is_dropped(at)).map(|(_, &size)| size.into());
        Ok((0..rank as i64).filter_map(|at| if is_window(&at) { within.next() } else { batch.next() }).collect())
    }

    fn check_operand(&self, operand: Shape) -> Result {
        let Self { window, dropped, operand_batch: batch, index_map, .. } = *self;
        let count = window.1.len() + dropped.1.len() + batch.1.len();
        ensure!(
            count == operand.rank(),
            "{}, {} and {} must have {} in all, but have {count}",
            window.0,
            dropped.0,
            batch.0,
            counted(operand.rank(), "element")
        );
        for (name, list) in [dropped, batch, index_map] {
            check_dimensions(name, &[list], operand.rank())?;
        }
        let is_batch = member_of(&[batch.1]);
        for (name, list) in [dropped, index_map] {
            let shared = list.iter().find(|dimension| is_batch(dimension));
            shared.map_or(Ok(()), |dimension| bail!("{name} and {} both name dimension {dimension}", batch.0))?;
        }
        [dropped, batch].into_iter().try_for_each(|(name, list)| check_sorted(name, list))
    }

    fn check_indices(&self, operand: Shape, indices: Shape) -> Result {
        let (Self { indices_batch: (name, batch), index_vector_dim: vector, index_map, .. }, rank) =
            (self, indices.rank());
        ensure!((0..=rank as i64).contains(vector), "`index_vector_dim` must be from 0 to {rank}, but is {vector}");
        let length = indices.get(*vector as usize).copied().unwrap_or(1);
        if length != DYNAMIC {
            check_length(index_map.0, index_map.1.len(), length as usize)?;
        }
        check_dimensions(name, &[batch], rank)?;
        ensure!(!batch.contains(vector), "{name} cannot name `index_vector_dim`, {vector}");
        check_paired("batching", (operand, self.operand_batch.1), (indices, batch))
    }
}

#[op_shape(like = Partial, infer)]
struct Gathering {
    operand: Operand<Tensor>,
    start_indices: Operand<Tensor<Integer>>,
    dimension_numbers: Attr<GatherDimensions>,
    /// Promises that the indices are in increasing order.
    #[field(default)]
    indices_are_sorted: Option<Attr<bool>>,
    result: OpResult<Tensor>,
}

/// Takes a slice at each index, and stacks the slices.
#[op(like = Gathering)]
pub struct Gather {
    slice_sizes: Attr<Bounded<[i64], 0>>,
}

impl InferResults for Gather {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        self.dimension_numbers(ir).gathered(ir, self.operand(ir), self.start_indices(ir), self.slice_sizes(ir))
    }
}

/// As `gather`, with slice sizes that are a value.
#[op(like = Gathering)]
pub struct DynamicGather {
    slice_sizes: Operand<Static<OfRank<1, TensorOf<Integer>>>>,
}

impl InferResults for DynamicGather {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        let sizes = sizes_in(ir, "`slice_sizes`", self.slice_sizes(ir), Shape::of(ir, self.operand(ir)).rank())?;
        self.dimension_numbers(ir).gathered(ir, self.operand(ir), self.start_indices(ir), &sizes)
    }
}

impl GatherDimensions {
    fn gathered(&self, ir: &Ir, operand: Value, indices: Value, sizes: &[i64]) -> Result<Vec<Type>> {
        let indexing = Indexing {
            window: ("`offset_dims`", &self.offset_dims),
            dropped: ("`collapsed_slice_dims`", &self.collapsed_slice_dims),
            operand_batch: ("`operand_batching_dims`", &self.operand_batching_dims),
            indices_batch: ("`start_indices_batching_dims`", &self.start_indices_batching_dims),
            index_map: ("`start_index_map`", &self.start_index_map),
            index_vector_dim: self.index_vector_dim,
        };
        let operand = Shape::of(ir, operand);
        check_block("`slice_sizes`", sizes, &operand)?;
        let dims = indexing.slices(operand, Shape::of(ir, indices), sizes)?;
        for &at in self.collapsed_slice_dims.iter().chain(&self.operand_batching_dims) {
            let size = sizes[at as usize];
            ensure!(size <= 1, "the result leaves out dimension {at}, so its slice size cannot be {size}");
        }
        Ok(vec![tensor(ir, dims, operand.element)?])
    }
}

/// Combines a slice of the updates into the inputs at each index.
#[op(like = HigherOrder, traits(SameVariadicOperandSize), verify)]
pub struct Scatter {
    inputs: Vec<Operand<Tensor>>,
    scatter_indices: Operand<Tensor<AnyOf<(AnyInteger, Index)>>>,
    updates: Vec<Operand<Tensor>>,
    scatter_dimension_numbers: Attr<ScatterDimensions>,
    /// Promises that the indices are in increasing order.
    #[field(default)]
    indices_are_sorted: Option<Attr<bool>>,
    /// Promises that no element is updated twice.
    #[field(default)]
    unique_indices: Option<Attr<bool>>,
    outputs: Vec<OpResult<Tensor>>,
    /// Takes an element of each input and then of each update, and gives the new elements.
    #[field(blocks = 1)]
    update_computation: Region,
}

impl Verify for Scatter {
    fn verify(self, ir: &Verifier) -> Result {
        let (inputs, updates, numbers) = (self.inputs(ir), self.updates(ir), self.scatter_dimension_numbers(ir));
        ensure!(!inputs.is_empty(), "needs at least one input");
        check_same_shape(ir, "the inputs", inputs)?;
        check_same_shape(ir, "the updates", updates)?;
        let indexing = Indexing {
            window: ("`update_window_dims`", &numbers.update_window_dims),
            dropped: ("`inserted_window_dims`", &numbers.inserted_window_dims),
            operand_batch: ("`input_batching_dims`", &numbers.input_batching_dims),
            indices_batch: ("`scatter_indices_batching_dims`", &numbers.scatter_indices_batching_dims),
            index_map: ("`scatter_dims_to_operand_dims`", &numbers.scatter_dims_to_operand_dims),
            index_vector_dim: numbers.index_vector_dim,
        };
        let (input, update) = (Shape::of(ir, inputs[0]), Shape::of(ir, updates[0]));
        let largest = indexing.slices(input, Shape::of(ir, self.scatter_indices(ir)), &input)?;
        check_rank("each update", update, largest.len())?;
        let in_window = member_of(&[&numbers.update_window_dims]);
        for (at, (&size, Dim { size: most, .. })) in (0..).zip(update.iter().zip(largest)) {
            let is_window = in_window(&at);
            let limit = if is_window { "at most " } else { "" };
            ensure!(
                could_be_equal(size, most) || is_window && size < most,
                "the updates must have size {limit}{most} in dimension {at}, but have {size}"
            );
        }
        let elements = |values: &[Value]| values.iter().map(|it| scalar(ir, it.ty(ir).element(ir))).collect::<Vec<_>>();
        check_reducer(ir, self.update_computation(ir), inputs, &elements(updates), &[])?;
        check_types(ir, "the results", self.outputs(ir), &reduced_types(ir, self.update_computation(ir), input.dims())?)
    }
}

/// Picks slices along one dimension by their numbers, as PyTorch's `index_select` does.
#[op(like = Partial)]
pub struct TorchIndexSelect {
    operand: Operand<Tensor>,
    index: Operand<Tensor>,
    dim: Attr<i64>,
    /// How many leading dimensions the operand and the index share.
    batch_dims: Attr<i64>,
    result: OpResult<Tensor>,
}

//! Loop nests that are simpler to state than by their maps.

use regiolect::interfaces::DestinationStyle;
use regiolect::prelude::*;
use regiolect::rewrite::Folded;

use super::structured::{Loops, name_arguments, projection, results_like_inits, shape_of};
use super::syntax::{MoreAttributes, Payload};
use super::{HasRecipe, ImpliedBody, IteratorType, Linalg, LoopNest, Recipe, Structured, ValidStructure, Yield};
use crate::sizes::show_sizes;

type Data = AnyOf<(Ranked<AnyMemRef>, Ranked<AnyTensor>)>;

super::writes_second_field!(Map, Reduce, Transpose, Broadcast);

fn name_values(op: Op, ir: &Ir, hints: &mut NameHints) {
    let name = if op.is::<Map>(ir) { "mapped" } else { "reduced" };
    op.results(ir).take(1).for_each(|result| hints.set_str(result, name));
    name_arguments(op, ir, hints, "init");
}

/// Checks that `value` has just these sizes. An unknown size matches only another.
fn check_shape(ir: &Ir, value: Value, expected: &[i64], what: &str) -> Result {
    let found = value.ty(ir).display(ir);
    ensure!(shape_of(ir, value) == expected, "{what} must have the sizes {}, but is '{found}'", show_sizes(expected));
    Ok(())
}

/// The dimensions below `rank` that are not in `dimensions`, which must be different ones below it too.
fn other_dimensions(rank: usize, dimensions: &[i64], name: &str) -> Result<Vec<usize>> {
    let others: Vec<_> = (0..rank).filter(|&dim| !dimensions.contains(&(dim as i64))).collect();
    ensure!(
        others.len() + dimensions.len() == rank,
        "`{name}` must be different numbers below {rank}, but is {dimensions:?}"
    );
    Ok(others)
}

fn sizes_at(shape: &[i64], dims: &[usize]) -> Vec<i64> {
    dims.iter().map(|&dim| shape[dim]).collect()
}

/// Computes each element of the init from those at the same place in the inputs.
#[op(like = Loops, infer = results_like_inits, names = name_values, syntax)]
pub struct Map {
    inputs: Vec<Operand<Data>>,
    init: Operand<Data>,
    result: Vec<OpResult<AnyTensor>>,
    #[field(blocks = 1, terminator = Yield)]
    mapper: Region,
}

impl Map {
    const PAYLOAD: Payload = Payload { body: Self::MAPPER, takes_init: false };
}

impl Structured for Map {
    fn loop_nest(self, ir: &Ir) -> Result<LoopNest<'_>> {
        let shape = shape_of(ir, self.init(ir));
        self.inputs(ir).iter().try_for_each(|&input| check_shape(ir, input, shape, "each input"))?;
        Ok(LoopNest::parallel(shape.len(), self.operands(ir).iter().map(|_| AffineMap::identity(shape.len() as u32))))
    }
}

impl Syntax for Map {
    fn parse(parser: &mut Parser) -> Result {
        Self::PAYLOAD.parse(parser, |_| Ok(()))
    }

    fn print(self, printer: &mut Printer) {
        Self::PAYLOAD.print(printer, &[], |_| {});
    }
}

/// Combines the elements of each input along some dimensions into its init, which lacks those.
#[op(like = Loops, traits(SameVariadicOperandSize), infer = results_like_inits, names = name_values, syntax)]
pub struct Reduce {
    inputs: Vec<Operand<Data>>,
    inits: Vec<Operand<Data>>,
    /// In rising order.
    dimensions: Attr<[i64]>,
    results: Vec<OpResult<AnyTensor>>,
    #[field(blocks = 1, terminator = Yield)]
    combiner: Region,
}

impl Reduce {
    const PAYLOAD: Payload = Payload { body: Self::COMBINER, takes_init: true };
}

impl Structured for Reduce {
    fn loop_nest(self, ir: &Ir) -> Result<LoopNest<'_>> {
        let (inputs, inits, dimensions) = (self.inputs(ir), self.inits(ir), self.dimensions(ir));
        let Some(shape) = inputs.first().map(|&first| shape_of(ir, first)) else { bail!("needs an input") };
        let (rank, kept) = (shape.len(), other_dimensions(shape.len(), dimensions, "dimensions")?);
        ensure!(dimensions.is_sorted(), "`dimensions` must be in rising order, but is {dimensions:?}");
        inputs.iter().try_for_each(|&input| check_shape(ir, input, shape, "each input"))?;
        inits.iter().try_for_each(|&init| check_shape(ir, init, &sizes_at(shape, &kept), "each init"))?;
        let (read, written) = (inputs.iter().map(|_| projection(rank, 0..rank)), projection(rank, kept));
        let mut nest = LoopNest::parallel(rank, read.chain(vec![written; inits.len()]));
        dimensions.iter().for_each(|&dim| nest.iterators[dim as usize] = IteratorType::Reduction);
        Ok(nest)
    }
}

impl Syntax for Reduce {
    fn parse(parser: &mut Parser) -> Result {
        Self::PAYLOAD.parse(parser, |parser| {
            parser.expect("dimensions")?;
            parser.expect("=")?;
            parser.read_attribute(Self::DIMENSIONS)
        })
    }

    fn print(self, printer: &mut Printer) {
        Self::PAYLOAD.print(printer, &[Self::DIMENSIONS], |printer| {
            printer.text(" dimensions = ");
            printer.write_attribute(Self::DIMENSIONS);
            printer.text(" ");
        });
    }
}

#[op_shape(like = Loops, traits(ImpliedBody), implements(HasRecipe), infer = results_like_inits)]
struct Rearrangement {
    input: Operand<Data>,
    init: Operand<Data>,
    #[field(blocks = 1, terminator = Yield)]
    region: Region,
}

/// Copies the input into the init, whose dimension `i` is dimension `permutation[i]` of the input.
#[op(like = Rearrangement, fold, format(
    "" custom<MoreAttributes>() "ins" "(" $input ":" type($input) ")" "outs" "(" $init ":" type($init) ")"
    "permutation" "=" $permutation " " attr-dict "" custom<ImpliedBody>($region)
))]
pub struct Transpose {
    permutation: Attr<[i64]>,
    #[field(hint = "transposed")]
    result: Vec<OpResult<AnyTensor>>,
}

impl Structured for Transpose {
    fn loop_nest(self, ir: &Ir) -> Result<LoopNest<'_>> {
        let (shape, permutation) = (shape_of(ir, self.input(ir)), self.permutation(ir));
        let rank = shape.len();
        let missing = other_dimensions(rank, permutation, "permutation")?;
        ensure!(
            missing.is_empty(),
            "`permutation` must have all {rank} dimensions of the input, but is {permutation:?}"
        );
        let sources: Vec<_> = permutation.iter().map(|&dim| dim as usize).collect();
        check_shape(ir, self.init(ir), &sizes_at(shape, &sources), "the init")?;
        let mut targets: Vec<_> = (0..rank).collect();
        targets.sort_by_key(|&dim| sources[dim]);
        Ok(LoopNest::parallel(rank, [projection(rank, targets), projection(rank, 0..rank)]))
    }
}

impl HasRecipe for Transpose {
    fn write_recipe(self, _: &Ir, recipe: &mut Recipe) -> Result {
        recipe.give(recipe.argument(0))
    }
}

impl Fold for Transpose {
    fn fold(self, ir: &Ir) -> Option<Folded> {
        let end = self.region(ir).last_op(ir)?;
        let copies = end.operands(ir) == &self.region(ir).arguments(ir)[..1];
        (copies && self.permutation(ir).is_sorted()).then(|| self.input(ir).into())
    }
}

/// Repeats the input along some dimensions of the init. The others are those of the input, in order.
#[op(like = Rearrangement, format(
    "" custom<MoreAttributes>() "ins" "(" $input ":" type($input) ")" "outs" "(" $init ":" type($init) ")"
    "dimensions" "=" $dimensions " " attr-dict "" custom<ImpliedBody>($region)
))]
pub struct Broadcast {
    dimensions: Attr<[i64]>,
    #[field(hint = "broadcasted")]
    result: Vec<OpResult<AnyTensor>>,
}

impl Structured for Broadcast {
    fn loop_nest(self, ir: &Ir) -> Result<LoopNest<'_>> {
        let shape = shape_of(ir, self.init(ir));
        let (rank, kept) = (shape.len(), other_dimensions(shape.len(), self.dimensions(ir), "dimensions")?);
        check_shape(ir, self.input(ir), &sizes_at(shape, &kept), "the input")?;
        Ok(LoopNest::parallel(rank, [projection(rank, kept), projection(rank, 0..rank)]))
    }
}

impl HasRecipe for Broadcast {
    fn write_recipe(self, _: &Ir, recipe: &mut Recipe) -> Result {
        recipe.give(recipe.argument(0))
    }
}

//! Ops that cut a block out of a tensor, or put blocks together.

use super::common::*;

/// Takes evenly spaced elements from a range of each dimension.
#[op(like = Computation, infer, format(
    $operand custom<Ranges>($start_indices, $limit_indices, $strides) attr-dict ":" functional-type(operands, results)
))]
pub struct Slice {
    operand: Operand<Tensor>,
    start_indices: Attr<Bounded<[i64], 0>>,
    /// Where each range ends; that index is left out.
    limit_indices: Attr<[i64]>,
    strides: Attr<Bounded<[i64], 1>>,
    result: OpResult<Tensor>,
}

impl InferResults for Slice {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        let operand = Shape::of(ir, self.operand(ir));
        let (starts, limits, strides) = (self.start_indices(ir), self.limit_indices(ir), self.strides(ir));
        for (name, list) in [("`start_indices`", starts), ("`limit_indices`", limits), ("`strides`", strides)] {
            check_length(name, list.len(), operand.rank())?;
        }
        let size = |at: usize| {
            let (start, limit, most) = (starts[at], limits[at], operand.dim(at).limit().unwrap_or(i64::MAX));
            ensure!(start <= limit, "the range {start}:{limit} of dimension {at} ends before it starts");
            ensure!(limit <= most, "the range {start}:{limit} of dimension {at} goes beyond its size, {most}");
            Ok(((limit - start) as u64).div_ceil(strides[at] as u64) as i64)
        };
        Ok(vec![tensor(ir, (0..operand.rank()).map(size).collect::<Result<Vec<_>>>()?, operand.element)?])
    }
}

/// `[0:4, 1:9:2]`.
struct Ranges;

impl Directive<(AttrSlot, AttrSlot, AttrSlot)> for Ranges {
    fn parse(parser: &mut Parser, slots: (AttrSlot, AttrSlot, AttrSlot)) -> Result {
        let ranges: Vec<[i64; 3]> = parser.list("[", "]", |parser| {
            let start = parser.integer()?;
            parser.expect(":")?;
            Ok([start, parser.integer()?, if parser.eat(":") { parser.integer()? } else { 1 }])
        })?;
        let column = |index: usize| ranges.iter().map(|range| range[index]).collect::<Vec<_>>();
        <[_; 3]>::from(slots).into_iter().enumerate().try_for_each(|(index, slot)| parser.set(slot, &column(index)[..]))
    }

    fn print(printer: &mut Printer, slots: (AttrSlot, AttrSlot, AttrSlot)) {
        let [starts, limits, strides] =
            <[_; 3]>::from(slots).map(|slot| printer.get::<[i64]>(slot).unwrap_or_default());
        printer.list("[", "]", starts.iter().zip(limits).zip(strides), |printer, ((start, limit), &stride)| {
            write!(printer, "{start}:{limit}");
            if stride != 1 {
                write!(printer, ":{stride}");
            }
        });
    }
}

/// As `slice`, with ranges that are values.
#[op(like = Partial, traits(KeepsElementType), verify, format(operands attr-dict ":" functional-type(operands, results)))]
pub struct RealDynamicSlice<I: Extents> {
    operand: Operand<Tensor>,
    start_indices: Operand<I>,
    limit_indices: Operand<I>,
    strides: Operand<I>,
    result: OpResult<Tensor>,
}

impl Verify for RealDynamicSlice {
    fn verify(self, ir: &Verifier) -> Result {
        let rank = Shape::of(ir, self.operand(ir)).rank();
        check_length("`start_indices`", Shape::of(ir, self.start_indices(ir))[0] as usize, rank)?;
        check_rank("the result", Shape::of(ir, self.result(ir)), rank)
    }
}

/// Takes a block of fixed sizes from a place that is a value. A block that would stick out is moved back in.
#[op(like = Computation, infer, format(
    custom<Operands>($operand, $start_indices) "," "sizes" "=" $slice_sizes attr-dict ":" functional-type(operands, results)
))]
pub struct DynamicSlice {
    operand: Operand<Tensor>,
    start_indices: Vec<Operand<ScalarTensor<Integer>>>,
    slice_sizes: Attr<Bounded<[i64], 0>>,
    result: OpResult<Tensor>,
}

impl InferResults for DynamicSlice {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        let (operand, sizes) = (Shape::of(ir, self.operand(ir)), self.slice_sizes(ir));
        check_start_indices(ir, self.start_indices(ir), operand)?;
        check_block("`slice_sizes`", sizes, &operand)?;
        Ok(vec![tensor(ir, sizes.iter().copied(), operand.element)?])
    }
}

/// Replaces a block at a place that is a value. A block that would stick out is moved back in.
#[op(like = Computation, infer, format(operands attr-dict ":" functional-type(operands, results)))]
pub struct DynamicUpdateSlice {
    operand: Operand<Tensor>,
    update: Operand<Tensor>,
    start_indices: Vec<Operand<ScalarTensor<Integer>>>,
    result: OpResult<Tensor>,
}

impl InferResults for DynamicUpdateSlice {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        let operand = Shape::of(ir, self.operand(ir));
        check_same_element(ir, "`operand` and `update`", &[self.operand(ir), self.update(ir)])?;
        check_start_indices(ir, self.start_indices(ir), operand)?;
        check_block("the shape of `update`", &Shape::of(ir, self.update(ir)), &operand)?;
        Ok(vec![self.operand(ir).ty(ir)])
    }
}

fn check_start_indices(ir: &Ir, indices: &[Value], operand: Shape) -> Result {
    check_length("`start_indices`", indices.len(), operand.rank())?;
    check_same_element(ir, "`start_indices`", indices)
}

/// A block of these sizes fits in the operand.
pub(super) fn check_block(name: &str, sizes: &[i64], operand: &[i64]) -> Result {
    check_length(name, sizes.len(), operand.len())?;
    let fits = sizes.iter().zip(operand).all(|(&size, &most)| size <= most || most == DYNAMIC);
    ensure!(fits, "{name} must fit in {}, but is {}", show_sizes(operand), show_sizes(sizes));
    Ok(())
}

/// Joins tensors end to end along one dimension.
#[op(like = Computation, infer, format(
    custom<Operands>($inputs) "," "dim" "=" $dimension attr-dict ":" functional-type(operands, results)
))]
pub struct Concatenate {
    inputs: Vec<Operand<Tensor>>,
    dimension: Attr<NonNegative>,
    result: OpResult<Tensor>,
}

impl InferResults for Concatenate {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        let mut inputs = self.inputs(ir).iter().map(|&input| Shape::of(ir, input));
        let Some(first) = inputs.next() else { bail!("needs at least one input") };
        let dimension = check_dimension("`dimension`", self.dimension(ir), first.rank())?;
        check_same_element(ir, "the inputs", self.inputs(ir))?;
        let mut dims: Vec<_> = first.dims().collect();
        for input in inputs {
            check_rank("every input", input, first.rank())?;
            for (at, (dim, other)) in dims.iter_mut().zip(input.dims()).enumerate() {
                let differ = || Diagnostic::new(format!("the inputs must have one size in dimension {at}"));
                *dim = if at == dimension { joined(*dim, other)? } else { dim.merge(other).ok_or_else(differ)? };
            }
        }
        Ok(vec![tensor(ir, dims, first.element)?])
    }
}

fn joined(left: Dim, right: Dim) -> Result<Dim> {
    let (less_known, other) = if left.size == DYNAMIC { (left, right) } else { (right, left) };
    other.limit().map_or(Ok(DYNAMIC.into()), |added| less_known.map(|size| size + i128::from(added)))
}

/// Adds elements before, after and between those of each dimension. A negative edge removes some.
#[op(like = Computation, infer, format(
    $operand "," $padding_value "," "low" "=" $edge_padding_low "," "high" "=" $edge_padding_high ","
    "interior" "=" $interior_padding attr-dict ":" functional-type(operands, results)
))]
pub struct Pad {
    operand: Operand<Tensor>,
    padding_value: Operand<ScalarTensor>,
    edge_padding_low: Attr<[i64]>,
    edge_padding_high: Attr<[i64]>,
    interior_padding: Attr<[i64]>,
    result: OpResult<Tensor>,
}

impl InferResults for Pad {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        check_same_element(ir, "the operands", self.operands(ir))?;
        let amounts = [self.edge_padding_low(ir), self.edge_padding_high(ir), self.interior_padding(ir)];
        Ok(vec![padded(ir, self.operand(ir), amounts)?])
    }
}

/// As `pad`, with amounts that are values.
#[op(like = Partial, traits(KeepsElementType), verify, format(operands attr-dict ":" functional-type(operands, results)))]
pub struct DynamicPad<I: Extents> {
    operand: Operand<Tensor>,
    padding_value: Operand<ScalarTensor>,
    edge_padding_low: Operand<I>,
    edge_padding_high: Operand<I>,
    interior_padding: Operand<I>,
    result: OpResult<Tensor>,
}

impl Verify for DynamicPad {
    fn verify(self, ir: &Verifier) -> Result {
        let rank = Shape::of(ir, self.operand(ir)).rank();
        check_same_element(ir, "`operand` and `padding_value`", &[self.operand(ir), self.padding_value(ir)])?;
        check_rank("the result", Shape::of(ir, self.result(ir)), rank)?;
        sizes_in(ir, "`interior_padding`", self.interior_padding(ir), rank)?;
        let amounts = [self.edge_padding_low(ir), self.edge_padding_high(ir), self.interior_padding(ir)];
        let [Some(low), Some(high), Some(interior)] = amounts.map(|it| constant_integers(ir, it)) else {
            return Ok(());
        };
        check_types(ir, "the results", self.results(ir), &[padded(ir, self.operand(ir), [&low, &high, &interior])?])
    }
}

fn padded(ir: &Ir, operand: Value, [low, high, interior]: [&[i64]; 3]) -> Result<Type> {
    let operand = Shape::of(ir, operand);
    for (name, list) in [("`edge_padding_low`", low), ("`edge_padding_high`", high), ("`interior_padding`", interior)] {
        check_length(name, list.len(), operand.rank())?;
    }
    check_at_least("`interior_padding`", interior, 0)?;
    let dims = operand.dims().enumerate().map(|(at, dim)| {
        let [low, high, interior] = [low, high, interior].map(|list| i128::from(list[at]));
        dim.map(|size| low + size + (size - 1).max(0) * interior + high)
    });
    tensor(ir, dims.collect::<Result<Vec<_>>>()?, operand.element)
}

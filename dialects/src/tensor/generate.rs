//! Ops whose region computes elements from their indices.

use regiolect::directives::DynamicIndexList;
use regiolect::prelude::*;
use regiolect::{counted, dynamic_sum};

use super::{RankedTensor, Tensor};
use crate::shaped::*;

/// A tensor whose body computes each element from its indices.
#[op(dialect = Tensor, traits(RecursiveMemoryEffects), verify, format(
    $dynamic_extents $body attr-dict ":" type($result)
))]
pub struct Generate {
    #[field(name = "dynamicExtents")]
    dynamic_extents: Vec<Operand<Index>>,
    #[field(hint = "generated")]
    result: OpResult<RankedTensor>,
    #[field(blocks = 1, implicit_terminator = Yield)]
    body: Region,
}

impl Generate {
    /// Builds a tensor of these sizes. `body` gets the indices of an element, and gives that element.
    #[track_caller]
    pub fn of(
        builder: &mut Builder,
        sizes: &[Mixed],
        element: Type,
        body: impl FnOnce(&mut Builder, &[Value]) -> Value,
    ) -> Self {
        let (values, shape) = Mixed::split(sizes);
        let generate = Self::build(builder, &values, builder.ty(TensorType::new(shape, element)));
        fill_element_body(builder, generate.body(builder), sizes.len(), body);
        generate
    }
}

impl Verify for Generate {
    fn verify(self, ir: &Verifier) -> Result {
        check_dynamic_sizes(ir, self.result(ir), self.dynamic_extents(ir))?;
        check_element_body(ir, self.body(ir), self.result(ir))
    }
}

/// A tensor with more elements before and after each dimension, which the region computes from their indices.
#[op(dialect = Tensor, traits(Pure), verify, fold, format(
    $source ("nofold" $nofold^)?
    "low" "" custom<DynamicIndexList>($low, $static_low) "high" "" custom<DynamicIndexList>($high, $static_high)
    $region attr-dict ":" type($source) "to" type($result)
))]
pub struct Pad {
    source: Operand<RankedTensor>,
    low: Vec<Operand<Index>>,
    high: Vec<Operand<Index>>,
    static_low: Attr<[i64]>,
    static_high: Attr<[i64]>,
    /// Keeps the op even where it adds nothing.
    nofold: Flag,
    #[field(hint = "padded")]
    result: OpResult<RankedTensor>,
    #[field(blocks = 1, implicit_terminator = Yield)]
    region: Region,
}

impl Pad {
    /// Builds the op and infers its type. `body` gets the indices of a new element, and gives that element.
    #[track_caller]
    pub fn of(
        builder: &mut Builder,
        source: Value,
        low: &[Mixed],
        high: &[Mixed],
        body: impl FnOnce(&mut Builder, &[Value]) -> Value,
    ) -> Self {
        let [(low, static_low), (high, static_high)] = [low, high].map(Mixed::split);
        let shape = padded_shape(shape_of(builder, source), &static_low, &static_high).collect();
        let ty = super::with_shape(builder, source, shape);
        let pad = Self::build(builder, source, &low, &high, &static_low, &static_high, ty);
        fill_element_body(builder, pad.region(builder), static_low.len(), body);
        pad
    }

    /// How many elements come before, and how many after, in each dimension.
    pub fn padding(self, ir: &Ir) -> [MixedList<'_>; 2] {
        [MixedList::new(self.low(ir), self.static_low(ir)), MixedList::new(self.high(ir), self.static_high(ir))]
    }
}

fn padded_shape(shape: &[i64], low: &[i64], high: &[i64]) -> impl Iterator<Item = i64> {
    shape.iter().zip(low).zip(high).map(|((&size, &low), &high)| dynamic_sum(dynamic_sum(size, low), high))
}

impl Verify for Pad {
    fn verify(self, ir: &Verifier) -> Result {
        let (source, result, [low, high]) = (shape_of(ir, self.source(ir)), self.result(ir), self.padding(ir));
        low.check("low padding", source.len())?;
        high.check("high padding", source.len())?;
        let (ty, shape) = (result.ty(ir).display(ir), shape_of(ir, result));
        ensure!(shape.len() == source.len(), "result must have rank {}, but is '{ty}'", source.len());
        for (dimension, (must, &is)) in padded_shape(source, low.constants, high.constants).zip(shape).enumerate() {
            ensure!(must == is || must == DYNAMIC, "dimension {dimension} of '{ty}' must be {must} after padding");
        }
        check_element_body(ir, self.region(ir), result)
    }
}

/// Ends the body of a `tensor.generate` or `tensor.pad` with the element that it computed.
#[op(dialect = Tensor, traits(Pure, ReturnLike, HasParent<(Generate, Pad)>), format($value attr-dict ":" type($value)))]
pub struct Yield {
    value: Operand,
}

#[track_caller]
fn fill_element_body(
    builder: &mut Builder,
    region: Region,
    rank: usize,
    body: impl FnOnce(&mut Builder, &[Value]) -> Value,
) {
    builder.fill(region, &vec![Type::INDEX; rank], |builder, indices| {
        let element = body(builder, indices);
        Yield::build(builder, element);
    });
}

/// Checks that `body` takes the indices of an element of `tensor`, and yields such an element.
fn check_element_body(ir: &Ir, body: Region, tensor: Value) -> Result {
    let (arguments, rank) = (body.arguments(ir), shape_of(ir, tensor).len());
    ensure!(arguments.len() == rank, "body must have {}, but has {}", counted(rank, "argument"), arguments.len());
    arguments.iter().try_for_each(|index| check_type(ir, "each argument of the body", index.ty(ir), Type::INDEX))?;
    let Some(end) = body.last_op(ir).and_then(|op| op.cast::<Yield>(ir)) else { return Ok(()) };
    check_type(ir, "the yielded element", end.value(ir).ty(ir), tensor.ty(ir).element(ir))
}

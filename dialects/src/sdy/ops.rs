//! Ops that state shardings, and regions that have their own.

use regiolect::counted;
use regiolect::prelude::*;

use super::sharding::Shardings;
use super::{Sdy, Sharding, ShardingPerValue};

#[op_shape(dialect = Sdy, verify = check_own_sharding, format($input $sharding attr-dict ":" type($result)))]
struct Sharded<T> {
    input: Operand<T>,
    sharding: Attr<Sharding>,
    result: OpResult<T>,
}

fn check_own_sharding(op: Op, ir: &Verifier) -> Result {
    let sharding = op.attribute(ir, "sharding").and_then(|it| it.get::<Sharding>(ir));
    sharding.map_or(Ok(()), |sharding| sharding.check(op, ir, op.operands(ir)[0]).map(drop))
}

/// Says how the users of the result see the tensor; with no users, how the input itself is sharded.
#[op(like = Sharded)]
pub struct ShardingConstraint;

/// Gives the same tensor, spread in another way.
#[op(like = Sharded, traits(Pure))]
pub struct Reshard;

/// A type of static shape, or one with no shape, such as a token.
type Settled = AnyOf<(Static<AnyShaped>, Not<AnyShaped>)>;

/// Holds the one sharding of values that flow into each other, such as those that a loop carries.
#[op(like = Sharded, format($input ("sharding" "" "=" "" $sharding^)? attr-dict ":" type($result)))]
pub struct DataFlowEdge<T: Settled> {
    sharding: Option<Attr<Sharding>>,
}

/// Marks a value that flows into or out of a function.
#[op(dialect = Sdy, format($operand attr-dict ":" type($result)))]
pub struct FuncDataFlowEdge<T: Settled> {
    operand: Operand<T>,
    result: OpResult<T>,
}

/// Puts a tensor in a group whose members are all sharded alike.
#[op(dialect = Sdy, format($input "group_id" "" "=" "" $group_id attr-dict ":" type($input)))]
pub struct ShardingGroup {
    input: Operand<Ranked<AnyTensor>>,
    group_id: Attr<i64>,
}

/// The way in which shardings can pass a barrier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Attribute)]
#[attr(storage = i32)]
pub enum PropagationDirection {
    /// Neither way.
    #[attr(name = "NONE")]
    None,
    /// From the operand to the result.
    #[attr(name = "FORWARD")]
    Forward,
    /// From the result to the operand.
    #[attr(name = "BACKWARD")]
    Backward,
}

/// Gives its operand back, and lets shardings pass in one direction at most.
#[op(dialect = Sdy, traits(Pure), format($input "allowed_direction" "" "=" "" $allowed_direction attr-dict ":" type($input)))]
pub struct PropagationBarrier<T: Ranked<AnyTensor>> {
    input: Operand<T>,
    allowed_direction: Attr<PropagationDirection>,
    result: OpResult<T>,
}

/// Gives a tensor of known elements. It is never folded, so that each copy can have its own sharding.
#[op(dialect = Sdy, traits(Pure), format(attr-dict $value))]
pub struct Constant<T: Static<AnyTensor>> {
    value: Attr<ElementsOf<T>>,
    output: OpResult<T>,
}

/// Ends a region, and hands these values to the op around it.
#[op(dialect = Sdy, traits(Pure, ReturnLike), format(attr-dict ($values^ ":" type($values))?))]
pub struct Return {
    values: Vec<Operand>,
}

/// The names of the axes along which a [`ManualComputation`] is written for one device.
#[derive(Clone, Debug, PartialEq, Eq, Attribute)]
#[attr(dialect = Sdy, format("" "{" $names "}"))]
pub struct ManualAxes {
    /// The names.
    pub names: Vec<String>,
}

#[op_shape(dialect = Sdy, traits(RecursiveMemoryEffects, IsolatedFromAbove), verify)]
struct Computation {
    inputs: Vec<Operand>,
    outputs: Vec<OpResult>,
    #[field(blocks = 1, terminator = Return)]
    body: Region,
}

/// Runs its body on each device's own part of the operands, with explicit collectives. This is JAX's `shard_map`.
#[op(like = Computation, format(
    "(" $inputs ")" "in_shardings" "" "=" "" custom<Shardings>($in_shardings)
    "out_shardings" "" "=" "" custom<Shardings>($out_shardings) "manual_axes" "" "=" "" $manual_axes
    " " "(" arguments($body) ")" $body attr-dict ":" functional-type($inputs, $outputs)
))]
pub struct ManualComputation {
    in_shardings: Attr<ShardingPerValue>,
    out_shardings: Attr<ShardingPerValue>,
    manual_axes: Attr<ManualAxes>,
}

impl Verify for ManualComputation {
    fn verify(self, ir: &Verifier) -> Result {
        let shardings = [Some(self.in_shardings(ir)), Some(self.out_shardings(ir))];
        check_body(self.op(), ir, shardings, &self.manual_axes(ir).names)
    }
}

/// A call whose function is written in place, so that shardings spread through it.
#[op(like = Computation, format(
    "<" $label ">" "" "(" $inputs ")" ("in_shardings" "" "=" "" custom<Shardings>($in_shardings)^)?
    ("out_shardings" "" "=" "" custom<Shardings>($out_shardings)^)?
    " " "(" arguments($body) ")" $body attr-dict ":" functional-type($inputs, $outputs)
))]
pub struct NamedComputation {
    #[field(name = "name")]
    label: Attr<str>,
    in_shardings: Option<Attr<ShardingPerValue>>,
    out_shardings: Option<Attr<ShardingPerValue>>,
}

impl Verify for NamedComputation {
    fn verify(self, ir: &Verifier) -> Result {
        check_body(self.op(), ir, [self.in_shardings(ir), self.out_shardings(ir)], &[])
    }
}

/// The body takes one device's part of each operand, and returns its part of each result.
fn check_body(op: Op, ir: &Verifier, shardings: [Option<&ShardingPerValue>; 2], manual: &[String]) -> Result {
    let body = op.regions(ir)[0];
    let returned = body.last_op(ir).map_or(&[][..], |last| last.operands(ir));
    let sides = [("operand", op.operands(ir), body.arguments(ir)), ("result", &op.results(ir).to_vec(), returned)];
    for ((noun, outer, inner), shardings) in sides.into_iter().zip(shardings) {
        let (count, shardings) = (counted(outer.len(), noun), shardings.map(|all| &all.shardings));
        ensure!(outer.len() == inner.len(), "has {count}, but {} in its body", inner.len());
        let given = shardings.map_or(outer.len(), Vec::len);
        ensure!(given == outer.len(), "has {count}, but {}", counted(given, "sharding"));
        for (index, (&whole, part)) in outer.iter().zip(inner).enumerate() {
            let expected = shardings.map_or(Ok(whole.ty(ir)), |all| local_type(op, ir, whole, &all[index], manual))?;
            let (shown, found) = (expected.display(ir), part.ty(ir).display(ir));
            ensure!(expected == part.ty(ir), "{noun} #{index} must be '{shown}' in the body, but is '{found}'");
        }
    }
    Ok(())
}

fn local_type(op: Op, ir: &Verifier, whole: Value, sharding: &Sharding, manual: &[String]) -> Result<Type> {
    let mesh = sharding.check(op, ir, whole)?;
    manual.iter().try_for_each(|name| mesh.axis_size(name).map(drop))?;
    let Some(mut tensor) = whole.ty(ir).get::<TensorType>(ir).cloned() else { return Ok(whole.ty(ir)) };
    for (size, dimension) in tensor.shape.iter_mut().flatten().zip(&sharding.dimensions) {
        ensure!(
            dimension.axes.is_sorted_by_key(|axis| !manual.contains(&axis.name)),
            "must split along manual axes before others"
        );
        for axis in dimension.axes.iter().filter(|axis| manual.contains(&axis.name)) {
            let parts = if *size == DYNAMIC { 1 } else { axis.factor(mesh)?.size };
            ensure!(*size % parts == 0, "cannot split a size of {size} evenly along the axis {:?}", axis.name);
            *size /= parts;
        }
    }
    ir.try_ty(tensor)
}

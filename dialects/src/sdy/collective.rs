//! Exchanges between devices, stated on whole tensors as changes of sharding.

use regiolect::prelude::*;

use super::mesh::check_axes;
use super::{AxisRef, Sdy, Sharding};

/// Some axes: `{"a", "b"}`.
#[derive(Clone, Debug, PartialEq, Eq, Attribute)]
#[attr(dialect = Sdy, format("" "{" $axes "}"))]
pub struct AxisRefList {
    /// The axes.
    pub axes: Vec<AxisRef>,
}

/// Some axes for each dimension of a tensor: `[{"a"}, {}]`.
#[derive(Clone, Debug, PartialEq, Eq, Attribute)]
#[attr(dialect = Sdy, format("" "[" $dimensions "]"))]
pub struct ListOfAxisRefLists {
    /// The axes of each dimension.
    pub dimensions: Vec<AxisRefList>,
}

/// Axes that move from one dimension to another: `{"a"}: 0->1`.
#[derive(Clone, Debug, PartialEq, Eq, Attribute)]
#[attr(dialect = Sdy, format("" "{" $axes "}" "" ":" $source "" "->" "" $target))]
pub struct AllToAllParam {
    /// The axes.
    pub axes: Vec<AxisRef>,
    /// The dimension that they leave.
    pub source: usize,
    /// The dimension that they join.
    pub target: usize,
}

/// The moves of an [`AllToAll`].
#[derive(Clone, Debug, PartialEq, Eq, Attribute)]
#[attr(dialect = Sdy, format("" "[" $moves "]"))]
pub struct AllToAllParamList {
    /// The moves.
    pub moves: Vec<AllToAllParam>,
}

#[op_shape(dialect = Sdy, verify = check_collective)]
struct Collective<T: Ranked<AnyTensor>> {
    tensor: Operand<T>,
    out_sharding: Attr<Sharding>,
    result: OpResult<T>,
}

#[op_shape(like = Collective, format($axes $tensor "out_sharding" "" "=" "" $out_sharding attr-dict ":" type($result)))]
struct AlongAxes {
    axes: Attr<ListOfAxisRefLists>,
}

/// The new sharding suits the tensor, and the op's own axes are in its mesh.
fn check_collective(op: Op, ir: &Verifier) -> Result {
    let (tensor, mut axes) = (op.operands(ir)[0], Vec::new());
    let rank = tensor.ty(ir).shape(ir).unwrap_or_default().len();
    for attribute in op.inherent_attributes(ir).map(|entry| entry.value) {
        axes.extend(attribute.get::<AxisRefList>(ir).into_iter().flat_map(|list| &list.axes));
        if let Some(ListOfAxisRefLists { dimensions }) = attribute.get::<ListOfAxisRefLists>(ir) {
            ensure!(
                dimensions.len() == rank,
                "needs axes for {rank} dimensions, but has them for {}",
                dimensions.len()
            );
            axes.extend(dimensions.iter().flat_map(|list| &list.axes));
        }
        for step in attribute.get::<AllToAllParamList>(ir).into_iter().flat_map(|list| &list.moves) {
            let AllToAllParam { source, target, .. } = *step;
            ensure!(
                source != target && source.max(target) < rank,
                "cannot move axes from dimension {source} to {target}"
            );
            axes.extend(&step.axes);
        }
    }
    let sharding = op.attribute(ir, "out_sharding").and_then(|it| it.get::<Sharding>(ir));
    sharding.map_or(Ok(()), |sharding| check_axes(sharding.check(op, ir, tensor)?, axes))
}

/// Stops splitting the dimensions along these axes.
#[op(like = AlongAxes)]
pub struct AllGather {
    #[field(name = "gathering_axes")]
    axes: Attr<ListOfAxisRefLists>,
}

/// Splits the dimensions along these axes too. Each device only drops elements.
#[op(like = AlongAxes)]
pub struct AllSlice {
    #[field(name = "slicing_axes")]
    axes: Attr<ListOfAxisRefLists>,
}

/// Sums the terms that the devices along these axes hold.
#[op(like = AlongAxes)]
pub struct AllReduce {
    #[field(name = "reduction_axes")]
    axes: Attr<AxisRefList>,
}

/// An `all_reduce` and then an `all_slice`, along the same axes.
#[op(like = AlongAxes)]
pub struct ReduceScatter {
    #[field(name = "reduce_scatter_axes")]
    axes: Attr<ListOfAxisRefLists>,
}

/// Moves axes from some dimensions to others.
#[op(like = AlongAxes)]
pub struct AllToAll {
    #[field(name = "params")]
    axes: Attr<AllToAllParamList>,
}

/// Swaps axes for others that split the tensor into parts of the same size.
#[op(like = Collective, format($tensor "out_sharding" "" "=" "" $out_sharding attr-dict ":" type($result)))]
pub struct CollectivePermute;

/// Turns the copies along these axes into terms of a sum.
#[op(like = AlongAxes)]
pub struct ReplicatedToUnreduced {
    axes: Attr<AxisRefList>,
}

/// Turns the parts along these axes into terms of a sum.
#[op(like = AlongAxes)]
pub struct ShardedToUnreduced;

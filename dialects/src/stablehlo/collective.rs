//! Ops that all devices of a group run together. They declare no effects, so none is ever dropped or merged.

use super::common::*;
use super::reduction::{check_reducer, reduced_types};
use super::{ChannelHandle, Communication, ReplicaGroupMeshAxes, ReplicaGroups};

#[op_shape(dialect = StableHlo, implements(Communication), verify)]
struct Collective {
    replica_groups: Attr<ReplicaGroups>,
    channel_handle: Option<Attr<ChannelHandle>>,
}

#[op_shape(like = Collective)]
struct Global {
    /// Says that the ids number the devices of all replicas and partitions, rather than the replicas.
    use_global_device_ids: Flag,
}

/// The ids in the op's groups, unless a mesh gives them, which leaves none out and repeats none.
fn listed_groups(op: Op, ir: &Verifier, groups: Attribute) -> Result<Option<Vec<Vec<i64>>>> {
    let Some(axes) = groups.get::<ReplicaGroupMeshAxes>(ir) else { return Ok(groups.get::<Rows>(ir)) };
    axes.find_mesh(op, ir, ir.symbols())?.map(|mesh| axes.steps(&mesh)).transpose().map(|_| None)
}

fn check_ids(name: &str, ids: impl Iterator<Item = i64> + Clone) -> Result {
    ids.clone().try_for_each(|id| check_at_least(name, &[id], 0))?;
    repeated(ids).map_or(Ok(()), |id| bail!("{name} holds the id {id} twice"))
}

/// The groups hold each id from 0 up once. Only where they `can_differ` in size can -1 fill a short one.
fn check_groups(op: impl Communication, ir: &Verifier, groups: Attribute, is_global: bool, can_differ: bool) -> Result {
    // jaxlib lets an `all_gather` go without a channel.
    let (handle, least) = (op.channel(ir).map_or(0, |it| it.handle), i64::from(!op.op().is::<AllGather>(ir)));
    ensure!(!is_global || handle >= least, "uses global device ids, so it needs a channel with a positive handle");
    let Some(groups) = listed_groups(op.op(), ir, groups)? else { return Ok(()) };
    let ids = groups.iter().flatten().copied().filter(|&id| id != -1 || !can_differ);
    check_ids("`replica_groups`", ids.clone())?;
    let count = ids.clone().count() as i64;
    ensure!(!is_global || count > 0, "uses global device ids, so `replica_groups` cannot be empty");
    let last = ids.max().unwrap_or(-1);
    ensure!(last < count, "`replica_groups` must hold every id from 0 to {last}, but has only {count} of them");
    Ok(())
}

/// `whole` is several of `part`, joined along one dimension.
fn check_joined(ir: &Ir, name: &str, dimension: i64, whole: Value, part: Value) -> Result {
    let (whole, part) = (Shape::of(ir, whole), Shape::of(ir, part));
    let at = check_dimension(name, dimension, part.rank())?;
    let mut expected = part.to_vec();
    expected[at] = DYNAMIC;
    check_shape("the whole tensor", &whole, &expected)?;
    ensure!(whole[at] != 0 && part[at] != 0, "{name} cannot name a dimension of size 0");
    if part[at] == DYNAMIC { Ok(()) } else { check_multiple("the whole size", whole[at], "that of a part", part[at]) }
}

fn check_result_count(op: Op, ir: &Ir) -> Result {
    let (operands, results) = (op.operands(ir).len(), op.results(ir).len());
    ensure!(operands > 0, "needs at least one operand");
    ensure!(operands == results, "needs a result for each operand, but has {results} for {operands}");
    Ok(())
}

fn check_sum(ir: &Ir, computation: Region, operand: Value) -> Result {
    check_reducer(ir, computation, &[operand], &[scalar(ir, operand.ty(ir).element(ir))], &[])
}

/// Gives each device the operands of its whole group, joined along one dimension.
#[op(like = Global)]
pub struct AllGather {
    #[field(name = "operands")]
    inputs: Vec<Operand<Tensor>>,
    all_gather_dim: Attr<NonNegative>,
    outputs: Vec<OpResult<Tensor>>,
}

impl Communication for AllGather {}

impl Verify for AllGather {
    fn verify(self, ir: &Verifier) -> Result {
        check_result_count(self.op(), ir)?;
        check_groups(self, ir, self.replica_groups(ir), self.use_global_device_ids(ir), false)?;
        self.inputs(ir).iter().zip(self.outputs(ir)).try_for_each(|(&input, output)| {
            check_same_element(ir, "an operand and its result", &[input, output])?;
            check_joined(ir, "`all_gather_dim`", self.all_gather_dim(ir), output, input)
        })
    }
}

/// Gives each device the operands of its whole group, combined element by element.
#[op(like = Global)]
pub struct AllReduce {
    #[field(name = "operands")]
    inputs: Vec<Operand<Tensor>>,
    outputs: Vec<OpResult<Tensor>>,
    /// Combines two elements.
    #[field(blocks = 1)]
    computation: Region,
}

impl Communication for AllReduce {}

impl Verify for AllReduce {
    fn verify(self, ir: &Verifier) -> Result {
        check_result_count(self.op(), ir)?;
        check_groups(self, ir, self.replica_groups(ir), self.use_global_device_ids(ir), true)?;
        self.inputs(ir).iter().zip(self.outputs(ir)).try_for_each(|(&input, output)| {
            check_sum(ir, self.computation(ir), input)?;
            check_types(
                ir,
                "the results",
                [output],
                &reduced_types(ir, self.computation(ir), Shape::of(ir, input).dims())?,
            )
        })
    }
}

/// Combines the operands of a group element by element, and gives each device one part of that.
#[op(like = Global)]
pub struct ReduceScatter {
    operand: Operand<Tensor>,
    scatter_dimension: Attr<NonNegative>,
    result: OpResult<Tensor>,
    /// Combines two elements.
    #[field(blocks = 1)]
    computation: Region,
}

impl Communication for ReduceScatter {}

impl Verify for ReduceScatter {
    fn verify(self, ir: &Verifier) -> Result {
        let (operand, result, computation) = (self.operand(ir), self.result(ir), self.computation(ir));
        check_groups(self, ir, self.replica_groups(ir), self.use_global_device_ids(ir), false)?;
        check_sum(ir, computation, operand)?;
        check_same_element(ir, "the result and what the body returns", &[result, returned(ir, computation)[0]])?;
        check_joined(ir, "`scatter_dimension`", self.scatter_dimension(ir), operand, result)
    }
}

/// Splits each operand into a part for each device of the group, and joins the parts that arrive.
#[op(like = Collective, infer)]
pub struct AllToAll {
    #[field(name = "operands")]
    inputs: Vec<Operand<Tensor>>,
    split_dimension: Attr<NonNegative>,
    concat_dimension: Attr<NonNegative>,
    /// The size of each group.
    split_count: Attr<Positive>,
    outputs: Vec<OpResult<Tensor>>,
}

impl Communication for AllToAll {}

impl InferResults for AllToAll {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        let count = self.split_count(ir);
        let exchanged = |input: Shape| {
            let split = check_dimension("`split_dimension`", self.split_dimension(ir), input.rank())?;
            let concat = check_dimension("`concat_dimension`", self.concat_dimension(ir), input.rank())?;
            check_multiple("the size that is split", input[split], "`split_count`", count)?;
            let mut dims: Vec<_> = input.dims().collect();
            dims[split] = dims[split].map(|size| size / i128::from(count))?;
            dims[concat] = dims[concat].map(|size| size * i128::from(count))?;
            tensor(ir, dims, input.element)
        };
        self.inputs(ir).iter().map(|&input| exchanged(Shape::of(ir, input))).collect()
    }
}

impl Verify for AllToAll {
    fn verify(self, ir: &Verifier) -> Result {
        check_result_count(self.op(), ir)?;
        check_groups(self, ir, self.replica_groups(ir), false, false)?;
        let size = self.replica_groups(ir).get::<Rows>(ir).and_then(|groups| groups.first().map(Vec::len));
        size.filter(|&size| size > 0)
            .map_or(Ok(()), |size| check_length("each group", size, self.split_count(ir) as usize))
    }
}

/// Gives each device the operand of the first device of its group, and a device in no group zeros.
#[op(like = Collective, infer = like_operands)]
pub struct CollectiveBroadcast {
    operand: Operand<Tensor>,
    result: OpResult<Tensor>,
}

impl Communication for CollectiveBroadcast {}

impl Verify for CollectiveBroadcast {
    fn verify(self, ir: &Verifier) -> Result {
        let groups = listed_groups(self.op(), ir, self.replica_groups(ir))?.unwrap_or_default();
        check_ids("`replica_groups`", groups.iter().flatten().copied())
    }
}

/// Gives each target the operand of its source, and any other device zeros.
#[op(dialect = StableHlo, implements(Communication), infer = like_operands, verify)]
pub struct CollectivePermute {
    operand: Operand<Tensor>,
    source_target_pairs: Attr<Pairs>,
    channel_handle: Option<Attr<ChannelHandle>>,
    result: OpResult<Tensor>,
}

impl Communication for CollectivePermute {}

impl Verify for CollectivePermute {
    fn verify(self, ir: &Verifier) -> Result {
        let pairs = self.source_target_pairs(ir);
        check_ids("the list of sources", pairs.iter().map(|pair| pair[0]))?;
        check_ids("the list of targets", pairs.iter().map(|pair| pair[1]))
    }
}

/// An `all_reduce` that adds.
#[op(dialect = StableHlo, name = "cross-replica-sum", implements(Communication), infer = like_operands)]
pub struct CrossReplicaSum {
    operand: Operand<Tensor>,
    replica_groups: Attr<Rows>,
    result: OpResult<Tensor>,
}

impl Communication for CrossReplicaSum {}

#[op_shape(dialect = StableHlo, traits(Pure), infer = device_id, format(attr-dict ":" type($result)))]
struct DeviceId {
    result: OpResult<Tensor<UIntN<32>>>,
}

fn device_id(_: Op, ir: &Ir) -> Result<Vec<Type>> {
    Ok(vec![scalar(ir, ir.ty(IntegerType { width: 32, signedness: regiolect::Signedness::Unsigned }))])
}

/// The number of this device's replica.
#[op(like = DeviceId)]
pub struct ReplicaId;

/// The number of this device's partition.
#[op(like = DeviceId)]
pub struct PartitionId;

//! Tokens, transfers that they put in order, and work that runs in the background.

use super::common::*;
use super::{ChannelHandle, Communication, DynamicSlice, DynamicUpdateSlice, Future, Slice};

/// Gives a token that waits for nothing.
#[op(dialect = StableHlo, traits(Pure), format(attr-dict ":" type($output)))]
pub struct CreateToken {
    #[field(infer)]
    output: OpResult<Token>,
}

/// Gives a token that waits for all of these.
#[op(dialect = StableHlo, traits(Pure), format(
    $inputs attr-dict ":" custom<SameTypes>(ref($inputs), type($inputs), type($result))
))]
pub struct AfterAll {
    inputs: Vec<Operand<Token>>,
    #[field(infer)]
    result: OpResult<Token>,
}

#[op_shape(dialect = StableHlo, traits(ReadsMemory, WritesMemory))]
struct Outgoing {
    inputs: Vec<Operand<Tensor>>,
    token: Operand<Token>,
    #[field(infer)]
    result: OpResult<Token>,
}

#[op_shape(dialect = StableHlo, traits(ReadsMemory, WritesMemory), names = numbered)]
struct Incoming {
    token: Operand<Token>,
    outputs: Vec<OpResult<Static<Tensor>>>,
    #[field(infer)]
    next_token: OpResult<Token>,
}

/// The results print as one numbered group, not under the names of their fields.
fn numbered(_: Op, _: &Ir, _: &mut NameHints) {}

/// Writes tensors to the host's queue.
#[op(like = Outgoing)]
pub struct Outfeed {
    #[field(default)]
    outfeed_config: Attr<str>,
}

/// Reads tensors from the host's queue.
#[op(like = Incoming, verify)]
pub struct Infeed {
    #[field(default)]
    infeed_config: Attr<str>,
    /// The order of each tensor's dimensions in memory.
    layout: Option<Attr<ArrayOf<ArrayOf<IntegerOf<AnyType>>>>>,
}

impl Verify for Infeed {
    fn verify(self, ir: &Verifier) -> Result {
        self.layout(ir).map_or(Ok(()), |layout| check_length("`layout`", layout.len(), self.outputs(ir).len()))
    }
}

/// Sends tensors over a channel.
#[op(like = Outgoing, implements(Communication), verify)]
pub struct Send {
    channel_handle: Attr<ChannelHandle>,
    #[field(default)]
    is_host_transfer: Option<Attr<bool>>,
    source_target_pairs: Option<Attr<Pairs>>,
}

impl Communication for Send {}

impl Verify for Send {
    fn verify(self, ir: &Verifier) -> Result {
        check_channel(self.channel_handle(ir), self.is_host_transfer(ir), ChannelHandle::DEVICE_TO_HOST)
    }
}

/// Receives tensors from a channel.
#[op(like = Incoming, implements(Communication), verify)]
pub struct Recv {
    channel_handle: Attr<ChannelHandle>,
    #[field(default)]
    is_host_transfer: Option<Attr<bool>>,
    source_target_pairs: Option<Attr<Pairs>>,
}

impl Communication for Recv {}

impl Verify for Recv {
    fn verify(self, ir: &Verifier) -> Result {
        check_channel(self.channel_handle(ir), self.is_host_transfer(ir), ChannelHandle::HOST_TO_DEVICE)
    }
}

fn check_channel(channel: &ChannelHandle, is_host_transfer: bool, host_kind: i64) -> Result {
    let (other, expected) =
        if is_host_transfer { ("the host", host_kind) } else { ("a device", ChannelHandle::DEVICE_TO_DEVICE) };
    ensure!(
        channel.kind == expected,
        "talks to {other}, so its channel must have type {expected}, but has {}",
        channel.kind
    );
    Ok(())
}

/// Starts one collective or slicing op in the background.
#[op(dialect = StableHlo, traits(IsolatedFromAbove), verify)]
pub struct AsyncStart {
    #[field(name = "operands")]
    inputs: Vec<Operand<Tensor>>,
    result: OpResult<Future>,
    #[field(blocks = 1)]
    body: Region,
}

impl Verify for AsyncStart {
    fn verify(self, ir: &Verifier) -> Result {
        let body = self.body(ir);
        let can_wait = |op: Op| {
            op.is::<super::AnyCommunication>(ir) && !op.is::<Send>(ir) && !op.is::<Recv>(ir)
                || op.is::<Slice>(ir)
                || op.is::<DynamicSlice>(ir)
                || op.is::<DynamicUpdateSlice>(ir)
        };
        let is_single = body.ops(ir).count() == 2 && body.ops(ir).next().is_some_and(can_wait);
        ensure!(is_single, "the body must be one collective or slicing op, and a return");
        check_types(ir, "the arguments of the body", body.arguments(ir), &ir.types_of(self.inputs(ir)))?;
        check_types(ir, "the values that the body returns", returned(ir, body), promised(ir, self.result(ir)))
    }
}

/// Waits for an op in the background, and gives its results.
#[op(dialect = StableHlo, infer)]
pub struct AsyncDone {
    operand: Operand<Future>,
    outputs: Vec<OpResult<Tensor>>,
}

impl InferResults for AsyncDone {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        Ok(promised(ir, self.operand(ir)).to_vec())
    }
}

fn promised(ir: &Ir, future: Value) -> &[Type] {
    future.ty(ir).get::<Future>(ir).map_or(&[], |future| &future.types)
}

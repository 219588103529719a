//! Communication, and the kinds of node in an execution trace.

use std::fmt;

use regiolect::TupleType;
use regiolect::prelude::*;
use regiolect_dialects::stablehlo::Token;
use serde::{Serialize, Serializer};

use crate::interfaces::{AnyExchange, Exchange};

/// What a node of an execution trace does. `as u8` gives the number that simulators know it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum NodeType {
    /// Nothing valid.
    Invalid = 0,
    /// It only describes something, and takes no time.
    Metadata = 1,
    /// It loads from memory.
    MemLoad = 2,
    /// It stores to memory.
    MemStore = 3,
    /// It computes.
    Comp = 4,
    /// It sends.
    CommSend = 5,
    /// It receives.
    CommRecv = 6,
    /// It takes part in a collective.
    CommColl = 7,
}

impl NodeType {
    /// All of them, by number.
    pub const ALL: [Self; 8] = {
        use NodeType::*;
        [Invalid, Metadata, MemLoad, MemStore, Comp, CommSend, CommRecv, CommColl]
    };

    /// That of `op` itself, whatever it calls or holds.
    pub fn of(ir: &Ir, op: Op) -> Self {
        Transfer::of(ir, op).map_or(Self::Comp, |transfer| transfer.node_type)
    }

    /// Its name in a manifest, such as `COMP_NODE`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Invalid => "INVALID_NODE",
            Self::Metadata => "METADATA_NODE",
            Self::MemLoad => "MEM_LOAD_NODE",
            Self::MemStore => "MEM_STORE_NODE",
            Self::Comp => "COMP_NODE",
            Self::CommSend => "COMM_SEND_NODE",
            Self::CommRecv => "COMM_RECV_NODE",
            Self::CommColl => "COMM_COLL_NODE",
        }
    }
}

impl Serialize for NodeType {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// A fact that an op can lack, or have without the program telling it. In JSON: no key, `null`, or the value.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
pub enum Known<T> {
    /// It does not apply.
    #[default]
    Absent,
    /// The program does not say.
    Unknown,
    /// It is this.
    Is(T),
}

impl<T> Known<T> {
    /// Whether it does not apply.
    pub fn is_absent(&self) -> bool {
        matches!(self, Self::Absent)
    }
}

impl<T> From<Option<T>> for Known<T> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Unknown, Self::Is)
    }
}

/// What one run of a communicating op moves.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Transfer {
    /// Whether it sends, receives or is a collective.
    #[serde(skip)]
    pub node_type: NodeType,
    /// What it is called, such as `all_reduce`.
    pub kind: String,
    /// The size of what one device hands in; for a receive, of what arrives. `None` if unknown.
    pub bytes: Option<u128>,
    /// The ids of the devices in each group.
    #[serde(skip_serializing_if = "Known::is_absent")]
    pub groups: Known<Vec<Vec<i64>>>,
    /// The ids of each sender and its receiver.
    #[serde(skip_serializing_if = "Known::is_absent")]
    pub pairs: Known<Vec<[i64; 2]>>,
}

impl Transfer {
    /// What `op` itself moves, if it communicates.
    pub fn of(ir: &Ir, op: Op) -> Option<Self> {
        op.cast::<AnyExchange>(ir)?.transfer(ir)
    }

    /// A collective of all the operands of `op`, named after it, with neither groups nor pairs.
    pub fn collective(ir: &Ir, op: Op) -> Self {
        let name = op.name(ir);
        Self {
            node_type: NodeType::CommColl,
            kind: name.split_once('.').map_or(name, |(_, mnemonic)| mnemonic).into(),
            bytes: byte_size(ir, &ir.types_of(op.operands(ir))),
            groups: Known::Absent,
            pairs: Known::Absent,
        }
    }

    /// Who takes part, for people to read.
    pub(crate) fn members(&self) -> impl fmt::Display {
        fmt::from_fn(|f| match (&self.groups, &self.pairs) {
            (Known::Is(groups), _) if groups.is_empty() => f.write_str("all devices"),
            (Known::Is(groups), _) => write!(f, "groups {groups:?}"),
            (_, Known::Is(pairs)) => write!(f, "pairs {pairs:?}"),
            (Known::Absent, Known::Absent) => f.write_str("no groups"),
            _ => f.write_str("unknown groups"),
        })
    }
}

/// The size of one value of each type; `None` if one has a dynamic shape or an unknown element.
///
/// A boolean takes a byte, other elements of fewer than eight bits are packed, and a token takes nothing.
pub fn byte_size(context: &Context, types: &[Type]) -> Option<u128> {
    let (mut pending, mut total) = (types.to_vec(), 0u128);
    while let Some(ty) = pending.pop() {
        if let Some(tuple) = ty.get::<TupleType>(context) {
            pending.extend(&tuple.0);
        } else if !ty.is::<Token>(context) {
            let count = if ty.shaped(context).is_some() { product(ty.shape(context)?)? } else { 1 };
            total = total.checked_add(count.checked_mul(stored_bits(context, ty.element(context))?)?.div_ceil(8))?;
        }
    }
    Some(total)
}

fn stored_bits(context: &Context, element: Type) -> Option<u128> {
    let (parts, part) = element.get::<ComplexType>(context).map_or((1, element), |complex| (2, complex.0));
    let width = part.bit_width(context)?;
    Some(parts * if width == 1 { 8 } else { u128::from(width).next_power_of_two() })
}

/// The product of some sizes; `None` if one is dynamic.
pub(crate) fn product<'a>(sizes: impl IntoIterator<Item = &'a i64>) -> Option<u128> {
    sizes.into_iter().try_fold(1u128, |product, &size| product.checked_mul(size.try_into().ok()?))
}

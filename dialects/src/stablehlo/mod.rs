//! The `stablehlo` dialect.
//!
//! An op whose result types follow from its other fields states its rules in `infer`, so its builder needs no types.

mod attributes;
mod binary;
mod collective;
mod composite;
pub mod constraints;
mod control_flow;
mod convolution;
mod creation;
mod custom_call;
mod dot;
mod groups;
mod indexing;
mod numerical;
mod reduction;
mod reshaping;
mod rules;
mod shape;
mod slicing;
mod syntax;
mod transfer;
mod tuple;
mod types;
mod unary;
mod window;

pub use attributes::*;
pub use binary::*;
pub use collective::*;
pub use composite::*;
pub use control_flow::*;
pub use convolution::*;
pub use creation::*;
pub use custom_call::*;
pub use dot::*;
pub use groups::*;
pub use indexing::*;
pub use numerical::*;
pub use reduction::*;
use regiolect::Dialect;
pub use reshaping::*;
pub use shape::is_compatible;
pub use slicing::*;
pub use transfer::*;
pub use tuple::*;
pub use types::*;
pub use unary::*;

/// The operations of machine-learning programs on tensors, as JAX, TensorFlow and PyTorch hand them to XLA.
#[derive(Dialect)]
#[dialect(name = "stablehlo", compatible = is_compatible, lists_booleans)]
pub struct StableHlo;

/// What the files of this dialect and of `chlo` share.
pub(crate) mod common {
    pub use regiolect::counted;
    pub use regiolect::prelude::*;

    pub use super::constraints::*;
    pub(crate) use super::rules::*;
    pub(crate) use super::shape::*;
    pub(crate) use super::syntax::*;
    pub use super::{StableHlo, Token};

    /// An op that only computes its results, and cannot fail once its types hold no unknown size.
    #[op_shape(dialect = StableHlo, traits(NoMemoryEffect), speculation = has_static_operands)]
    pub(crate) struct Computation;

    /// An op that only computes its results, but whose behaviour is undefined for some values of its operands.
    #[op_shape(dialect = StableHlo, traits(NoMemoryEffect))]
    pub(crate) struct Partial;

    /// An op that does whatever the ops in its regions do.
    #[op_shape(dialect = StableHlo, traits(RecursiveMemoryEffects))]
    pub(crate) struct HigherOrder;
}

//! Traits: properties that many ops share.

use std::any::TypeId;

use super::{DefRef, OpDef};
use crate::builtin::Module;
use crate::traits::{HasAncestor, HasParent, check_ancestor, check_parent};
use crate::{Ir, Op, Result, Verifier};

/// A property of ops, listed in `traits(..)`. Implement it on an empty struct to make your own.
///
/// ```
/// use regiolect::prelude::*;
///
/// /// The op takes its operands in pairs.
/// pub struct PairedOperands;
///
/// impl OpTrait for PairedOperands {
///     fn verify(op: Op, ir: &Verifier) -> Result {
///         ensure!(op.operands(ir).len() % 2 == 0, "takes its operands in pairs");
///         Ok(())
///     }
/// }
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an op trait",
    label = "expected a trait such as `Pure`",
    note = "to make it one, write `impl OpTrait for {Self} {{}}`"
)]
pub trait OpTrait: 'static {
    /// The traits that come with this one.
    const IMPLIES: &'static [TraitDef] = &[];

    /// Whether `verify` looks at nothing but the types of the op's operands and results, and at its attribute fields.
    /// Builders then check it too, and the verifier skips it for an op like one that it has just seen.
    const CHECKS_ONLY_TYPES: bool = false;

    /// Whether there is a `verify` to call.
    const VERIFIES: bool = true;

    /// Fills in what a format or a builder leaves out, such as a region that follows from the operands' types. The
    /// op's operands and attributes are already checked. It is not called for generic form, which states everything.
    const COMPLETE: Option<fn(Op, &mut Ir) -> Result> = None;

    /// Whether `COMPLETE` looks at nothing but the op's types and attributes, and changes nothing but the op. The parser
    /// then copies its work to an op like one that it has just read.
    const COMPLETES_FROM_TYPES: bool = false;

    /// The bit that stands for a built-in trait.
    #[doc(hidden)]
    const BIT: u64 = 0;

    /// The ops that `HasParent` or `HasAncestor` lists.
    #[doc(hidden)]
    const OPS: &'static [DefRef<OpDef>] = &[];

    /// Checks an op that has the trait. Its fields are already checked.
    fn verify(op: Op, ir: &Verifier) -> Result {
        _ = (op, ir);
        Ok(())
    }
}

/// An [`OpTrait`] as data.
#[derive(Clone, Copy)]
pub struct TraitDef {
    /// Its name, as the definition spells it.
    pub name: &'static str,
    /// For `HasParent` and `HasAncestor`, the ops that it lists.
    pub ops: &'static [DefRef<OpDef>],
    pub(crate) id: TypeId,
    pub(crate) bit: u64,
    pub(crate) implies: &'static [TraitDef],
    pub(crate) verify: Option<fn(Op, &Verifier) -> Result>,
    pub(crate) checks_only_types: bool,
    pub(crate) complete: Option<fn(Op, &mut Ir) -> Result>,
    pub(crate) completes_from_types: bool,
}

impl TraitDef {
    #[doc(hidden)]
    pub const fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    /// Describes the trait `T`.
    pub const fn of<T: OpTrait>(name: &'static str) -> Self {
        Self {
            name,
            ops: T::OPS,
            id: TypeId::of::<T>(),
            bit: T::BIT,
            implies: T::IMPLIES,
            verify: if T::VERIFIES { Some(T::verify) } else { None },
            checks_only_types: T::CHECKS_ONLY_TYPES,
            complete: T::COMPLETE,
            completes_from_types: T::COMPLETE.is_none() || T::COMPLETES_FROM_TYPES,
        }
    }

    /// `HasParent` of these ops, for an op that is built at run time.
    pub fn has_parent(ops: &'static [DefRef<OpDef>]) -> Self {
        let verify = |op, ir: &Verifier| check_parent(op, ir, listed_ops(op, ir, TypeId::of::<HasParent<()>>()));
        Self {
            ops,
            id: TypeId::of::<HasParent<()>>(),
            verify: Some(verify),
            ..Self::of::<HasParent<Module>>("HasParent")
        }
    }

    /// `HasAncestor` of these ops, likewise.
    pub fn has_ancestor(ops: &'static [DefRef<OpDef>]) -> Self {
        let verify = |op, ir: &Verifier| check_ancestor(op, ir, listed_ops(op, ir, TypeId::of::<HasAncestor<()>>()));
        Self { name: "HasAncestor", id: TypeId::of::<HasAncestor<()>>(), verify: Some(verify), ..Self::has_parent(ops) }
    }

    /// Its name without a path or arguments: `HasParent` for `traits::HasParent<Func>`.
    pub fn base_name(&self) -> &'static str {
        self.name.split('<').next().and_then(|path| path.rsplit("::").next()).unwrap_or(self.name)
    }

    /// Whether both describe one trait.
    pub fn is(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

fn listed_ops(op: Op, ir: &Verifier, id: TypeId) -> &'static [DefRef<OpDef>] {
    op.info(ir).traits.iter().find(|def| def.id == id).map_or(&[], |def| def.ops)
}

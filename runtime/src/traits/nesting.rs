//! The traits that say which ops an op must stand in.

use std::marker::PhantomData;

use crate::define::{DefRef, OpDef, OpTrait, Registered};
use crate::{Op, Result, Verifier, bail, ensure};

/// The op stands directly in a `P`, or in one of the ops of the tuple `P`.
pub struct HasParent<P>(PhantomData<P>);

/// The op stands at any depth in a `P`, or in one of the ops of the tuple `P`.
pub struct HasAncestor<P>(PhantomData<P>);

/// An op struct, or a tuple of them.
#[diagnostic::on_unimplemented(message = "`{Self}` is not an op, or a tuple of ops")]
pub trait OpSet: 'static {
    /// Their definitions.
    const DEFS: &'static [DefRef<OpDef>];
}

impl<T: Registered> OpSet for T {
    const DEFS: &'static [DefRef<OpDef>] = &[DefRef::Linked(T::def)];
}

macro_rules! op_tuples {
    ($only:ident) => {};
    ($first:ident $($rest:ident)+) => {
        impl<$first: Registered, $($rest: Registered),+> OpSet for ($first, $($rest),+) {
            const DEFS: &'static [DefRef<OpDef>] = &[DefRef::Linked($first::def), $(DefRef::Linked($rest::def)),+];
        }
        op_tuples!($($rest)+);
    };
}

op_tuples!(A B C D E F G H);

impl<P: OpSet> OpTrait for HasParent<P> {
    const OPS: &'static [DefRef<OpDef>] = P::DEFS;

    fn verify(op: Op, ir: &Verifier) -> Result {
        check_parent(op, ir, P::DEFS)
    }
}

impl<P: OpSet> OpTrait for HasAncestor<P> {
    const OPS: &'static [DefRef<OpDef>] = P::DEFS;

    fn verify(op: Op, ir: &Verifier) -> Result {
        check_ancestor(op, ir, P::DEFS)
    }
}

pub(crate) fn check_ancestor(op: Op, ir: &Verifier, ancestors: &[DefRef<OpDef>]) -> Result {
    let is_inside = op.ancestors(ir).any(|it| ancestors.iter().any(|def| it.is_defined_by(ir, def.get())));
    ensure!(is_inside, "must be inside {}", alternatives(ancestors));
    Ok(())
}

fn alternatives(ops: &[DefRef<OpDef>]) -> String {
    ops.iter().map(|def| format!("'{}'", def.get().name())).collect::<Vec<_>>().join(" or ")
}

pub(crate) fn check_parent(op: Op, ir: &Verifier, parents: &[DefRef<OpDef>]) -> Result {
    let parent = op.parent(ir);
    if parent.is_some_and(|parent| parents.iter().any(|def| parent.is_defined_by(ir, def.get()))) {
        return Ok(());
    }
    let found = parent.map_or("no op".into(), |parent| format!("'{}'", parent.name(ir)));
    bail!("must be directly in {}, but is in {found}", alternatives(parents))
}

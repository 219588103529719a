//! The verifier. One walk checks structure, fields and dominance; only then do hand-written rules run.

mod fields;
mod regions;
mod structure;

use std::ops::Deref;

pub(crate) use fields::{Signatures, check_inputs, check_signature};

use crate::{Ir, Op, OpView, Result, SymbolTables};

/// The IR as a `verify` hook sees it: an [`Ir`] that can also look up symbols.
pub struct Verifier<'ir> {
    ir: &'ir Ir,
    symbols: SymbolTables,
}

impl<'ir> Verifier<'ir> {
    pub(crate) fn new(ir: &'ir Ir) -> Self {
        Self { ir, symbols: SymbolTables::default() }
    }

    /// The symbol tables of the IR.
    pub fn symbols(&self) -> &SymbolTables {
        &self.symbols
    }

    /// The symbol that `name` means at `user`; see [`SymbolTables::lookup`].
    pub fn symbol(&self, user: Op, name: &str) -> Option<Op> {
        self.symbols.lookup(self.ir, user, name)
    }

    fn check(&self, root: Op) -> Result {
        structure::check(root, self)?
            .into_iter()
            .try_for_each(|op| self.run_hooks(op).map_err(|error| op.blame(self, error)))
    }

    fn run_hooks(&self, op: Op) -> Result {
        let info = op.info(self);
        fields::check_inferred_results(op, self, info)?;
        info.late_checks.iter().try_for_each(|check| check(op, self))
    }
}

impl Deref for Verifier<'_> {
    type Target = Ir;

    #[inline]
    fn deref(&self) -> &Ir {
        self.ir
    }
}

impl Ir {
    /// Checks `op` and all that is in it, and returns the first error.
    pub fn verify(&self, op: impl OpView) -> Result {
        Verifier::new(self).check(op.op())
    }
}

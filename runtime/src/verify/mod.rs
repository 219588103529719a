//! The verifier. One walk checks structure, fields and dominance; only then do hand-written rules run.

mod fields;
mod regions;
mod structure;

use std::any::Any;
use std::ops::Deref;
use std::sync::Mutex;

pub(crate) use fields::{Signatures, check_attribute, check_inputs, check_signature, check_types};
use structure::Walk;

use crate::context::lock;
use crate::parallel::{BATCH_SIZE, try_map};
use crate::traits::SymbolTable;
use crate::{Ir, Op, OpView, Result, SymbolTables};

/// The IR as a `verify` hook sees it: an [`Ir`] that can also look up symbols.
pub struct Verifier<'ir> {
    ir: &'ir Ir,
    symbols: SymbolTables,
    caches: Mutex<Vec<Box<dyn Any + Send>>>,
}

impl<'ir> Verifier<'ir> {
    pub(crate) fn new(ir: &'ir Ir) -> Self {
        Self { ir, symbols: SymbolTables::default(), caches: Mutex::default() }
    }

    /// The symbol tables of the IR.
    pub fn symbols(&self) -> &SymbolTables {
        &self.symbols
    }

    /// The symbol that `name` means at `user`; see [`SymbolTables::lookup`].
    pub fn symbol(&self, user: Op, name: &str) -> Option<Op> {
        self.symbols.lookup(self.ir, user, name)
    }

    /// Lends `compute` a `T` that lasts from one hook to the next, so that an analysis need not start over for each op.
    /// It can be a new one at any call, so keep only what can be computed again.
    pub fn with_cache<T: Default + Send + 'static, R>(&self, compute: impl FnOnce(&mut T) -> R) -> R {
        let caches = || lock(&self.caches);
        let kept = caches().extract_if(.., |cache| cache.is::<T>()).next();
        let mut cache: Box<T> = kept.and_then(|cache| cache.downcast().ok()).unwrap_or_default();
        let result = compute(&mut cache);
        caches().push(cache);
        result
    }

    fn check(&self, root: Op) -> Result {
        let mut outer = Walk::new(self);
        let functions = outer.check_outside_functions(root)?;
        let (outer_hooked, spare) = (std::mem::take(&mut outer.hooked), Mutex::new(Some(outer)));
        let take_spare = || lock(&spare).take();
        let new_walk = || take_spare().unwrap_or_else(|| Walk::new(self));
        // Hooks would all wait for the symbols of the root, so those are indexed beside the first batches.
        let check_functions = |walk: &mut Walk, batch: Option<&[Op]>| {
            let Some(batch) = batch else {
                self.symbols.table(self, root);
                return Ok(Vec::new());
            };
            batch.iter().try_for_each(|&op| walk.check_function(op)).map(|()| std::mem::take(&mut walk.hooked))
        };
        let batches = self.batches(&functions);
        let indexes_symbols = batches.len() > 1 && root.has_trait::<SymbolTable>(self);
        let batches = indexes_symbols.then_some(None).into_iter().chain(batches.into_iter().map(Some));
        let hooked = try_map(self.useful_threads(), batches, new_walk, check_functions)?;
        let batches: Vec<_> =
            [&outer_hooked].into_iter().chain(&hooked).flat_map(|it| it.chunks(BATCH_SIZE / 4)).collect();
        let run_hooks = |_: &mut (), batch: &[Op]| {
            batch.iter().enumerate().try_for_each(|(index, &op)| {
                self.prefetch_scattered(&batch[index..]);
                self.run_hooks(op).map_err(|it| op.blame(self, it))
            })
        };
        try_map(self.useful_threads(), batches.into_iter(), || (), run_hooks).map(drop)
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

//! Passes that know ops only by their traits and interfaces, and so work on any dialect. An unknown op is assumed to
//! have every effect.

mod canonicalize;
mod cse;
mod inline;
mod invariant;
mod symbol_dce;

pub use canonicalize::Canonicalizer;
pub use cse::Cse;
pub use inline::Inline;
pub use invariant::LoopInvariantCodeMotion;
pub use symbol_dce::SymbolDce;

use crate::prelude::*;
use crate::rewrite;

/// Removes each `unrealized_conversion_cast` that is unused or only undoes earlier ones.
#[derive(Default, Pass)]
pub struct ReconcileUnrealizedCasts;

impl Pass for ReconcileUnrealizedCasts {
    fn run(&self, ir: &mut Ir, root: Op) -> Result {
        rewrite::reconcile_casts(ir, root.walk(ir).collect());
        Ok(())
    }
}

/// Makes the location of every op and block argument unknown.
#[derive(Default, Pass)]
pub struct StripDebuginfo;

impl Pass for StripDebuginfo {
    fn run(&self, ir: &mut Ir, root: Op) -> Result {
        ir.map_locations(root, |_, _| Location::UNKNOWN);
        Ok(())
    }
}

impl Ir {
    /// Replaces the location of `root`, and of every op and block argument in it, with what `map` makes of it.
    pub fn map_locations(&mut self, root: Op, mut map: impl FnMut(&Context, Location) -> Location) {
        for op in root.walk(self).collect::<Vec<_>>() {
            self.set_location(op, map(self, op.location(self)));
            for argument in op.inner_arguments(self).copied().collect::<Vec<_>>() {
                self.set_argument_location(argument, map(self, argument.location(self)));
            }
        }
    }
}

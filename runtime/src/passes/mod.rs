//! Passes that know ops only by their traits and interfaces, and so work on any dialect. An unknown op is assumed to
//! have every effect.

mod canonicalize;
mod cse;
mod inline;
mod invariant;
mod locations;
mod symbol_dce;

pub use canonicalize::Canonicalizer;
pub use cse::Cse;
pub use inline::Inline;
pub use invariant::LoopInvariantCodeMotion;
pub use locations::StripDebuginfo;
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

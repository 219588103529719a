//! Loops, and the ops that end parallel ones.

use crate::prelude::*;

/// An op that runs its regions repeatedly. The defaults describe a loop with no counter that carries no values.
#[interface]
pub trait LoopLike {
    /// The regions that repeat. By default, all.
    fn loop_regions(self, ir: &Ir) -> &[Region] {
        self.op().regions(ir)
    }

    /// The region arguments that count the iterations.
    fn induction_variables(self, ir: &Ir) -> &[Value] {
        _ = ir;
        &[]
    }

    /// The operands that the carried values start as.
    fn loop_inits(self, ir: &Ir) -> &[Value] {
        _ = ir;
        &[]
    }

    /// The region arguments that hold the carried values, one for each init.
    fn iter_args(self, ir: &Ir) -> &[Value] {
        _ = ir;
        &[]
    }

    /// What an iteration hands to the next, one for each init; `None` if the loop combines them some other way.
    fn yielded_values(self, ir: &Ir) -> Option<&[Value]> {
        _ = ir;
        None
    }

    /// Whether `value` comes from outside the loop, and so is the same in each iteration.
    fn is_defined_outside(self, ir: &Ir, value: Value) -> bool {
        value.region(ir).is_none_or(|home| !self.op().regions(ir).iter().any(|region| region.contains(ir, home)))
    }
}

/// The op ends the body of a parallel loop, and holds the [`ParallelCombining`] ops that make the loop's results.
pub struct InParallelTerminator;

impl OpTrait for InParallelTerminator {
    const IMPLIES: &'static [TraitDef] = &[TraitDef::of::<Terminator>("Terminator")];

    fn verify(op: Op, ir: &Verifier) -> Result {
        let shared = op.parent(ir).and_then(|it| it.cast::<AnyLoopLike>(ir)).map_or(&[][..], |it| it.iter_args(ir));
        for inner in op.inner_ops(ir) {
            match inner.cast::<AnyParallelCombining>(ir) {
                Some(combining) if combining.updated_destinations(ir).iter().all(|it| shared.contains(it)) => {}
                Some(_) => return Err(inner.error(ir, "can write only into a shared output of the loop around it")),
                None if inner.def(ir).is_none() => {}
                None => bail!("can hold only ops that combine results in parallel, but has '{}'", inner.name(ir)),
            }
        }
        Ok(())
    }
}

/// An op in an [`InParallelTerminator`] that gives one iteration's part of the loop's results.
#[interface]
pub trait ParallelCombining {
    /// The `iter_args` of the loop that it writes into.
    fn updated_destinations(self, ir: &Ir) -> &[Value];
}

//! What an op does, with all that it holds and calls, as far as splitting cares.

use regiolect::interfaces::AnyFunctionLike;
use regiolect::prelude::*;
use rustc_hash::FxHashMap;

use crate::calls::CallGraph;
use crate::interfaces::{Annotation, Wrapper};
use crate::is_communication;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Nature {
    pub communicates: bool,
    /// Whether it keeps its place among other ops that are ordered: it communicates, or may have an effect.
    pub is_ordered: bool,
    /// How many ops it counts as: a call as those of its function, and any other op as one.
    pub size: usize,
}

pub(super) struct Natures<'a> {
    pub calls: &'a CallGraph,
    functions: FxHashMap<Op, Nature>,
}

impl<'a> Natures<'a> {
    pub fn new(ir: &Ir, calls: &'a CallGraph) -> Self {
        let mut natures = Self { calls, functions: FxHashMap::default() };
        // Without recursion the first round is right. With it, each round carries the facts over one more back edge.
        let mut is_settled = false;
        while !is_settled {
            is_settled = true;
            for &function in calls.called() {
                let nature = natures.of_function(ir, function);
                let old = natures.functions.insert(function.op(), nature).unwrap_or_default();
                is_settled &= !calls.has_recursion() || nature == Nature { size: nature.size, ..old };
            }
        }
        natures
    }

    fn of_function(&self, ir: &Ir, function: AnyFunctionLike) -> Nature {
        let mut nature = Nature::default();
        for op in function.op().walk(ir).skip(1) {
            let (own, parent) = (self.own(ir, op), op.parent(ir));
            let is_counted = !op.has_trait::<Terminator>(ir)
                && parent.is_some_and(|it| it == function.op() || it.has_trait::<Wrapper>(ir));
            nature =
                Nature { size: nature.size.saturating_add(if is_counted { own.size } else { 0 }), ..nature.or(own) };
        }
        nature
    }

    pub fn of(&self, ir: &Ir, op: Op) -> Nature {
        op.walk(ir).skip(1).fold(self.own(ir, op), |nature, inner| nature.or(self.own(ir, inner)))
    }

    /// Leaves out the regions of `op`.
    fn own(&self, ir: &Ir, op: Op) -> Nature {
        let communicates = is_communication(ir, op);
        if let Some(function) = self.calls.callee(ir, op).filter(|_| !communicates) {
            let called = self.functions.get(&function.op()).copied().unwrap_or_default();
            return Nature { size: called.size.max(1), ..called };
        }
        let is_quiet = op.is_itself_effect_free(ir) || op.has_trait::<Annotation>(ir);
        Nature { communicates, is_ordered: communicates || !is_quiet, size: 1 }
    }
}

impl Nature {
    fn or(self, other: Self) -> Self {
        let (communicates, is_ordered) = (self.communicates || other.communicates, self.is_ordered || other.is_ordered);
        Self { communicates, is_ordered, size: self.size }
    }
}

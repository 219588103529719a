//! Applies folds and patterns until none applies.

use super::marks::{Mark, Marks};
use super::pattern::Dispatch;
use super::{Patterns, Rewriter, constants, dead_code};
use crate::ir::{Handle, Journal};
use crate::traits::{NoMemoryEffect, Terminator};
use crate::{Ir, Op, OpView, Region, Result};

/// How often, on average, each op can be rewritten before the patterns are taken not to converge.
const REWRITES_PER_OP: usize = 20;
const LEAST_REWRITES: usize = 10_000;

/// Applies patterns to all ops nested in one, over and over, until none applies.
///
/// ```
/// # use regiolect::prelude::*;
/// # use regiolect::rewrite::{Canonicalize, Greedy, Patterns};
/// # let mut ir = Ir::new(&Context::new());
/// # let module = ir.parse("%unused = unrealized_conversion_cast to i8")?;
/// Greedy::new(Patterns::of::<Canonicalize>()).apply(&mut ir, module)?;
/// # assert_eq!(module.walk(&ir).count(), 1);
/// # Ok::<(), Diagnostic>(())
/// ```
pub struct Greedy {
    patterns: Patterns,
    tidies: bool,
}

impl Greedy {
    /// A driver that also folds, gathers constants, and erases dead ops and unreachable blocks.
    pub fn new(patterns: Patterns) -> Self {
        Self { patterns, tidies: true }
    }

    /// A driver that does nothing but apply the patterns.
    pub fn only(patterns: Patterns) -> Self {
        Self { patterns, tidies: false }
    }

    /// Rewrites what is in `root`, and returns whether anything changed. If the patterns keep undoing each other or
    /// growing the IR, it stops with an error that names them.
    pub fn apply(&self, ir: &mut Ir, root: impl OpView) -> Result<bool> {
        let outer = ir.journal.replace(Box::default());
        let mut run = Run {
            root: root.op(),
            tidies: self.tidies,
            dispatch: Dispatch::new(&self.patterns),
            worklist: Vec::new(),
            marks: std::mem::take(&mut ir.marks),
            known_ops: ir.ops.len(),
            reshaped: Vec::new(),
            budget: 0,
            culprits: Vec::new(),
            has_new_constants: true,
            edits_when_tidied: 0,
        };
        let outcome = run.until_stable(&mut Rewriter::new(ir));
        ir.marks = run.marks;
        let edits = std::mem::replace(&mut ir.journal, outer).map_or(0, |journal| journal.edits);
        outcome.map(|()| edits > 0)
    }
}

/// What a walk found to tidy: constants, and regions of several blocks.
#[derive(Default)]
struct Sights {
    constants: Vec<Op>,
    regions: Vec<Region>,
}

struct Run<'a> {
    root: Op,
    tidies: bool,
    dispatch: Dispatch<'a>,
    /// The last is next.
    worklist: Vec<Op>,
    /// Of the ops in `root`, which are idle or waiting.
    marks: Marks,
    /// How many ops the IR had at the last look.
    known_ops: usize,
    /// Ops whose contents changed. They wait for the end of the round, since a look at one can take a walk of it.
    reshaped: Vec<Op>,
    budget: usize,
    /// What was applied while the budget ran out.
    culprits: Vec<String>,
    has_new_constants: bool,
    edits_when_tidied: u64,
}

impl Run<'_> {
    fn until_stable(&mut self, rewriter: &mut Rewriter) -> Result {
        self.marks.restart(rewriter);
        let mut sights = Sights::default();
        for op in self.root.walk(rewriter) {
            self.look_at(op, rewriter, &mut sights);
            if op != self.root {
                self.marks.set(op, Mark::Waiting);
                self.worklist.push(op);
            }
        }
        self.worklist.reverse();
        self.budget = LEAST_REWRITES + REWRITES_PER_OP * self.worklist.len();
        self.tidy(rewriter, sights);
        while !self.worklist.is_empty() {
            while let Some(op) = self.worklist.pop() {
                self.marks.set(op, Mark::Idle);
                if !op.is_erased(rewriter) && op.block(rewriter).is_some() {
                    self.visit(op, rewriter)?;
                }
            }
            let mut sights = Sights::default();
            self.root.walk(rewriter).take_while(|_| self.tidies).for_each(|op| self.look_at(op, rewriter, &mut sights));
            self.tidy(rewriter, sights);
        }
        Ok(())
    }

    #[inline]
    fn look_at(&self, op: Op, ir: &Ir, sights: &mut Sights) {
        if self.tidies {
            let is_new = self.has_new_constants && op != self.root && constants::is_constant(ir, op);
            sights.constants.extend(is_new.then_some(op));
            sights.regions.extend(op.regions(ir).iter().filter(|region| region.blocks(ir).nth(1).is_some()));
        }
    }

    /// The work that needs a view of whole regions.
    fn tidy(&mut self, ir: &mut Ir, Sights { constants: found, regions }: Sights) {
        let has_changed = edits(ir) != self.edits_when_tidied;
        // Inner regions first, since cleaning an outer one can erase them.
        for region in regions.into_iter().rev() {
            dead_code::clean(ir, region);
            // What a branch can do depends on what is in its targets, and on who else goes there.
            self.reshaped.extend(region.blocks(ir).filter(|_| has_changed).filter_map(|block| block.last_op(ir)));
        }
        self.edits_when_tidied = edits(ir);
        constants::gather(ir, self.root, &found);
        self.has_new_constants = false;
        self.read_journal(ir);
        while let Some(op) = self.reshaped.pop() {
            self.add(op);
        }
    }

    #[inline]
    fn visit(&mut self, op: Op, rewriter: &mut Rewriter) -> Result {
        if self.tidies && op.is_dead(rewriter) {
            Ir::erase(rewriter, op);
            self.read_journal(rewriter);
            return Ok(());
        }
        let kind = op.kind(rewriter);
        let applied = if self.tidies && self.fold(op, rewriter) {
            None
        } else {
            let (before, patterns) = (edits(rewriter), self.dispatch.patterns_for(op, rewriter));
            let is_applied = |pattern: &&&super::PatternDef| {
                rewriter.focus(op);
                // One that gives up halfway has still changed the IR, and may have erased the op.
                (pattern.apply)(op, rewriter).is_some() || op.is_erased(rewriter)
            };
            match patterns.iter().find(is_applied) {
                Some(pattern) => Some(pattern.name),
                None if edits(rewriter) == before => return Ok(()),
                None => {
                    self.read_journal(rewriter);
                    return self.spend(op, rewriter, || {
                        format!("one for '{}' that changes the IR and returns `None`", kind.name(rewriter))
                    });
                }
            }
        };
        self.add(op);
        self.read_journal(rewriter);
        self.spend(op, rewriter, || {
            applied.map_or_else(|| format!("the fold of '{}'", kind.name(rewriter)), |name| format!("`{name}`"))
        })
    }

    #[inline]
    fn fold(&mut self, op: Op, ir: &mut Ir) -> bool {
        ir.sort_commutative(op);
        ir.folded_values(op).map(|values| ir.replace_op(op, &values)).is_some()
    }

    fn spend(&mut self, op: Op, ir: &Ir, culprit: impl FnOnce() -> String) -> Result {
        self.budget -= 1;
        if self.budget < LEAST_REWRITES / 10 {
            self.culprits.push(culprit());
        }
        if self.budget > 0 {
            return Ok(());
        }
        self.culprits.sort();
        self.culprits.dedup();
        let message =
            format!("holds ops whose rewriting does not converge; these keep applying: {}", self.culprits.join(", "));
        let last = self.worklist.iter().rev().chain([&op]).find(|op| !op.is_erased(ir));
        Err(self
            .root
            .error(ir, message)
            .note(last.and_then(|op| op.location(ir).place(ir)), "they were last applied here"))
    }

    #[inline]
    fn add(&mut self, op: Op) {
        if self.marks.is_idle(op) {
            self.marks.set(op, Mark::Waiting);
            self.worklist.push(op);
        }
    }

    /// Queues each op that the changes so far may have given something to do.
    fn read_journal(&mut self, ir: &mut Ir) {
        let Some(mut journal) = ir.journal.take() else { return };
        let Journal { changed, reshaped, released, .. } = &mut *journal;
        reshaped.dedup();
        self.reshaped.append(reshaped);
        let first_new = std::mem::replace(&mut self.known_ops, ir.ops.len());
        self.marks.add_idle(ir);
        for value in released.drain(..).filter(|&value| ir.values.is_live(value)) {
            // With no use left it may be dead, and with one, that use may be able to absorb it.
            if value.uses(ir).nth(1).is_none() {
                value.users(ir).chain(value.defining_op(ir)).for_each(|op| self.add(op));
                self.reshaped
                    .extend(value.block(ir).filter(|_| value.defining_op(ir).is_none()).and_then(|it| it.op(ir)));
            } else {
                // An allocation may now have only uses that write to it.
                self.reshaped.extend(value.defining_op(ir).filter(|op| !op.has_trait::<NoMemoryEffect>(ir)));
            }
        }
        for op in changed.drain(..).rev().filter(|op| !op.is_erased(ir)) {
            // A pattern can look through its op's operands, so those that use a changed op get another chance.
            if self.marks.is_idle(op) && !constants::is_constant(ir, op) {
                op.results(ir).flat_map(|result| result.users(ir)).for_each(|user| self.add(user));
            }
            self.reshaped.extend(op.has_trait::<Terminator>(ir).then(|| op.parent(ir)).flatten());
            self.add(op);
        }
        for op in (first_new..ir.ops.len()).rev().map(Op::at).filter(|op| !op.is_erased(ir)) {
            self.has_new_constants |= constants::is_constant(ir, op);
            self.add(op);
        }
        ir.journal = Some(journal);
    }
}

fn edits(ir: &Ir) -> u64 {
    ir.journal.as_ref().map_or(0, |journal| journal.edits)
}

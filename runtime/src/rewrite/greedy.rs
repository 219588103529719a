//! Applies folds and patterns until none applies.

use super::marks::{Mark, Marks};
use super::pattern::Dispatch;
use super::survey::{Survey, has_several_blocks};
use super::{Patterns, Rewriter, constants, dead_code};
use crate::ir::{Handle, Journal};
use crate::traits::{NoMemoryEffect, Terminator};
use crate::{Ir, Op, OpView, Result};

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
        self.run(ir, root.op(), &[]).map(|outcome| outcome.has_changed)
    }

    /// As [`apply`](Self::apply), but leaves out what is in the ops of `closed`.
    pub(crate) fn run(&self, ir: &mut Ir, root: Op, closed: &[Op]) -> Result<Outcome> {
        let mut workspace = ir.greedy.take().unwrap_or_default();
        let Workspace { dispatch, worklist, marks, survey, journal } = &mut *workspace;
        let outer = ir.journal.replace(journal.take().unwrap_or_default());
        let mut closed = closed.to_vec();
        crate::sort::sort_by(&mut closed, Op::cmp);
        dispatch.switch_to(&self.patterns);
        let mut run = Run {
            root,
            closed,
            tidies: self.tidies,
            dispatch,
            worklist,
            marks,
            survey,
            known_ops: ir.ops.len(),
            reshaped: Vec::new(),
            budget: 0,
            culprits: Vec::new(),
            has_new_constants: true,
            might_branch: false,
            has_strayed: false,
            edits_when_tidied: 0,
        };
        let result = run.until_stable(&mut Rewriter::new(ir));
        let outcome = Outcome { has_changed: edits(ir) > 0, has_strayed: run.has_strayed };
        *journal = std::mem::replace(&mut ir.journal, outer);
        journal.iter_mut().for_each(|journal| journal.edits = 0);
        ir.greedy = Some(workspace);
        result.map(|()| outcome)
    }
}

pub(crate) struct Outcome {
    has_changed: bool,
    /// Whether a pattern changed an op that the run was not about.
    pub has_strayed: bool,
}

/// What the `Ir` keeps between runs, so that one on a small function has next to nothing to set up.
#[derive(Default)]
pub(crate) struct Workspace {
    dispatch: Dispatch,
    worklist: Vec<Op>,
    marks: Marks,
    survey: Survey,
    journal: Option<Box<Journal>>,
}

struct Run<'a> {
    root: Op,
    closed: Vec<Op>,
    tidies: bool,
    dispatch: &'a mut Dispatch,
    /// The last is next.
    worklist: &'a mut Vec<Op>,
    /// Of the ops in `root`, which are idle or waiting.
    marks: &'a mut Marks,
    survey: &'a mut Survey,
    /// How many ops the IR had at the last look.
    known_ops: usize,
    /// Ops whose contents changed. They wait for the end of the round, since a look at one can take a walk of it.
    reshaped: Vec<Op>,
    budget: usize,
    /// What was applied while the budget ran out.
    culprits: Vec<String>,
    has_new_constants: bool,
    /// Whether a region of several blocks has been seen. Without one, or new constants, a round ends with no walk.
    might_branch: bool,
    has_strayed: bool,
    edits_when_tidied: u64,
}

impl Run<'_> {
    fn until_stable(&mut self, rewriter: &mut Rewriter) -> Result {
        self.marks.restart(rewriter);
        self.survey.take(rewriter, self.root, &self.closed);
        std::mem::swap(self.worklist, &mut self.survey.ops);
        self.worklist.reverse();
        self.worklist.iter().for_each(|&op| self.marks.set(op, Mark::Waiting));
        self.budget = LEAST_REWRITES + REWRITES_PER_OP * self.worklist.len();
        if self.tidies {
            self.tidy(rewriter, true);
            self.sweep(rewriter);
        }
        self.end_round(rewriter);
        while !self.worklist.is_empty() {
            while let Some(op) = self.worklist.pop() {
                self.marks.set(op, Mark::Idle);
                if !op.is_erased(rewriter) && op.block(rewriter).is_some() {
                    self.visit(op, rewriter)?;
                }
            }
            if self.tidies && (self.has_new_constants || self.might_branch) {
                self.survey.take(rewriter, self.root, &self.closed);
                self.tidy(rewriter, false);
            }
            self.end_round(rewriter);
        }
        Ok(())
    }

    /// The work that needs a view of whole regions.
    fn tidy(&mut self, ir: &mut Ir, is_first: bool) {
        let has_changed = edits(ir) != self.edits_when_tidied;
        self.might_branch = !self.survey.regions.is_empty();
        // Inner regions first, since cleaning an outer one can erase them.
        for &region in self.survey.regions.iter().rev() {
            let blocks = dead_code::clean(ir, region);
            // Along the flow of control, or a chain of blocks that join would move its ops over and over.
            if is_first && !region.blocks(ir).eq(blocks.iter().copied()) {
                let height = self.worklist.len();
                self.worklist.extend(blocks.iter().flat_map(|block| block.ops(ir)));
                self.worklist[height..].reverse();
            }
            // What a branch can do depends on what is in its targets, and on who else goes there.
            self.reshaped.extend(blocks.iter().filter(|_| has_changed).filter_map(|block| block.last_op(ir)));
        }
        self.edits_when_tidied = edits(ir);
        if std::mem::take(&mut self.has_new_constants) {
            constants::gather(ir, self.root, &self.survey.constants);
        }
    }

    /// Erases plainly dead ops while all are waiting, so that the journal has nothing to tell.
    fn sweep(&mut self, ir: &mut Ir) {
        let mut journal = ir.journal.take();
        let erased = dead_code::sweep(ir, self.worklist);
        journal.iter_mut().for_each(|journal| journal.edits += erased);
        ir.journal = journal;
    }

    fn end_round(&mut self, ir: &mut Ir) {
        self.read_journal(ir);
        while let Some(op) = self.reshaped.pop() {
            self.add(op);
        }
    }

    #[inline]
    fn visit(&mut self, op: Op, rewriter: &mut Rewriter) -> Result {
        if self.tidies && dead_code::is_dead(rewriter, op) {
            Ir::erase(rewriter, op);
            self.read_journal(rewriter);
            return Ok(());
        }
        let kind = op.kind(rewriter);
        let applied = if self.tidies && rewriter.fold_away(op) {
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

    fn spend(&mut self, op: Op, ir: &Ir, culprit: impl FnOnce() -> String) -> Result {
        self.budget -= 1;
        if self.budget < LEAST_REWRITES / 10 {
            self.culprits.push(culprit());
        }
        if self.budget > 0 {
            return Ok(());
        }
        crate::sort::sort_by(&mut self.culprits, String::cmp);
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
        let first_new = std::mem::replace(&mut self.known_ops, ir.ops.len());
        self.marks.add_idle(ir);
        for op in reshaped.drain(..).filter(|op| !op.is_erased(ir)) {
            self.note(ir, op);
            self.reshaped.push(op);
        }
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
            self.has_strayed |= self.marks.is_outsider(op);
            // A pattern can look through its op's operands, so those that use a changed op get another chance.
            if self.marks.is_idle(op) && !constants::is_constant(ir, op) {
                op.result_users(ir).for_each(|user| self.add(user));
            }
            self.reshaped.extend(op.has_trait::<Terminator>(ir).then(|| op.parent(ir)).flatten());
            self.add(op);
        }
        for op in (first_new..ir.ops.len()).rev().map(Op::at).filter(|op| !op.is_erased(ir)) {
            self.has_new_constants |= constants::is_constant(ir, op);
            self.note(ir, op);
            self.add(op);
        }
        ir.journal = Some(journal);
    }

    /// Takes note of an op whose regions are new or have changed.
    #[inline]
    fn note(&mut self, ir: &Ir, op: Op) {
        self.might_branch |= op.regions(ir).iter().any(|&region| has_several_blocks(ir, region));
        self.has_strayed |= op != self.root && self.marks.is_outsider(op) || self.closed.binary_search(&op).is_ok();
    }
}

fn edits(ir: &Ir) -> u64 {
    ir.journal.as_ref().map_or(0, |journal| journal.edits)
}

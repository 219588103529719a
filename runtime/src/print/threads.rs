//! Printing the ops of a large block on several threads.

use std::ops::ControlFlow;

use super::Printer;
use crate::Op;
use crate::parallel::{BATCH_SIZE, in_order};

/// An op this large is not given to one thread; its own blocks are shared out instead.
pub(super) const LARGEST_SHARED: usize = 16 * BATCH_SIZE;

impl Printer<'_> {
    /// Prints each op on a new line.
    pub(super) fn lines(&mut self, ops: impl Iterator<Item = Op>) {
        if self.threads == 1 || self.pins > 0 || self.names.is_own() {
            return self.lines_here(ops);
        }
        let (ir, ops): (_, Vec<_>) = (self.ir(), ops.collect());
        let is_large = |op: &Op| op.estimated_size(ir) > LARGEST_SHARED && op.walk(ir).nth(LARGEST_SHARED).is_some();
        for run in ops.split_inclusive(is_large) {
            let (small, large) = run.split_at(run.len() - usize::from(run.last().is_some_and(is_large)));
            match ir.batches(small) {
                batches if batches.len() > 2 => self.lines_on_threads(&batches),
                _ => self.lines_here(small.iter().copied()),
            }
            self.lines_here(large.iter().copied());
        }
    }

    #[inline]
    fn lines_here(&mut self, ops: impl Iterator<Item = Op>) {
        for op in ops {
            if self.failure.is_some() {
                return;
            }
            self.newline();
            let has_own_names = self.names.enter(self.ir(), op);
            self.op(op);
            if has_own_names {
                self.names.leave();
            }
            self.flush_if_full();
        }
    }

    fn lines_on_threads(&mut self, batches: &[&[Op]]) {
        self.flush();
        let Self { context, ir, options, plan, indent, default_dialect, threads, .. } = *self;
        let collects = self.collector.is_some();
        in_order(
            threads,
            batches,
            || Printer { indent, default_dialect, ..Printer::new(context, ir, options, plan) },
            |worker, batch| {
                worker.collector = collects.then(Default::default);
                worker.lines_here(batch.iter().copied());
            },
            |worker| {
                if let Some((all, batch)) = self.collector.as_mut().zip(worker.collector.take()) {
                    all.continue_with(context, batch);
                }
                std::mem::swap(&mut self.out, &mut worker.out);
                self.flush();
                if self.failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            },
        );
    }
}

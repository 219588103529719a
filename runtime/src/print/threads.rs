//! Printing the ops of a large block on several threads.

use std::ops::ControlFlow;

use super::Printer;
use crate::parallel::{BATCH_SIZE, in_order};
use crate::{Block, Op};

/// An op this large is not given to one thread; its own blocks are shared out instead.
pub(super) const LARGEST_SHARED: usize = 16 * BATCH_SIZE;

impl Printer<'_> {
    /// Prints each op of `block` on a new line, up to but without `end`.
    pub(super) fn lines(&mut self, block: Block, end: Option<Op>) {
        let ir = self.local_ir();
        if self.threads == 1 || self.pins > 0 || self.names.is_own() {
            return self.lines_here(block.first_op(ir), end);
        }
        let ops: Vec<_> = block.ops(ir).take_while(|&op| Some(op) != end).collect();
        let is_large = |op: &Op| op.estimated_size(ir) > LARGEST_SHARED && op.walk(ir).nth(LARGEST_SHARED).is_some();
        for run in ops.split_inclusive(is_large) {
            let (small, large) = run.split_at(run.len() - usize::from(run.last().is_some_and(is_large)));
            match ir.batches(small) {
                batches if batches.len() > 2 => self.lines_on_threads(&batches),
                _ => self.run_of_lines(small),
            }
            self.run_of_lines(large);
        }
    }

    fn run_of_lines(&mut self, ops: &[Op]) {
        self.lines_here(ops.first().copied(), ops.last().and_then(|last| last.next(self.local_ir())));
    }

    /// Prints the ops from `next` on, up to but without `end`.
    #[inline(never)]
    fn lines_here(&mut self, mut next: Option<Op>, end: Option<Op>) {
        while let Some(op) = next.filter(|_| next != end && self.failure.is_none()) {
            next = op.next(self.local_ir());
            self.newline();
            let has_own_names = self.names.enter(self.local_ir(), op);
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
                worker.run_of_lines(batch);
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

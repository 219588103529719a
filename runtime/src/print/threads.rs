//! Printing the ops of a large block on several threads.

use std::ops::ControlFlow;
use std::sync::Mutex;

use super::Printer;
use super::names::Naming;
use crate::context::lock;
use crate::parallel::{BATCH_SIZE, in_order};
use crate::{Block, Ir, Item, Op};

/// An op this large is not given to one thread; its own blocks are shared out instead.
pub(super) const LARGEST_SHARED: usize = 16 * BATCH_SIZE;

/// How many nodes of an attribute take as long to print as an op does.
const NODES_PER_OP: usize = 8;

/// Neighbouring ops: the first, and the one after the last.
type Lines = (Option<Op>, Option<Op>);

/// How many ops take as long to print as the attribute fields of `op` do.
fn data_weight(op: Op, ir: &Ir) -> usize {
    let size = |&attribute| Item::Attribute(attribute).summary(ir).size as usize / NODES_PER_OP;
    op.slots(ir, op.info(ir)).iter().flatten().map(size).sum()
}

/// Cuts the ops from `next` on into batches, and stops at `end` or at an op that is too large for one.
struct Batches<'a> {
    ir: &'a Ir,
    next: Option<Op>,
    end: Option<Op>,
    weighs_data: bool,
}

impl Iterator for Batches<'_> {
    type Item = Lines;

    fn next(&mut self) -> Option<Lines> {
        let (ir, first, mut size) = (self.ir, self.next, 0);
        while let Some(op) = self.next.filter(|_| self.next != self.end && size < BATCH_SIZE) {
            ir.prefetch_op_after(op);
            let weight = match op.estimated_size(ir) {
                _ if self.weighs_data => op.walk(ir).take(LARGEST_SHARED + 1).map(|op| 1 + data_weight(op, ir)).sum(),
                estimate @ ..=LARGEST_SHARED => estimate,
                _ => op.walk(ir).take(LARGEST_SHARED + 1).count(),
            };
            if weight > LARGEST_SHARED {
                break;
            }
            (self.next, size) = (op.next(ir), size + weight);
        }
        (self.next != first).then_some((first, self.next))
    }
}

impl Printer<'_> {
    /// Prints each op of `block` on a new line, up to but without `end`.
    pub(super) fn lines(&mut self, block: Block, end: Option<Op>) {
        let ir = self.local_ir();
        if self.threads == 1 || self.pins > 0 || self.names.is_own() && !ir.has_large_data() {
            return self.lines_here((block.first_op(ir), end));
        }
        let weighs_data = ir.has_large_data() && self.collector.is_none();
        let mut batches = Batches { ir, next: block.first_op(ir), end, weighs_data };
        loop {
            self.batches(&mut batches);
            let Some(large) = batches.next.filter(|_| batches.next != end && self.failure.is_none()) else { return };
            batches.next = large.next(ir);
            self.lines_here((Some(large), batches.next));
        }
    }

    #[inline(never)]
    fn lines_here(&mut self, (mut next, end): Lines) {
        while let Some(op) = self.lines_by_form(next, end).filter(|&op| Some(op) != end && self.failure.is_none()) {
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

    fn batches(&mut self, batches: &mut Batches) {
        let mut batches = batches.fuse();
        match [(); 3].map(|()| batches.next()) {
            [Some(first), Some(second), Some(third)] => {
                self.share_out(&mut [first, second, third].into_iter().chain(batches))
            }
            few => few.into_iter().flatten().for_each(|batch| self.lines_here(batch)),
        }
    }

    /// Inlined, it would add its size to each level of the printer's recursion.
    #[inline(never)]
    fn share_out(&mut self, batches: &mut (dyn Iterator<Item = Lines> + Send)) {
        self.flush();
        let Self { context, ir, options, plan, indent, default_dialect, threads, .. } = *self;
        let (collects, spare) = (self.collector.is_some(), Mutex::new(Vec::new()));
        let outer = std::mem::replace(&mut self.names, Naming::new(&plan.names));
        in_order(
            threads,
            batches,
            || Printer { indent, default_dialect, names: outer.shared(), ..Printer::new(context, ir, options, plan) },
            |worker, batch| {
                (worker.out, worker.collector) =
                    (lock(&spare).pop().unwrap_or_default(), collects.then(Default::default));
                worker.lines_here(batch);
                (std::mem::take(&mut worker.out), std::mem::take(&mut worker.insertions), worker.collector.take())
            },
            |(text, insertions, found)| {
                if let Some((all, found)) = self.collector.as_mut().zip(found) {
                    all.continue_with(context, found);
                }
                lock(&spare).push(std::mem::replace(&mut self.out, text));
                self.insertions = insertions;
                self.flush();
                if self.failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            },
        );
        self.names = outer;
    }
}

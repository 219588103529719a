//! Spreading work over threads, with the outcome that one thread would have.

mod helpers;

use std::any::Any;
use std::cell::Cell;
use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, PoisonError};

pub(crate) use helpers::with_helpers;

use crate::context::lock;
use crate::{Ir, Op, Result};

/// Less IR than this is done before a thread has started.
const FEWEST_OPS: usize = 8_000;

/// How many ops a thread takes at a time.
pub(crate) const BATCH_SIZE: usize = 2_000;

impl Ir {
    /// How many threads are worth using on this much IR.
    pub(crate) fn useful_threads(&self) -> usize {
        if self.ops.len() < FEWEST_OPS || self.is_part { 1 } else { self.thread_count() }
    }

    /// Cuts `ops` into runs of about [`BATCH_SIZE`], counting what is nested in them.
    pub(crate) fn batches<'a>(&self, ops: &'a [Op]) -> Vec<&'a [Op]> {
        let mut size = 0;
        let ends_batch = |op: &Op| {
            size += op.estimated_size(self);
            size >= BATCH_SIZE && std::mem::take(&mut size) > 0
        };
        ops.split_inclusive(ends_batch).collect()
    }
}

impl Op {
    /// About how many ops it holds, without a walk: ops that were read or built together have neighbouring ids.
    #[inline]
    pub(crate) fn estimated_size(self, ir: &Ir) -> usize {
        if self.is_flat(ir) {
            return 1;
        }
        let gap = self.previous(ir).map_or(usize::MAX, |previous| previous.id().abs_diff(self.id()));
        if gap <= BATCH_SIZE {
            return gap;
        }
        // An op that is read gets its id after those inside it, so the lowest id is further in.
        let first_inside = |op: &Op| op.regions(ir).first()?.entry(ir)?.first_op(ir);
        let lowest = |first: Op| std::iter::successors(Some(first), first_inside).take(4).min().unwrap_or(first);
        let span = |region: &crate::Region| {
            Some(lowest(region.entry(ir)?.first_op(ir)?).id().abs_diff(region.last_op(ir)?.id()))
        };
        // One op that a pass put at the start spoils that, but leaves the gap between neighbours as it was.
        gap.min(1 + self.regions(ir).iter().filter_map(span).sum::<usize>())
    }
}

/// A result of any type. Threads are run by code that is not generic, so that it is compiled once.
type Anything = Box<dyn Any + Send>;

/// The results that wait to be consumed.
struct Queue {
    /// One for each item that a thread has taken, from `first` on.
    results: VecDeque<Option<Anything>>,
    first: usize,
    is_consuming: bool,
    has_stopped: bool,
}

/// Stops the other threads if this one panics, since they would wait for its result for ever.
struct StopOnPanic<'a>(&'a Mutex<Queue>, &'a Condvar);

impl Drop for StopOnPanic<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            lock(self.0).has_stopped = true;
            self.1.notify_all();
        }
    }
}

/// Runs `work` on each item, on up to `threads` threads that each have a state of their own, and hands the results to
/// `consume` in the order of the items, until it breaks. A thread waits only if it is far ahead.
pub(crate) fn in_order<T, S, R: Send + 'static>(
    threads: usize,
    items: impl Iterator<Item = T> + Send,
    new_state: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, T) -> R + Sync,
    consume: impl FnMut(R) -> ControlFlow<()> + Send,
) {
    in_order_within(4 * threads, threads, items, new_state, work, consume);
}

/// The results of [`in_order`], or the error of the first item that has one.
pub(crate) fn try_map<T, S, R: Send + 'static>(
    threads: usize,
    items: impl Iterator<Item = T> + Send,
    new_state: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let (mut results, mut outcome) = (Vec::new(), Ok(()));
    in_order_within(usize::MAX, threads, items, new_state, work, |result| {
        outcome = result.map(|result| results.push(result));
        if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    outcome.map(|()| results)
}

/// No thread takes an item that is more than `lead` past the first one whose result is not consumed.
fn in_order_within<T, S, R: Send + 'static>(
    lead: usize,
    threads: usize,
    items: impl Iterator<Item = T> + Send,
    new_state: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, T) -> R + Sync,
    mut consume: impl FnMut(R) -> ControlFlow<()> + Send,
) {
    let (threads, items) = (threads.min(items.size_hint().1.unwrap_or(threads)), Mutex::new(items.fuse()));
    let with_worker = |run: &dyn Fn(Worker)| {
        let (mut state, taken) = (new_state(), Cell::new(None));
        run(Worker {
            take: &|| lock(&items).next().map(|item| taken.set(Some(item))).is_some(),
            work: &mut || Box::new(work(&mut state, taken.take().expect("an item was just taken"))),
        });
    };
    run_workers(lead, threads, &with_worker, &mut |result| match result.downcast() {
        Ok(result) => consume(*result),
        Err(_) => unreachable!("it is a result of `work`"),
    });
}

struct Worker<'a> {
    /// Takes the next item, and tells whether there was one.
    take: &'a dyn Fn() -> bool,
    /// The result of that item.
    work: &'a mut dyn FnMut() -> Anything,
}

/// Makes the state of a thread, and lends out the worker that uses it.
type WithWorker<'a> = &'a (dyn Fn(&dyn Fn(Worker)) + Sync);

fn run_workers(
    lead: usize,
    threads: usize,
    with_worker: WithWorker,
    consume: &mut (dyn FnMut(Anything) -> ControlFlow<()> + Send),
) {
    let queue = Mutex::new(Queue { results: VecDeque::new(), first: 0, is_consuming: false, has_stopped: false });
    let (changed, consume) = (Condvar::new(), Mutex::new(consume));
    let take_items = |Worker { take, work }: Worker| loop {
        let is_full = |queue: &mut Queue| queue.results.len() >= lead && !queue.has_stopped;
        let mut open = changed.wait_while(lock(&queue), is_full).unwrap_or_else(PoisonError::into_inner);
        if open.has_stopped || !take() {
            return;
        }
        let index = open.first + open.results.len();
        open.results.push_back(None);
        drop(open);
        let result = work();
        let mut open = lock(&queue);
        let position = index - open.first;
        open.results[position] = Some(result);
        while !open.is_consuming && !open.has_stopped {
            let Some(result) = open.results.pop_front_if(|result| result.is_some()).flatten() else { break };
            (open.first, open.is_consuming) = (open.first + 1, true);
            drop(open);
            let flow = lock(&consume)(result);
            open = lock(&queue);
            (open.is_consuming, open.has_stopped) = (false, open.has_stopped || flow.is_break());
            changed.notify_all();
        }
    };
    let run = || {
        let _guard = StopOnPanic(&queue, &changed);
        with_worker(&take_items);
    };
    with_helpers(threads.saturating_sub(1), &run, &mut || run());
}

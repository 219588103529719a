//! Spreading work over threads, with the outcome that one thread would have.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Condvar, Mutex, PoisonError};

use crate::context::lock;
use crate::{Ir, Op, Result};

/// Less IR than this is done before a thread has started.
const FEWEST_OPS: usize = 8_000;

/// How many ops a thread takes at a time.
pub(crate) const BATCH_SIZE: usize = 2_000;

impl Ir {
    /// How many threads are worth using on this much IR.
    pub(crate) fn useful_threads(&self) -> usize {
        if self.ops.len() < FEWEST_OPS { 1 } else { self.thread_count() }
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
    pub(crate) fn estimated_size(self, ir: &Ir) -> usize {
        let span =
            |region: &crate::Region| Some(region.entry(ir)?.first_op(ir)?.id().abs_diff(region.last_op(ir)?.id()));
        let inside = self.regions(ir).iter().filter_map(span).sum::<usize>();
        // One op that a pass put at the start spoils that, but leaves the gap between neighbours as it was.
        1 + self.previous(ir).map_or(inside, |previous| inside.min(previous.id().abs_diff(self.id())))
    }
}

/// Whose result is taken next; `None` once the work has stopped.
struct Turn<F> {
    next: Option<usize>,
    consume: F,
}

/// Stops the other threads if this one panics, since they would wait for its turn for ever.
struct StopOnPanic<'a, F>(&'a Mutex<Turn<F>>, &'a Condvar);

impl<F> Drop for StopOnPanic<'_, F> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            lock(self.0).next = None;
            self.1.notify_all();
        }
    }
}

/// Runs `work` on each item, on up to `threads` threads that each have a state of their own, and after each item hands
/// that state to `consume`, in the order of the items, until it breaks.
pub(crate) fn in_order<T: Sync, S>(
    threads: usize,
    items: &[T],
    new_state: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, &T) + Sync,
    consume: impl FnMut(&mut S) -> ControlFlow<()> + Send,
) {
    let (taken, turn, changed) = (AtomicUsize::new(0), Mutex::new(Turn { next: Some(0), consume }), Condvar::new());
    let run = || {
        let (_guard, mut state) = (StopOnPanic(&turn, &changed), new_state());
        loop {
            let index = taken.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(index) else { return };
            work(&mut state, item);
            let is_early = |turn: &mut Turn<_>| turn.next.is_some_and(|next| next != index);
            let mut turn = changed.wait_while(lock(&turn), is_early).unwrap_or_else(PoisonError::into_inner);
            let goes_on = turn.next.is_some() && (turn.consume)(&mut state).is_continue();
            turn.next = goes_on.then_some(index + 1);
            changed.notify_all();
            if !goes_on {
                return;
            }
        }
    };
    run_on_threads(threads.min(items.len()), &run);
}

/// Runs `work` on each item as [`in_order`] does, but no thread waits for another. Gives the results in order, or the
/// error of the first item that has one.
pub(crate) fn try_map<T: Sync, S, R: Send>(
    threads: usize,
    items: &[T],
    new_state: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, &T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let (taken, results) = (AtomicUsize::new(0), Mutex::new(items.iter().map(|_| None).collect::<Vec<_>>()));
    run_on_threads(threads.min(items.len()), &|| {
        let mut state = new_state();
        loop {
            let index = taken.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(index) else { return };
            let result = work(&mut state, item);
            if result.is_err() {
                taken.store(items.len(), Ordering::Relaxed);
            }
            lock(&results)[index] = Some(result);
        }
    });
    results.into_inner().unwrap_or_else(PoisonError::into_inner).into_iter().flatten().collect()
}

/// Runs the two at the same time, or one after the other if no thread starts.
pub(crate) fn both(first: impl FnOnce() + Send, second: impl FnOnce() + Send) {
    let jobs = Mutex::<Vec<Box<dyn FnOnce() + Send>>>::new(vec![Box::new(first), Box::new(second)]);
    run_on_threads(2, &|| std::iter::from_fn(|| lock(&jobs).pop()).for_each(|job| job()));
}

/// Not generic, so that the code to start a thread is compiled once.
fn run_on_threads(threads: usize, run: &(dyn Fn() + Sync)) {
    std::thread::scope(|scope| {
        // A thread that cannot start leaves its share to the others.
        (1..threads).for_each(|_| _ = std::thread::Builder::new().spawn_scoped(scope, run));
        run();
    });
}

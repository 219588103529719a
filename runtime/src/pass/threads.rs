//! Changing many isolated ops on several threads, with the outcome that one thread would have.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, PoisonError, RwLock};
use std::time::{Duration, Instant};

use crate::context::lock;
use crate::ir::Part;
use crate::parallel::{BATCH_SIZE, in_order};
use crate::{Ir, Op, Result};

/// A larger batch is not copied, which bounds the memory that each thread takes.
const MOST_OPS: usize = 16 * BATCH_SIZE;

/// Copying stops once this many more batches have lost time by it than have gained.
const PATIENCE: usize = 16;

/// A change to one op. It must affect nothing but the `Ir`, since it may be tried on a copy and then run again.
type Work<'a> = &'a (dyn Fn(&mut Ir, Op) -> Result + Sync);

/// Does `work` to each of `ops` as if in order, and stops at the first error.
pub(crate) fn change_each(ir: &mut Ir, ops: &[Op], work: Work) -> Result {
    let batches = if ops.len() > 1 && can_use_threads(ir) { ir.batches(ops) } else { vec![ops] };
    let (mut rest, mut stretch, mut patience) = (&batches[..], 1, PATIENCE);
    while !rest.is_empty() {
        let done = if rest.len() > 1 && patience > 0 { change_copies(ir, rest, work, &mut patience) } else { 0 };
        let Some(here) = rest[done..].chunks(stretch).next() else { break };
        here.iter().copied().flatten().try_for_each(|&op| work(ir, op))?;
        // Doubling keeps the attempts that are thrown away few.
        (rest, stretch) = (&rest[done + here.len()..], 2 * stretch);
    }
    Ok(())
}

fn can_use_threads(ir: &mut Ir) -> bool {
    let tracebacks = ir.set_tracebacks(None);
    ir.set_tracebacks(tracebacks);
    let is_plain = tracebacks.is_none() && ir.journal.is_none() && ir.file_resources.is_empty();
    is_plain && cfg!(panic = "unwind") && ir.useful_threads() > 1
}

/// Returns how many batches are done. It stops at one that fails or needs more than its copy, and leaves that as it was.
fn change_copies(ir: &mut Ir, batches: &[&[Op]], work: Work, patience: &mut usize) -> usize {
    let (threads, context) = (ir.useful_threads(), ir.context().clone());
    let (whole, spare, mut done) = (RwLock::new(ir), Mutex::new(Vec::new()), 0);
    let attempt = |_: &mut (), batch: &&[Op]| {
        let mut part = lock(&spare).pop().unwrap_or_else(|| Box::new(Part::new(&context)));
        let change = || {
            let reader = whole.read().unwrap_or_else(PoisonError::into_inner);
            let start = Instant::now();
            let roots = part.fill(&reader, batch, MOST_OPS)?;
            let filling = start.elapsed();
            drop(reader);
            roots.into_iter().try_for_each(|root| work(&mut part.ir, root)).ok()?;
            (!part.has_changed_outside()).then(|| (filling, start.elapsed() - filling))
        };
        catch_unwind(AssertUnwindSafe(change)).ok()?.map(|(filling, working)| (part, filling, working))
    };
    let write_back = |attempt: Option<(Box<Part>, Duration, Duration)>| {
        let Some((mut part, filling, working)) = attempt else { return ControlFlow::Break(()) };
        let mut writer = whole.write().unwrap_or_else(PoisonError::into_inner);
        let start = Instant::now();
        part.write_back(&mut writer);
        let writing = start.elapsed();
        drop(writer);
        lock(&spare).push(part);
        done += 1;
        // The threads share all of it but the writing.
        let has_gained = writing.max((filling + working + writing) / threads as u32) < working;
        *patience = if has_gained { PATIENCE.min(*patience + 1) } else { *patience - 1 };
        if *patience > 0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    in_order(threads, batches.iter(), || (), attempt, write_back);
    done
}

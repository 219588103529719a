//! Getting rid of the last IR of a command.

use regiolect::{Ir, SharedText};

/// With less input than this, starting a thread takes longer than it saves.
const LARGE_INPUT: usize = 1 << 20;

/// Drops `ir`, the text that it was read from, and its context if nothing else has that. A process that is about to end
/// never waits for this: another thread gives back as much memory as it can while the output is put in place.
pub(crate) fn discard(ir: Ir, text: SharedText, ends_process: bool) {
    if !ends_process {
        return;
    }
    if text.as_ref().len() < LARGE_INPUT || ir.thread_count() == 1 {
        return std::mem::forget((ir, text));
    }
    // The arenas go first, since they are the quickest to give back.
    let context = ir.context().clone();
    _ = std::thread::Builder::new().spawn(move || drop((ir, text, context)));
}

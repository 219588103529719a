//! Reading a large text on several threads.
//!
//! The other threads take shares of the text from ahead of the main one, and read runs of ops, not knowing their block.
//! When the main parser comes to the very start of a run, and nothing before it would have changed how it reads, it
//! takes the ops over. Otherwise it reads them itself, so a wrong guess costs only time.

use std::cell::Cell;
use std::collections::VecDeque;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use super::Parser;
use super::locations::LateLocation;
use super::scope::LooseNames;
use crate::context::lock;
use crate::limits::MAX_NESTING;
use crate::parallel::with_helpers;
use crate::{Block, Diagnostic, Ir, Op, Result};

const SHARE: usize = 128 << 10;

/// The other threads take this many shares from the last to the first, until they meet the main one, and then go on to
/// the next so many. That keeps all busy, and the memory of runs is soon used again.
const WINDOW: usize = 8;

const SHORTEST_LINE: usize = 32;
const SHORTEST_RUN: usize = 8 << 10;

/// A thread gives its share up after this many runs that came to nothing.
const MOST_FAILURES: usize = 50;

/// Deeper text is left to the main parser, which knows how near the limit it is.
pub(super) const DEEPEST_RUN: u32 = 32;

/// Ops that follow each other in one block.
struct Run {
    start: usize,
    end: usize,
    ir: Ir,
    block: Block,
    names: LooseNames,
    late_locations: Vec<LateLocation>,
    op_offsets: Vec<(Op, u32)>,
}

#[derive(Default)]
struct Share {
    text: Range<usize>,
    /// `None` until a thread comes to the share. One that reads ahead holds the lock until it has all the runs.
    runs: Mutex<Option<VecDeque<Run>>>,
    /// Whether the main parser has come to it. Whoever reads ahead in it then stops, so that it need not wait.
    is_wanted: AtomicBool,
}

#[derive(Default)]
pub(super) struct Ahead {
    /// Whether this is one of the parsers that read ahead.
    pub is_guessing: bool,
    /// Whether the op being read holds something that cannot be read ahead.
    /// Reading may have gone on another way, so nothing is remembered of it.
    pub is_spoiled: Cell<bool>,
    shares: Arc<[Share]>,
    /// How many of them the main parser has come to, and the runs that are left of those.
    reached: usize,
    runs: VecDeque<Run>,
    /// Empty ones, whose memory was touched already.
    spare: Arc<Mutex<Vec<Ir>>>,
    /// No run starts before this. While reading ahead, an op that goes on past it is given up.
    due: Option<usize>,
    /// How many aliases the other threads know.
    aliases: usize,
}

impl Share {
    /// Whether the line after a newline at `position` is to be read ahead as part of this share.
    fn is_open_at(&self, position: usize) -> bool {
        position < self.text.end && !self.is_wanted.load(Ordering::Relaxed)
    }
}

/// Likely more than the number of ops, from samples of lines. Some lines imply several.
fn estimate_ops(text: &[u8]) -> usize {
    const SAMPLE: usize = 4 << 10;
    const MOST_SAMPLES: usize = 16;
    let stride = SAMPLE.max(text.len().div_ceil(MOST_SAMPLES));
    let count = |stretch: &[u8]| stretch.iter().take(SAMPLE).filter(|&&byte| byte == b'\n').count();
    text.chunks(stride).map(count).sum::<usize>() * stride.div_ceil(SAMPLE) * 2 + 1
}

impl<'a> Parser<'a> {
    /// Runs `read`, while other threads read the later parts of the text.
    pub(super) fn with_threads_ahead(&mut self, read: impl Fn(&mut Self) -> Result) -> Result {
        let (context, text, rest) = (self.context, self.text, self.text.len() - self.at);
        let threads = if rest < 4 * SHARE { 1 } else { context.thread_count().min(rest / SHARE / 2) };
        self.ir.reserve(estimate_ops(&text[self.at..]).min(rest / SHORTEST_LINE));
        if threads == 1 {
            return read(self);
        }
        let share = |start| Share { text: start..text.len().min(start + SHARE), ..Share::default() };
        let shares: Arc<[_]> = (self.at..text.len()).step_by(SHARE).map(share).collect();
        self.ahead.shares = shares.clone();
        let order = &Mutex::new(shares.chunks(WINDOW).flat_map(|window| window.iter().rev()));
        let (file, aliases, spare) = (self.file.clone(), self.aliases.clone(), self.ahead.spare.clone());
        let read_ahead = || {
            let (mut ir, ahead) = (Ir::new(context), Ahead { spare: spare.clone(), ..Ahead::default() });
            let mut parser =
                Parser { aliases: aliases.clone(), ahead, ..Parser::in_file(context, &mut ir, text, file.clone()) };
            for share in std::iter::from_fn(|| lock(order).next()) {
                lock(&share.runs).get_or_insert_with(|| parser.read_share(share));
            }
        };
        (self.ahead.due, self.ahead.aliases) = (Some(0), aliases.len());
        let mut outcome = Ok(());
        with_helpers(threads - 1, &read_ahead, &mut || {
            outcome = read(self);
            lock(order).by_ref().for_each(drop);
        });
        self.ahead = Ahead::default();
        outcome
    }

    /// Fails while reading ahead. It guards whatever depends on all the text before.
    pub(super) fn only_in_order(&self) -> Result {
        if !self.ahead.is_guessing {
            return Ok(());
        }
        self.ahead.is_spoiled.set(true);
        self.templates.end.set(None);
        Err(Diagnostic::new("this cannot be read ahead"))
    }

    fn read_share(&mut self, share: &Share) -> VecDeque<Run> {
        let Range { mut start, end } = share.text;
        // With no default dialect, an op whose name needs one is an error.
        (self.ahead.is_guessing, self.default_dialect) = (true, "");
        // An op that is much larger than a share is better read from the inside, by all threads.
        self.ahead.due = Some(end + 2 * SHARE);
        let (mut runs, mut failures) = (VecDeque::new(), 0);
        while failures < MOST_FAILURES
            && share.is_open_at(start)
            && let Some(line) = memchr::memchr(b'\n', &self.text[start..end])
        {
            self.advance_to(start + line);
            let first = self.at;
            let run = self.read_run(share);
            start = self.last_end.max(first);
            match run {
                Some(run) => runs.push_back(run),
                None => failures += 1,
            }
        }
        runs
    }

    fn read_run(&mut self, share: &Share) -> Option<Run> {
        self.ir.postpone_use_lists();
        let (start, block) = (self.at, self.ir.new_block());
        let sizes = |ir: &Ir| (ir.ops.len(), ir.values.len(), ir.blocks.len());
        let mut end = Some(start);
        while share.is_open_at(self.last_end) && matches!(self.peek(), b'%' | b'"' | b'a'..=b'z') {
            let before = sizes(self.ir);
            let outcome = self.operation_or_run(block);
            if self.ahead.is_spoiled.take() || outcome.is_err() || self.scope.labels.len() > 0 {
                // The ops before it still count if it left no trace.
                end = end.filter(|_| sizes(self.ir) == before);
                break;
            }
            end = Some(self.last_end);
        }
        self.settle_number();
        self.result_names.clear();
        let names = std::mem::take(&mut self.scope).into_loose();
        let (late_locations, op_offsets) =
            (std::mem::take(&mut self.late_locations), std::mem::take(&mut self.op_offsets));
        let Some(end) = end.filter(|end| end - start >= SHORTEST_RUN) else {
            self.ir.clear();
            return None;
        };
        let ir = std::mem::replace(self.ir, lock(&self.ahead.spare).pop().unwrap_or_else(|| Ir::new(self.context)));
        Some(Run { start, end, ir, block, names, late_locations, op_offsets })
    }

    /// Puts the next op at the end of `block`, or all those of a run that starts here.
    #[inline(never)]
    pub(super) fn operation_or_run(&mut self, block: Block) -> Result {
        if self.ahead.due.is_some_and(|due| due <= self.at) && self.take_run(block)? {
            return Ok(());
        }
        self.operation(block)
    }

    fn run_from_here(&mut self) -> Option<Run> {
        let Ahead { shares, reached, runs, due, .. } = &mut self.ahead;
        while runs.front().is_none_or(|run| run.start < self.at) {
            if runs.pop_front().is_none() {
                *due = shares.get(*reached).map(|share| share.text.start);
                let share = shares.get(*reached).filter(|share| share.text.start <= self.at)?;
                share.is_wanted.store(true, Ordering::Relaxed);
                *runs = lock(&share.runs).replace(VecDeque::new()).unwrap_or_default();
                *reached += 1;
            }
        }
        *due = runs.front().map(|run| run.start);
        runs.pop_front_if(|run| run.start == self.at)
    }

    #[cold]
    fn take_run(&mut self, block: Block) -> Result<bool> {
        self.only_in_order()?;
        let Some(mut run) = self.run_from_here() else { return Ok(false) };
        let is_same_setting = self.aliases.len() == self.ahead.aliases && self.depth + DEEPEST_RUN <= MAX_NESTING;
        if !is_same_setting || !self.can_join(&run.names, &run.ir) {
            return Ok(false);
        }
        let stand_ins = self.supply(&run.names, &run.ir)?;
        let shift = self.ir.append(&mut run.ir, run.block, block, stand_ins);
        lock(&self.ahead.spare).push(run.ir);
        self.op_offsets.extend(run.op_offsets.into_iter().map(|(op, offset)| (shift.op(op), offset)));
        self.late_locations.extend(run.late_locations.into_iter().map(|late| match late {
            LateLocation::Op(op, alias) => LateLocation::Op(shift.op(op), alias),
            LateLocation::Argument(value, alias) => LateLocation::Argument(shift.value(value), alias),
        }));
        self.advance_to(run.end);
        self.join(run.names, shift).map(|()| true)
    }
}

//! A list that threads add to without taking turns, and whose entries never move.

use std::num::NonZeroU32;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

pub(super) const LANES: usize = 32;
const SMALL: usize = 128;
const SMALL_BLOCKS: usize = 512;
const IN_SMALL_BLOCKS: usize = SMALL_BLOCKS * SMALL;
const LARGE: usize = 4 << 10;

/// Each lane fills a block of its own. The first blocks are small, and are reached in a third of the steps.
pub(super) struct Store<T> {
    small: [OnceLock<Box<[OnceLock<T>; SMALL]>>; SMALL_BLOCKS],
    small_taken: AtomicUsize,
    large: boxcar::Vec<Box<[OnceLock<T>]>>,
    /// For each lane, the position of its next entry; at the start of a block if it needs a new one.
    positions: [Apart<AtomicUsize>; LANES],
}

/// In a cache line of its own.
#[derive(Default)]
#[repr(align(64))]
pub(super) struct Apart<T>(pub T);

/// A number below [`LANES`] that few other threads have.
pub(super) fn own_lane() -> usize {
    static THREADS: AtomicUsize = AtomicUsize::new(0);
    thread_local!(static LANE: usize = THREADS.fetch_add(1, Ordering::Relaxed) % LANES);
    LANE.with(|lane| *lane)
}

impl<T> Store<T> {
    pub fn new() -> Self {
        let (small_taken, large, positions) = Default::default();
        Self { small: [const { OnceLock::new() }; _], small_taken, large, positions }
    }

    #[inline(always)]
    fn cell(&self, position: usize) -> Option<&OnceLock<T>> {
        Some(match self.small.get(position / SMALL) {
            Some(block) => &block.get()?[position % SMALL],
            None => &self.large_block(position)?[position % LARGE],
        })
    }

    #[inline(never)]
    fn large_block(&self, position: usize) -> Option<&[OnceLock<T>; LARGE]> {
        self.large.get((position - IN_SMALL_BLOCKS) / LARGE)?.first_chunk()
    }

    #[inline(always)]
    pub fn get(&self, id: NonZeroU32) -> Option<&T> {
        self.cell(id.get() as usize - 1)?.get()
    }

    /// Passes over the first entries, which are those in most use.
    #[inline(always)]
    pub fn prefetch(&self, id: NonZeroU32) {
        if id.get() as usize > 4 * SMALL
            && let Some(cell) = self.cell(id.get() as usize - 1)
        {
            // An entry seldom starts a cache line.
            [0, 1].into_iter().for_each(|index| crate::prefetch(std::slice::from_ref(cell), index));
        }
    }

    /// The first ids that one thread gets count up from 1.
    #[inline]
    pub fn push(&self, entry: T) -> NonZeroU32 {
        let next = &self.positions[own_lane()].0;
        let advance = |next: usize| {
            (!next.is_multiple_of(if next < IN_SMALL_BLOCKS { SMALL } else { LARGE })).then_some(next + 1)
        };
        let position = next.try_update(Ordering::AcqRel, Ordering::Acquire, advance).unwrap_or_else(|_| {
            let first = self.add_block();
            next.store(first + 1, Ordering::Release);
            first
        });
        self.cell(position).expect("a lane is in a block that was added").get_or_init(|| entry);
        NonZeroU32::MIN.saturating_add(position as u32)
    }

    /// Returns the position of its first entry.
    #[cold]
    fn add_block(&self) -> usize {
        let index = self.small_taken.fetch_add(1, Ordering::Relaxed);
        if let Some(block) = self.small.get(index) {
            block.get_or_init(|| Box::new([const { OnceLock::new() }; _]));
            return index * SMALL;
        }
        let first = IN_SMALL_BLOCKS + LARGE * self.large.push(crate::pages::filled(LARGE, OnceLock::new).into());
        // `Location` needs the top bit of an id.
        assert!(first + LARGE < i32::MAX as usize, "a context holds under 2^31 types and attributes");
        first
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_entry_is_found_by_its_id_in_small_and_in_large_blocks() {
        let store = Store::new();
        let fill = |first: usize| {
            (first..first + IN_SMALL_BLOCKS / 2).map(|entry| (store.push(entry), entry)).collect::<Vec<_>>()
        };
        let all = std::thread::scope(|scope| {
            [0, 1, 2].map(|thread| scope.spawn(move || fill(thread * IN_SMALL_BLOCKS))).map(|it| it.join().unwrap())
        });
        assert!(all.iter().flatten().all(|(id, entry)| store.get(*id) == Some(entry)));
        assert_eq!(store.get(NonZeroU32::new(i32::MAX as u32).unwrap()), None);
    }
}

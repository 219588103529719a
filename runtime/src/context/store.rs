//! A list that threads add to without taking turns, and whose entries never move.

use std::num::NonZeroU32;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

pub(super) const LANES: usize = 32;
const BLOCK_SIZE: usize = 128;
const BLOCKS: usize = 512;
const IN_BLOCKS: usize = BLOCKS * BLOCK_SIZE;

/// All ids stay below 2^31, since `Location` needs the top bit.
const IN_EACH_LIST: usize = (i32::MAX as usize - IN_BLOCKS) / LANES;

type Block<T> = Box<[OnceLock<T>; BLOCK_SIZE]>;

/// The first entries are in blocks, which are reached in a third of the steps. Later ones go to a list for each lane.
pub(super) struct Store<T> {
    blocks: [OnceLock<Block<T>>; BLOCKS],
    blocks_taken: AtomicUsize,
    /// For each lane, the position of its next entry; at the start of a block if it needs a new one.
    positions: [Apart<AtomicUsize>; LANES],
    lists: [OnceLock<Box<Apart<boxcar::Vec<T>>>>; LANES],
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
        let (blocks_taken, positions, lists) = Default::default();
        Self { blocks: [const { OnceLock::new() }; _], blocks_taken, positions, lists }
    }

    #[inline(always)]
    pub fn get(&self, id: NonZeroU32) -> Option<&T> {
        let position = id.get() as usize - 1;
        match self.blocks.get(position / BLOCK_SIZE) {
            Some(block) => block.get()?[position % BLOCK_SIZE].get(),
            None => self.listed(position - IN_BLOCKS),
        }
    }

    #[inline(never)]
    fn listed(&self, position: usize) -> Option<&T> {
        self.lists.get(position / IN_EACH_LIST)?.get()?.0.get(position % IN_EACH_LIST)
    }

    /// Does nothing for a later entry, which cannot be found without reading it.
    #[inline(always)]
    pub fn prefetch(&self, id: NonZeroU32) {
        let position = id.get() as usize - 1;
        if let Some(block) = self.blocks.get(position / BLOCK_SIZE).and_then(OnceLock::get) {
            crate::prefetch(&block[..], position % BLOCK_SIZE);
        }
    }

    /// The first ids that one thread gets count up from 1.
    #[inline]
    pub fn push(&self, entry: T) -> NonZeroU32 {
        let lane = own_lane();
        let position = match self.free_place(lane) {
            Some((position, block)) => {
                block[position % BLOCK_SIZE].get_or_init(|| entry);
                position
            }
            None => self.push_to_list(lane, entry),
        };
        NonZeroU32::MIN.saturating_add(position as u32)
    }

    fn free_place(&self, lane: usize) -> Option<(usize, &Block<T>)> {
        let (next, advance) =
            (&self.positions[lane].0, |next: usize| (!next.is_multiple_of(BLOCK_SIZE)).then_some(next + 1));
        if let Ok(position) = next.fetch_update(Ordering::AcqRel, Ordering::Acquire, advance) {
            return Some((position, self.blocks[position / BLOCK_SIZE].get()?));
        }
        let take = |taken| (taken < BLOCKS).then_some(taken + 1);
        let index = self.blocks_taken.fetch_update(Ordering::Relaxed, Ordering::Relaxed, take).ok()?;
        let block = self.blocks[index].get_or_init(|| Box::new([const { OnceLock::new() }; _]));
        next.store(index * BLOCK_SIZE + 1, Ordering::Release);
        Some((index * BLOCK_SIZE, block))
    }

    fn push_to_list(&self, own: usize, entry: T) -> usize {
        // The margin is for threads that have passed this check and not yet pushed.
        const NEARLY_FULL: usize = IN_EACH_LIST - IN_BLOCKS;
        let list = |lane: usize| &self.lists[lane].get_or_init(|| Box::new(Apart(boxcar::Vec::new()))).0;
        let lane = (own..own + LANES).map(|lane| lane % LANES).find(|&lane| list(lane).count() < NEARLY_FULL);
        let lane = lane.expect("a context holds under 2^31 types and attributes");
        IN_BLOCKS + lane * IN_EACH_LIST + list(lane).push(entry)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_entry_is_found_by_its_id_in_blocks_and_in_lists() {
        let store = Store::new();
        let fill =
            |first: usize| (first..first + IN_BLOCKS / 2).map(|entry| (store.push(entry), entry)).collect::<Vec<_>>();
        let all = std::thread::scope(|scope| {
            [0, 1, 2].map(|thread| scope.spawn(move || fill(thread * IN_BLOCKS))).map(|it| it.join().unwrap())
        });
        assert!(all.iter().flatten().all(|(id, entry)| store.get(*id) == Some(entry)));
        assert_eq!(store.get(NonZeroU32::new(i32::MAX as u32).unwrap()), None);
    }
}

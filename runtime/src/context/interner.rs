//! A table that stores each distinct value once. Only growing it takes a lock: threads that take turns at one, or
//! write to the same cache lines, are slower together than one alone.

use std::hash::{BuildHasher, Hash};
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, AtomicU64, AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock};

use rustc_hash::FxBuildHasher;

use super::{Summary, lock};

const BLOCK_SIZE: usize = 128;
const FIRST_BLOCKS: usize = 512;
const NEIGHBOURS: u32 = 16;
const LANES: usize = 32;
const SMALLEST_TABLE: usize = 4 * BLOCK_SIZE;

/// A slot is empty, or closed because a larger table is taking over, or holds a hash above an id.
const EMPTY: u64 = 0;
const CLOSED: u64 = 1 << 32;

type Block<T> = Box<[OnceLock<(T, Summary)>; BLOCK_SIZE]>;

pub(crate) struct Interner<T> {
    /// The first blocks are reached in a third of the steps.
    first_blocks: [OnceLock<Block<T>>; FIRST_BLOCKS],
    later_blocks: boxcar::Vec<Block<T>>,
    lanes: [Lane; LANES],
    /// Each is four times as large as the one before, which a thread may still be reading.
    tables: [OnceLock<Vec<AtomicU64>>; 13],
    current: AtomicUsize,
    /// How many blocks there are. Whoever adds one, or a table, holds this.
    growing: Mutex<usize>,
}

/// The position of a thread's next entry; at the start of a block if it needs a new one.
#[derive(Default)]
#[repr(align(64))]
struct Lane(AtomicU32);

pub(crate) fn hash_of(value: impl Hash) -> u32 {
    FxBuildHasher.hash_one(value) as u32
}

fn own_lane() -> usize {
    static THREADS: AtomicUsize = AtomicUsize::new(0);
    thread_local!(static LANE: usize = THREADS.fetch_add(1, Ordering::Relaxed) % LANES);
    LANE.with(|lane| *lane)
}

/// A hash that puts values side by side in the table if they differ only a little in `serial`, as names and ids that
/// come one after the other do. That spares most of them the wait for memory.
pub(crate) fn serial_hash(rest: impl Hash, serial: u32) -> u32 {
    hash_of((rest, serial / NEIGHBOURS)).wrapping_mul(NEIGHBOURS) + serial % NEIGHBOURS
}

/// The slots that an entry of this hash can be in, in order. A table is never full.
#[inline]
fn probe(table: &[AtomicU64], hash: u32) -> impl Iterator<Item = &AtomicU64> {
    let spread =
        u64::from(hash / NEIGHBOURS).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - table.len().trailing_zeros());
    let first = spread as usize + (hash % NEIGHBOURS) as usize;
    std::iter::successors(Some(first), |index| Some(index + NEIGHBOURS as usize + 1))
        .map(|index| &table[index & (table.len() - 1)])
}

fn empty_table(len: usize) -> Vec<AtomicU64> {
    (0..len).map(|_| AtomicU64::new(EMPTY)).collect()
}

impl<T: PartialEq> Interner<T> {
    pub fn new() -> Self {
        let (lanes, tables, current, growing) = Default::default();
        Self {
            first_blocks: [const { OnceLock::new() }; _],
            later_blocks: boxcar::Vec::new(),
            lanes,
            tables,
            current,
            growing,
        }
    }

    #[inline]
    pub fn get(&self, id: NonZeroU32) -> &(T, Summary) {
        self.entry(id.get() as usize - 1).and_then(OnceLock::get).expect("this type or attribute is of another context")
    }

    #[inline(always)]
    fn entry(&self, position: usize) -> Option<&OnceLock<(T, Summary)>> {
        let index = position / BLOCK_SIZE;
        let block = self.first_blocks.get(index).map_or_else(|| self.later_block(index), OnceLock::get)?;
        Some(&block[position % BLOCK_SIZE])
    }

    #[inline(never)]
    fn later_block(&self, index: usize) -> Option<&Block<T>> {
        self.later_blocks.get(index - FIRST_BLOCKS)
    }

    /// The id of the entry that `matches` the key, made from the key if there is none.
    #[inline]
    pub fn intern<K>(
        &self,
        hash: u32,
        key: K,
        matches: impl Fn(&K, &T) -> bool,
        make: impl FnOnce(K) -> (T, Summary),
    ) -> NonZeroU32 {
        for slot in probe(self.table(), hash).map(|slot| slot.load(Ordering::Acquire)) {
            let Some(id) = NonZeroU32::new(slot as u32) else { break };
            if (slot >> 32) as u32 == hash && matches(&key, &self.get(id).0) {
                return id;
            }
        }
        self.add(hash, make(key))
    }

    #[inline]
    fn table(&self) -> &[AtomicU64] {
        self.tables[self.current.load(Ordering::Acquire)].get_or_init(|| empty_table(SMALLEST_TABLE))
    }

    /// If another thread was first with an equal value, this entry stays unused.
    fn add(&self, hash: u32, entry: (T, Summary)) -> NonZeroU32 {
        let position = self.free_position();
        let value = &self.entry(position).expect("its block was added").get_or_init(|| entry).0;
        let id = NonZeroU32::MIN.saturating_add(position as u32);
        let filled = u64::from(hash) << 32 | u64::from(id.get());
        loop {
            for slot in probe(self.table(), hash) {
                let fill = |slot| (slot == EMPTY).then_some(filled);
                let Err(slot) = slot.fetch_update(Ordering::AcqRel, Ordering::Acquire, fill) else { return id };
                let Some(other) = NonZeroU32::new(slot as u32) else { break };
                if (slot >> 32) as u32 == hash && self.get(other).0 == *value {
                    return other;
                }
            }
            drop(lock(&self.growing));
        }
    }

    fn free_position(&self) -> usize {
        let lane = &self.lanes[own_lane()].0;
        let advance = |next: u32| (!(next as usize).is_multiple_of(BLOCK_SIZE)).then_some(next + 1);
        lane.fetch_update(Ordering::AcqRel, Ordering::Acquire, advance).unwrap_or_else(|_| {
            let first = self.add_block();
            lane.store(first + 1, Ordering::Release);
            first
        }) as usize
    }

    #[cold]
    fn add_block(&self) -> u32 {
        let block = Box::new([const { OnceLock::new() }; BLOCK_SIZE]);
        let mut count = lock(&self.growing);
        let (first, old) = (*count * BLOCK_SIZE, self.table());
        // The top bit is left for `Location`.
        assert!(first + BLOCK_SIZE < i32::MAX as usize, "a context holds under 2^31 types and attributes");
        if first + BLOCK_SIZE > old.len() / 2 {
            let new = empty_table(4 * old.len());
            for slot in old {
                let close = |slot| (slot == EMPTY).then_some(CLOSED);
                let Err(slot) = slot.fetch_update(Ordering::AcqRel, Ordering::Acquire, close) else { continue };
                let free = probe(&new, (slot >> 32) as u32).find(|slot| slot.load(Ordering::Relaxed) == EMPTY);
                free.into_iter().for_each(|free| free.store(slot, Ordering::Relaxed));
            }
            self.tables[self.current.load(Ordering::Relaxed) + 1].get_or_init(|| new);
            self.current.fetch_add(1, Ordering::Release);
        }
        match self.first_blocks.get(*count) {
            Some(place) => _ = place.set(block),
            None => _ = self.later_blocks.push(block),
        }
        *count += 1;
        first as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threads_agree_on_one_id_for_each_value_while_the_table_grows() {
        let interner = Interner::new();
        let intern = |value: u32| interner.intern(hash_of(value / 3), value, u32::eq, |it| (it, Summary::leaf(1)));
        let all = || (0..30_000).map(intern).collect::<Vec<_>>();
        let [first, others @ ..] =
            std::thread::scope(|scope| [(); 4].map(|()| scope.spawn(all)).map(|it| it.join().unwrap()));
        assert!(others.iter().all(|other| *other == first));
        assert!(first.iter().map(|&id| interner.get(id).0).eq(0..30_000));
    }
}

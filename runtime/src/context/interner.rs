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

type Block<T> = Box<[OnceLock<Entry<T>>; BLOCK_SIZE]>;

pub(crate) struct Entry<T> {
    pub value: T,
    pub summary: Summary,
    /// The id of the first value that was interned [under](Interner::intern_under) this one, or 0.
    first_under: AtomicU32,
}

pub(crate) struct Interner<T> {
    /// The first blocks are reached in a third of the steps.
    first_blocks: [OnceLock<Block<T>>; FIRST_BLOCKS],
    later_blocks: boxcar::Vec<Block<T>>,
    lanes: [Lane; LANES],
    /// Each is four times as large as the one before, which a thread may still be reading.
    tables: [OnceLock<Vec<AtomicU64>>; 13],
    current: AtomicUsize,
    /// Whoever adds a block or a table holds this.
    growing: Mutex<Sizes>,
}

#[derive(Default)]
struct Sizes {
    blocks: usize,
    /// How many slots of the table are filled or set aside.
    slots: usize,
}

/// What one thread counts.
#[derive(Default)]
#[repr(align(64))]
struct Lane {
    /// The position of its next entry; at the start of a block if it needs a new one.
    position: AtomicU32,
    /// How many more slots of the table are set aside for it.
    room: AtomicU32,
}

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
    pub fn get(&self, id: NonZeroU32) -> &Entry<T> {
        self.entry(id.get() as usize - 1).and_then(OnceLock::get).expect("this type or attribute is of another context")
    }

    #[inline(always)]
    pub fn prefetch(&self, id: NonZeroU32) {
        self.entry(id.get() as usize - 1).into_iter().for_each(|entry| crate::prefetch(std::slice::from_ref(entry), 0));
    }

    #[inline(always)]
    fn entry(&self, position: usize) -> Option<&OnceLock<Entry<T>>> {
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
            if (slot >> 32) as u32 == hash && matches(&key, &self.get(id).value) {
                return id;
            }
        }
        self.enter(hash, self.store(make(key)))
    }

    /// As [`intern`](Self::intern), for a value that always comes with the same `child`. The first such value is found
    /// from the child and not the table, which for a child that is new spares a wait for memory.
    #[inline]
    pub fn intern_under<K>(
        &self,
        child: NonZeroU32,
        hash: impl FnOnce() -> u32,
        key: K,
        matches: impl Fn(&K, &T) -> bool,
        make: impl FnOnce(K) -> (T, Summary),
    ) -> NonZeroU32 {
        let first = &self.get(child).first_under;
        match NonZeroU32::new(first.load(Ordering::Acquire)) {
            Some(id) if matches(&key, &self.get(id).value) => id,
            Some(_) => self.intern(hash(), key, matches, make),
            None => {
                let id = self.store(make(key));
                match first.compare_exchange(0, id.get(), Ordering::AcqRel, Ordering::Acquire).map_err(NonZeroU32::new)
                {
                    Err(Some(other)) if self.get(other).value == self.get(id).value => other,
                    Err(_) => self.enter(hash(), id),
                    Ok(_) => id,
                }
            }
        }
    }

    #[inline]
    fn table(&self) -> &[AtomicU64] {
        self.tables[self.current.load(Ordering::Acquire)].get_or_init(|| empty_table(SMALLEST_TABLE))
    }

    #[inline]
    fn store(&self, (value, summary): (T, Summary)) -> NonZeroU32 {
        let position = self.free_position();
        self.entry(position).expect("its block was added").get_or_init(|| Entry {
            value,
            summary,
            first_under: 0.into(),
        });
        NonZeroU32::MIN.saturating_add(position as u32)
    }

    /// Puts a stored entry in the table. If another thread was first with an equal value, this one stays unused.
    fn enter(&self, hash: u32, id: NonZeroU32) -> NonZeroU32 {
        self.count_entry();
        let filled = u64::from(hash) << 32 | u64::from(id.get());
        loop {
            for slot in probe(self.table(), hash) {
                let fill = |slot| (slot == EMPTY).then_some(filled);
                let Err(slot) = slot.fetch_update(Ordering::AcqRel, Ordering::Acquire, fill) else { return id };
                let Some(other) = NonZeroU32::new(slot as u32) else { break };
                if (slot >> 32) as u32 == hash && self.get(other).value == self.get(id).value {
                    return other;
                }
            }
            drop(lock(&self.growing));
        }
    }

    fn free_position(&self) -> usize {
        let lane = &self.lanes[own_lane()].position;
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
        let count = &mut lock(&self.growing).blocks;
        let first = *count * BLOCK_SIZE;
        // The top bit is left for `Location`.
        assert!(first + BLOCK_SIZE < i32::MAX as usize, "a context holds under 2^31 types and attributes");
        match self.first_blocks.get(*count) {
            Some(place) => _ = place.set(block),
            None => _ = self.later_blocks.push(block),
        }
        *count += 1;
        first as u32
    }

    fn count_entry(&self) {
        let room = &self.lanes[own_lane()].room;
        if room.fetch_update(Ordering::AcqRel, Ordering::Acquire, |room| room.checked_sub(1)).is_err() {
            self.set_aside(BLOCK_SIZE);
            room.store(BLOCK_SIZE as u32 - 1, Ordering::Release);
        }
    }

    #[cold]
    fn set_aside(&self, count: usize) {
        let slots = &mut lock(&self.growing).slots;
        let old = self.table();
        *slots += count;
        if *slots > old.len() / 2 {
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
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threads_agree_on_one_id_for_each_value_while_the_table_grows() {
        let interner = Interner::new();
        let make = |value| (value, Summary::leaf(1));
        let plain = |value: u32| interner.intern(hash_of(value / 3), value, u32::eq, make);
        let intern = |value: u32| match value % 4 {
            0 => plain(value),
            rest => interner.intern_under(plain(value - rest), || hash_of(value / 3), value, u32::eq, make),
        };
        let all = || (0..30_000).map(intern).collect::<Vec<_>>();
        let [first, others @ ..] =
            std::thread::scope(|scope| [(); 4].map(|()| scope.spawn(all)).map(|it| it.join().unwrap()));
        assert!(others.iter().all(|other| *other == first));
        assert!(first.iter().map(|&id| interner.get(id).value).eq(0..30_000));
    }
}

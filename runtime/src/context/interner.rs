//! A table that stores each distinct value once. Only growing it takes a lock: threads that take turns at one, or
//! write to the same cache lines, are slower together than one alone.

use std::hash::{BuildHasher, Hash};
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, AtomicU64, AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock};

use rustc_hash::FxBuildHasher;

use super::store::{Apart, LANES, Store, own_lane};
use super::{Summary, lock};
use crate::prefetch::prefetch_to_write;

const NEIGHBOURS: u32 = 128;

/// How many slots of the table a thread sets aside at a time.
const RATION: usize = 128;
const SMALLEST_TABLE: usize = 4 * RATION;

/// A slot is empty, or closed because a larger table is taking over, or holds a hash above an id.
const EMPTY: u64 = 0;
const CLOSED: u64 = 1 << 32;

pub(crate) struct Entry<T> {
    pub value: T,
    pub summary: Summary,
    /// The id of the first value that was interned [under](Interner::intern_under) this one, or 0.
    first_under: AtomicU32,
}

pub(crate) struct Interner<T> {
    entries: Store<Entry<T>>,
    /// Each is four times as large as the one before, which a thread may still be reading.
    tables: [OnceLock<Vec<AtomicU64>>; 13],
    current: AtomicUsize,
    /// How many slots are filled or set aside. Whoever adds a table holds this.
    slots_taken: Mutex<usize>,
    /// For each lane, how many slots are left of those that it set aside.
    rations: [Apart<AtomicUsize>; LANES],
}

pub(crate) fn hash_of(value: impl Hash) -> u32 {
    FxBuildHasher.hash_one(value) as u32
}

/// A hash that puts values side by side in the table if they differ only a little in `serial`, as names and ids that
/// come one after the other do. That spares most of them the wait for memory.
pub(crate) fn serial_hash(rest: impl Hash, serial: u32) -> u32 {
    hash_of((rest, serial / NEIGHBOURS)).wrapping_mul(NEIGHBOURS) + serial % NEIGHBOURS
}

/// A [`serial_hash`] for a name that may end in a number.
#[inline]
pub(crate) fn hash_of_name(name: &[u8]) -> u32 {
    match *name {
        [ref stem @ .., tens @ b'0'..=b'9', ones @ b'0'..=b'9'] => {
            serial_hash(stem, (10 * (tens - b'0') + (ones - b'0')).into())
        }
        _ => hash_of(name),
    }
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
    crate::pages::filled(len, || AtomicU64::new(EMPTY))
}

impl<T: PartialEq> Interner<T> {
    pub fn new() -> Self {
        let (tables, current, slots_taken, rations) = Default::default();
        Self { entries: Store::new(), tables, current, slots_taken, rations }
    }

    #[inline]
    pub fn get(&self, id: NonZeroU32) -> &Entry<T> {
        self.entries.get(id).expect("this type or attribute is of another context")
    }

    #[inline(always)]
    pub fn prefetch(&self, id: NonZeroU32) {
        self.entries.prefetch(id);
    }

    /// For a value of this hash that is going to be interned.
    #[inline]
    pub fn prefetch_slot(&self, hash: u32) {
        probe(self.table(), hash).take(1).for_each(|slot| prefetch_to_write(std::slice::from_ref(slot), 0));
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
    pub fn intern_under(
        &self,
        child: NonZeroU32,
        value: T,
        hash: impl FnOnce(&T) -> u32,
        describe: impl FnOnce(T) -> (T, Summary),
    ) -> NonZeroU32 {
        let first = &self.get(child).first_under;
        match NonZeroU32::new(first.load(Ordering::Acquire)) {
            Some(id) if value == self.get(id).value => id,
            Some(_) => self.intern(hash(&value), value, T::eq, describe),
            None => {
                let id = self.store(describe(value));
                match first.compare_exchange(0, id.get(), Ordering::AcqRel, Ordering::Acquire).map_err(NonZeroU32::new)
                {
                    Err(Some(other)) if self.get(other).value == self.get(id).value => other,
                    Err(_) => self.enter(hash(&self.get(id).value), id),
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
        self.entries.push(Entry { value, summary, first_under: 0.into() })
    }

    /// Puts a stored entry in the table. If another thread was first with an equal value, this one stays unused.
    fn enter(&self, hash: u32, id: NonZeroU32) -> NonZeroU32 {
        self.count_entry();
        let filled = u64::from(hash) << 32 | u64::from(id.get());
        loop {
            for slot in probe(self.table(), hash) {
                let fill = |slot| (slot == EMPTY).then_some(filled);
                let Err(slot) = slot.try_update(Ordering::AcqRel, Ordering::Acquire, fill) else { return id };
                let Some(other) = NonZeroU32::new(slot as u32) else { break };
                if (slot >> 32) as u32 == hash && self.get(other).value == self.get(id).value {
                    return other;
                }
            }
            drop(lock(&self.slots_taken));
        }
    }

    fn count_entry(&self) {
        let ration = &self.rations[own_lane()].0;
        if ration.try_update(Ordering::AcqRel, Ordering::Acquire, |left| left.checked_sub(1)).is_err() {
            self.set_aside();
            ration.store(RATION - 1, Ordering::Release);
        }
    }

    #[cold]
    fn set_aside(&self) {
        let mut slots = lock(&self.slots_taken);
        let old = self.table();
        *slots += RATION;
        if *slots > old.len() / 2 {
            let new = empty_table(4 * old.len());
            for slot in old {
                let close = |slot| (slot == EMPTY).then_some(CLOSED);
                let Err(slot) = slot.try_update(Ordering::AcqRel, Ordering::Acquire, close) else { continue };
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
            rest => interner.intern_under(plain(value - rest), value, |value| hash_of(value / 3), make),
        };
        let all = || (0..30_000).map(intern).collect::<Vec<_>>();
        let [first, others @ ..] =
            std::thread::scope(|scope| [(); 4].map(|()| scope.spawn(all)).map(|it| it.join().unwrap()));
        assert!(others.iter().all(|other| *other == first));
        assert!(first.iter().map(|&id| interner.get(id).value).eq(0..30_000));
    }
}

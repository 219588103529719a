//! A table that stores each distinct value once. Reading takes no lock.

use std::hash::{BuildHasher, Hash};
use std::num::NonZeroU32;
use std::sync::Mutex;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;

use super::{Summary, lock};

pub(crate) struct Interner<T> {
    entries: boxcar::Vec<(T, Summary)>,
    shards: [Shard; 1 << SHARD_BITS],
}

/// Enough that threads seldom want the same one.
const SHARD_BITS: u32 = 5;

/// Each id with its hash, so that growing the table reads no entry. It has a cache line to itself.
#[derive(Default)]
#[repr(align(64))]
struct Shard(Mutex<HashTable<(NonZeroU32, u32)>>);

pub(crate) fn hash_of(value: impl Hash) -> u32 {
    FxBuildHasher.hash_one(value) as u32
}

/// The table takes its bucket from the low bits and its tag from the high ones.
fn widen(hash: u32) -> u64 {
    u64::from(hash) * 0x1_0000_0001
}

impl<T> Interner<T> {
    pub fn new() -> Self {
        Self { entries: boxcar::Vec::new(), shards: Default::default() }
    }

    #[inline]
    pub fn get(&self, id: NonZeroU32) -> &(T, Summary) {
        &self.entries[id.get() as usize - 1]
    }

    /// The id of the entry that `matches` the key, made from the key if there is none. `make` must not intern.
    #[inline]
    pub fn intern<K>(
        &self,
        hash: u32,
        key: K,
        matches: impl Fn(&K, &T) -> bool,
        make: impl FnOnce(K) -> (T, Summary),
    ) -> NonZeroU32 {
        let mut index = lock(&self.shards[(hash.wrapping_mul(0x9E37_79B9) >> (32 - SHARD_BITS)) as usize].0);
        let is_key = |&(id, other): &(NonZeroU32, u32)| other == hash && matches(&key, &self.get(id).0);
        match index.entry(widen(hash), is_key, |&(_, hash)| widen(hash)) {
            Entry::Occupied(found) => found.get().0,
            Entry::Vacant(vacancy) => {
                // The top bit is left for `Location`.
                let id = i32::try_from(self.entries.push(make(key))).ok().map(|index| index as u32);
                let id = NonZeroU32::MIN.saturating_add(id.expect("a context holds under 2^31 types and attributes"));
                vacancy.insert((id, hash));
                id
            }
        }
    }
}

//! A hash table whose entries leave in the reverse of the order in which they came, as those of nested scopes do.

const END: u32 = u32::MAX;
const LEAST_CAPACITY: usize = 8;

/// Entries are chained, the latest first, so forgetting one is a single store. Hashes that are close to each other
/// share cache lines, and never crowd each other out.
#[derive(Clone)]
pub(crate) struct ScopedTable<T> {
    entries: Vec<Entry<T>>,
    /// By the low bits of a hash.
    chains: Vec<u32>,
}

#[derive(Clone)]
struct Entry<T> {
    item: T,
    hash: u32,
    next: u32,
}

impl<T> Default for ScopedTable<T> {
    fn default() -> Self {
        Self { entries: Vec::new(), chains: Vec::new() }
    }
}

impl<T> ScopedTable<T> {
    #[inline]
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    #[inline(always)]
    fn chain(&self, hash: u32) -> usize {
        hash as usize & self.chains.len().wrapping_sub(1)
    }

    /// The latest item of this hash that `matches`.
    #[inline(always)]
    pub fn find(&self, hash: u32, matches: impl Fn(&T) -> bool) -> Option<&T> {
        self.find_with_index(hash, matches).map(|(_, item)| item)
    }

    /// As [`find`](Self::find), with how many items came before it.
    #[inline(always)]
    pub fn find_with_index(&self, hash: u32, matches: impl Fn(&T) -> bool) -> Option<(usize, &T)> {
        let mut index = *self.chains.get(self.chain(hash))? as usize;
        loop {
            let entry = self.entries.get(index)?;
            if entry.hash == hash && matches(&entry.item) {
                return Some((index, &entry.item));
            }
            index = entry.next as usize;
        }
    }

    /// The item that `index` others came before.
    #[inline]
    pub fn item_mut(&mut self, index: usize) -> &mut T {
        &mut self.entries[index].item
    }

    /// For an item of this hash that is going to be looked for.
    #[inline(always)]
    pub fn prefetch(&self, hash: u32) {
        crate::prefetch(&self.chains, self.chain(hash));
    }

    #[inline(always)]
    pub fn push(&mut self, hash: u32, item: T) {
        if self.entries.len() == self.entries.capacity() {
            self.reserve(LEAST_CAPACITY.max(3 * self.len()));
        }
        let chain = self.chain(hash);
        let next = std::mem::replace(&mut self.chains[chain], self.entries.len() as u32);
        self.entries.push(Entry { item, hash, next });
    }

    /// Makes room for `count` more items.
    #[cold]
    pub fn reserve(&mut self, count: usize) {
        let len = self.entries.len();
        if len + count <= self.entries.capacity() {
            return crate::pages::map_room(&mut self.entries, count);
        }
        self.entries.reserve(count);
        let capacity = self.entries.capacity().max(LEAST_CAPACITY);
        // Short chains pay while the table fits the processor's cache.
        let chains = capacity.max((8 * capacity).min(1 << 13));
        self.chains = crate::pages::filled(chains.next_power_of_two(), || END);
        for index in 0..len {
            let chain = self.chain(self.entries[index].hash);
            self.entries[index].next = std::mem::replace(&mut self.chains[chain], index as u32);
        }
    }

    /// Forgets all but the first `kept` items.
    #[inline]
    pub fn truncate(&mut self, kept: usize) {
        let mask = self.chains.len().wrapping_sub(1);
        self.entries[kept..].iter().rev().for_each(|entry| self.chains[entry.hash as usize & mask] = entry.next);
        self.entries.truncate(kept);
    }

    /// The items after the first `skipped`, in the order in which they came.
    pub fn items(&self, skipped: usize) -> impl Iterator<Item = &T> {
        self.entries[skipped..].iter().map(|entry| &entry.item)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn finds_what_is_in_scope_as_it_grows_and_shrinks() {
        let mut table = super::ScopedTable::default();
        let found = |table: &super::ScopedTable<u32>| {
            (0..1_000).filter(|&it| table.find(it % 7, |&x| x == it).is_some()).count()
        };
        assert_eq!(found(&table), 0);
        (0..1_000).for_each(|item| table.push(item % 7, item));
        assert_eq!(found(&table), 1_000);
        table.truncate(10);
        assert_eq!((found(&table), table.find(2, |_| true)), (10, Some(&9)));
    }
}

//! Spares printing the same type or attribute twice.

use super::Printer;
use super::put::Put;
use crate::Item;
use crate::scoped_table::ScopedTable;

const LONGEST: usize = 400;

/// The text of types and attributes that were printed before.
#[derive(Default)]
pub(super) struct Memo {
    text: Vec<u8>,
    /// Where each starts and how long it is.
    spans: ScopedTable<(Key, usize, u16)>,
}

/// An item, and whether its name is left out.
#[derive(Clone, Copy, PartialEq)]
struct Key(u64);

impl Key {
    #[inline(always)]
    fn of(item: Item, is_stripped: bool) -> Self {
        let (id, is_type) = match item {
            Item::Type(ty) => (ty.0, true),
            Item::Attribute(attribute) => (attribute.0, false),
        };
        Self(u64::from(id.get()) << 2 | u64::from(is_type) << 1 | u64::from(is_stripped))
    }

    #[inline(always)]
    fn hash(self) -> u32 {
        (self.0 >> 1) as u32
    }
}

impl Printer<'_> {
    /// Prints the alias of `item`, or the text that it had last time, or else runs `print` one level further in.
    #[inline]
    pub(super) fn memoized(&mut self, item: Item, is_stripped: bool, print: impl FnOnce(&mut Self) + Send) {
        let key = Key::of(item, is_stripped);
        if let Some(&(_, start, len)) = self.memo.spans.find(key.hash(), |span| span.0 == key) {
            return self.out.put_start(&self.memo.text[start..], len.into());
        }
        let start = self.out.len();
        self.pins += 1;
        if !self.alias(item) {
            self.nested(print);
        }
        self.pins -= 1;
        let (text, memo) = (&self.out[start..], &mut self.memo);
        let is_repeatable = self.ir.is_some() && self.collector.is_none() && !item.summary(self.context).is_stateful;
        if is_repeatable && text.len() <= LONGEST {
            memo.spans.push(key.hash(), (key, memo.text.len(), text.len() as u16));
            memo.text.extend_from_slice(text);
        }
    }
}

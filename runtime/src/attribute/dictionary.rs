//! Dictionaries of attributes.

use smallvec::SmallVec;

use crate::context::hash_of;
use crate::{AttrData, Attribute, Context, IntoName, Name, Result, bail};

/// One entry of a dictionary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NamedAttribute {
    /// The key.
    pub name: Name,
    /// The value.
    pub value: Attribute,
}

/// The entries of a dictionary, sorted by name. It dereferences to a slice.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Entries(SmallVec<NamedAttribute, 2>);

impl std::ops::Deref for Entries {
    type Target = [NamedAttribute];

    #[inline]
    fn deref(&self) -> &[NamedAttribute] {
        &self.0
    }
}

impl Attribute {
    /// The entries of a dictionary, sorted by name.
    #[inline]
    pub fn as_dictionary(self, context: &Context) -> Option<&[NamedAttribute]> {
        if let AttrData::Dictionary(entries) = self.data(context) { Some(entries) } else { None }
    }

    /// The value under `key`, if this is a dictionary that has it.
    pub fn entry(self, context: &Context, key: &str) -> Option<Attribute> {
        let entries = (self != Self::EMPTY_DICTIONARY).then(|| self.as_dictionary(context))??;
        let index = entries.binary_search_by(|entry| entry.name.as_bytes(context).cmp(key.as_bytes())).ok()?;
        Some(entries[index].value)
    }
}

impl Context {
    /// A dictionary of these entries. A key that is empty or given twice is an error.
    pub fn dictionary(&self, entries: impl IntoIterator<Item = (impl IntoName, Attribute)>) -> Result<Attribute> {
        let entry = |(name, value): (_, _)| NamedAttribute { name: IntoName::into_name(name, self), value };
        self.checked_dictionary(&mut entries.into_iter().map(entry).collect::<Vec<_>>())
    }

    pub(crate) fn checked_dictionary(&self, entries: &mut [NamedAttribute]) -> Result<Attribute> {
        self.sort_entries(entries);
        if entries.first().is_some_and(|entry| entry.name.as_bytes(self).is_empty()) {
            bail!("an attribute's name cannot be empty");
        }
        if let Some(pair) = entries.windows(2).find(|pair| pair[0].name == pair[1].name) {
            bail!("duplicate key '{}' in a dictionary", pair[0].name.as_str(self));
        }
        Ok(self.sorted_dictionary(entries))
    }

    pub(crate) fn sort_entries(&self, entries: &mut [NamedAttribute]) {
        crate::sort::sort_by_key(entries, |entry| entry.name.as_bytes(self));
    }

    pub(crate) fn sorted_dictionary(&self, entries: &[NamedAttribute]) -> Attribute {
        let newest = entries.iter().map(|entry| entry.value.0).max().unwrap_or(Attribute::UNIT.0);
        let data = AttrData::Dictionary(Entries(SmallVec::from(entries)));
        Attribute(self.0.attributes.intern_under(
            newest,
            data,
            |_| hash_of(entries),
            |data| {
                if entries.iter().any(|entry| entry.name.as_bytes(self) == b"sym_name") {
                    self.0.has_symbol_dictionary.store(true, std::sync::atomic::Ordering::Relaxed);
                }
                self.with_summary(data)
            },
        ))
    }
}

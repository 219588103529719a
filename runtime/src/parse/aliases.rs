//! The aliases that a text defines. With locations, it has one for nearly each op.

use super::Parser;
use crate::context::{SMALL_TREE, hash_of_name};
use crate::limits::{MAX_ALIAS_EXPANSION, MAX_NESTING};
use crate::scoped_table::ScopedTable;
use crate::{Context, Item, Location, Result};

/// By their text, sigil included.
#[derive(Clone, Default)]
pub(super) struct Aliases<'a>(ScopedTable<(&'a [u8], Aliased)>);

#[derive(Clone, Copy)]
pub(super) enum Aliased {
    Item(Item),
    /// It becomes an attribute only where it is used as one.
    Location(Location),
}

impl Aliased {
    pub fn item(self, context: &Context) -> Item {
        match self {
            Self::Item(item) => item,
            Self::Location(location) => location.attribute(context).into(),
        }
    }

    pub fn location(self, context: &Context) -> Option<Location> {
        match self {
            Self::Item(Item::Attribute(attribute)) => attribute.as_location(context),
            Self::Item(Item::Type(_)) => None,
            Self::Location(location) => Some(location),
        }
    }
}

impl Aliases<'_> {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    #[inline]
    pub fn get(&self, name: &[u8]) -> Option<Aliased> {
        self.0.find(hash_of_name(name), |(other, _)| *other == name).map(|&(_, aliased)| aliased)
    }
}

impl Parser<'_> {
    pub(super) fn alias_definition(&mut self) -> Result {
        let (start, sigil) = (self.at, self.peek());
        let name = self.prefixed(sigil, "the name of an alias")?;
        let fail = |parser: &Self, problem: &str| {
            Err(parser.error_at(start, format!("the alias '{}' {problem}", name.escape_ascii())))
        };
        if name.contains(&b'.') {
            return fail(self, "cannot have a '.' in its name; those are for dialects");
        } else if self.aliases.get(name).is_some() {
            return fail(self, "is defined twice");
        }
        self.expect("=")?;
        let aliased = match sigil {
            b'!' => Aliased::Item(self.ty()?.into()),
            _ if self.eat("loc") => Aliased::Location(self.enclosed("(", ")", Self::lazy_location)?),
            _ => Aliased::Item(self.attribute()?.into()),
        };
        let tree = match aliased {
            Aliased::Item(item) => Some(item),
            Aliased::Location(location) => location.tree(),
        };
        if let Some((item, summary)) = tree.map(|item| (item, item.summary(self.context))) {
            self.has_large_alias |= summary.size >= SMALL_TREE;
            if self.context.explodes([item], |it| it.size) {
                let limit = format!("the limit of {MAX_ALIAS_EXPANSION} types and attributes");
                return fail(self, &format!("expands to more than {limit}"));
            } else if u32::from(summary.depth) > MAX_NESTING {
                return fail(self, &format!("is nested deeper than the limit of {MAX_NESTING} levels"));
            }
        }
        self.aliases.0.push(hash_of_name(name), (name, aliased));
        Ok(())
    }
}

//! Types and attributes of dialects that the program does not have.

use crate::context::Summary;
use crate::{Item, Name};

/// The text of a type or attribute of an unknown dialect.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Opaque {
    /// The dialect's name.
    pub dialect: Name,
    /// The text after the dialect's name, with the aliases cut out.
    pub body: Box<[u8]>,
    /// The aliases that the text uses, in order. Kept apart so that their definitions are printed too.
    pub aliases: Box<[AliasUse]>,
}

/// An alias used inside the text of an [`Opaque`], or an attribute there that refers to something outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AliasUse {
    /// Where in the body it stood.
    pub offset: usize,
    /// What it was called; `None` for a `distinct` or `dense_resource` attribute that stood in place.
    pub name: Option<Name>,
    /// What it stands for.
    pub item: Item,
}

impl AliasUse {
    /// Cuts `body` at `aliases`: each stretch of text, with the item that follows it.
    pub(crate) fn split<'a>(aliases: &[Self], body: &'a [u8]) -> impl Iterator<Item = (&'a [u8], Option<Item>)> {
        let ends = aliases.iter().map(|alias| (alias.offset, Some(alias.item))).chain([(body.len(), None)]);
        ends.scan(0, move |start, (end, item)| Some((&body[std::mem::replace(start, end)..end], item)))
    }
}

impl Opaque {
    /// Its children print as aliases, so they add nothing to its size.
    pub(crate) fn adjust(&self, summary: Summary, own_size: u32) -> Summary {
        Summary { size: own_size, has_alias: !self.aliases.is_empty(), ..summary }
    }
}

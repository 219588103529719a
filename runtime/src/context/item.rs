//! Types and attributes seen as one tree, since each can hold the other.

use crate::{Attribute, Context, Type};

/// A type or an attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    /// A type.
    Type(Type),
    /// An attribute.
    Attribute(Attribute),
}

impl Item {
    /// Calls `visit` on each type and attribute directly inside this one, in the order of the text.
    pub fn for_each_child(self, context: &Context, visit: &mut dyn FnMut(Item)) {
        match self {
            Self::Type(ty) => ty.data(context).for_each_child(visit),
            Self::Attribute(attribute) => attribute.data(context).for_each_child(visit),
        }
    }

    #[inline]
    pub(crate) fn summary(self, context: &Context) -> Summary {
        match self {
            Self::Type(ty) => context.0.types.get(ty.0).summary,
            Self::Attribute(attribute) => context.0.attributes.get(attribute.0).summary,
        }
    }
}

impl From<Type> for Item {
    fn from(ty: Type) -> Self {
        Self::Type(ty)
    }
}

impl From<Attribute> for Item {
    fn from(attribute: Attribute) -> Self {
        Self::Attribute(attribute)
    }
}

/// What is known of a whole tree without walking it.
#[derive(Clone, Copy)]
pub(crate) struct Summary {
    /// How many nodes its text spells out; saturates.
    pub size: u32,
    /// The same with no aliases, not even in the text of unknown dialects.
    pub full_size: u32,
    pub depth: u16,
    /// Whether any node may print as an alias.
    pub has_alias: bool,
    /// Whether the text of any node depends on what was printed before it.
    pub is_stateful: bool,
}

impl Summary {
    pub fn leaf(size: u32) -> Self {
        Self { size, full_size: size, depth: 1, has_alias: false, is_stateful: false }
    }

    pub fn add_child(&mut self, child: Summary) {
        self.size = self.size.saturating_add(child.size);
        self.full_size = self.full_size.saturating_add(child.full_size);
        self.depth = self.depth.max(child.depth.saturating_add(1));
        self.has_alias |= child.has_alias;
        self.is_stateful |= child.is_stateful;
    }
}

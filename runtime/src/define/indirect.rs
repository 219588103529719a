//! What a definition cannot hold directly: another definition, and values that only a context can make.

use std::fmt;
use std::sync::OnceLock;

use super::Param;
use crate::{Attribute, Context, Result, Type};

/// Refers to a definition, which can be the one that holds the reference.
pub enum DefRef<T: 'static> {
    /// One that is linked into the program.
    Linked(fn() -> &'static T),
    /// One that is built at run time. The cell must be set before the definition that holds it is used.
    Loaded(&'static OnceLock<&'static T>),
}

impl<T> DefRef<T> {
    /// Refers to a definition that exists already. Like the definitions of a loaded dialect, this is never freed.
    pub fn to(def: &'static T) -> Self {
        Self::Loaded(Box::leak(Box::new(OnceLock::from(def))))
    }

    /// The definition.
    #[inline]
    pub fn get(self) -> &'static T {
        match self {
            Self::Linked(def) => def(),
            Self::Loaded(cell) => cell.get().expect("a definition is used only after all that it refers to are built"),
        }
    }
}

impl<T> Clone for DefRef<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for DefRef<T> {}

impl<T> fmt::Debug for DefRef<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("DefRef")
    }
}

/// Makes a default, or the one type or attribute that a rule accepts.
pub enum Supply<T> {
    /// A function that cannot fail.
    Sure(fn(&Context) -> T),
    /// A function that can.
    Checked(fn(&Context) -> Result<T>),
    /// A closure, for a definition that is built at run time.
    Loaded(&'static Recipe),
}

/// A closure that runs once for each context, so it can afford to read text.
pub struct Recipe(pub(crate) Box<MakeParam>);

type MakeParam = dyn Fn(&Context) -> Result<Param> + Send + Sync;

/// What a [`Supply`] can make.
pub trait Supplied: Sized {
    #[doc(hidden)]
    fn from_param(param: Param) -> Option<Self>;
}

impl Supplied for Param {
    fn from_param(param: Param) -> Option<Self> {
        Some(param)
    }
}

impl Supplied for Type {
    fn from_param(param: Param) -> Option<Self> {
        param.as_type()
    }
}

impl Supplied for Attribute {
    fn from_param(param: Param) -> Option<Self> {
        param.as_attribute()
    }
}

impl<T: Supplied> Supply<T> {
    /// Supplies what `make` gives. Like the definitions of a loaded dialect, this is never freed.
    pub fn once(make: impl Fn(&Context) -> Result<Param> + Send + Sync + 'static) -> Self {
        Self::Loaded(Box::leak(Box::new(Recipe(Box::new(make)))))
    }

    /// The value.
    pub fn get(self, context: &Context) -> Result<T> {
        match self {
            Self::Sure(make) => Ok(make(context)),
            Self::Checked(make) => make(context),
            Self::Loaded(recipe) => T::from_param(context.follow(recipe)?)
                .ok_or_else(|| crate::Diagnostic::new("a definition supplies a value of the wrong kind")),
        }
    }
}

impl<T> Clone for Supply<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Supply<T> {}

//! Interfaces, and attaching them and traits to definitions of other crates.

use std::any::Any;

use super::{Instance, OpDef, ParametricDef, TraitDef};
use crate::{AttrData, Attribute, Context, Type, TypeData};

/// One implementation of an interface, as `#[interface]` describes it.
pub struct InterfaceDef {
    /// The interface's name.
    pub name: &'static str,
    /// The methods. Its Rust type tells which interface it is.
    table: Box<dyn Any + Send + Sync>,
}

impl InterfaceDef {
    #[doc(hidden)]
    pub fn new(name: &'static str, table: impl Any + Send + Sync) -> Self {
        Self { name, table: Box::new(table) }
    }

    pub(crate) fn find<Table: Any + Copy>(all: &[Self]) -> Option<Table> {
        all.iter().find_map(|interface| interface.table.downcast_ref().copied())
    }
}

/// What an [`Attachment`] is for.
pub enum Target {
    /// An op that the program defines.
    Op(fn() -> &'static OpDef),
    /// The op of this full name, defined or not.
    OpNamed(&'static str),
    /// A type or attribute that the program defines.
    Parametric(fn() -> &'static ParametricDef),
}

/// Traits and interfaces added to a definition from outside; see [`attach!`](crate::attach).
pub struct Attachment {
    /// What they are added to.
    pub target: Target,
    /// The traits.
    pub traits: &'static [TraitDef],
    /// The interfaces.
    pub interfaces: &'static [fn() -> InterfaceDef],
}

inventory::collect!(Attachment);

/// The table of an interface on types or attributes: it views the Rust value as the trait.
type Upcast<Interface> = for<'a> fn(&'a dyn Any) -> Option<&'a Interface>;

impl Instance {
    fn interface<Interface: ?Sized + 'static>(&self, context: &Context) -> Option<&Interface> {
        let dialect = context.loaded(self.def().dialect).ok()?;
        let linked = dialect.parametric(self.def().sort, self.def().mnemonic)?;
        InterfaceDef::find::<Upcast<Interface>>(linked.interfaces())?(self.view(context)?)
    }
}

impl Type {
    /// The type as the interface `I`, if it implements it: `ty.interface::<dyn Sized>(context)`.
    pub fn interface<I: ?Sized + 'static>(self, context: &Context) -> Option<&I> {
        self.instance(context)?.interface(context)
    }

    /// The definition and parameters of a type of a known dialect.
    pub fn instance(self, context: &Context) -> Option<&Instance> {
        if let TypeData::Dialect(instance) = self.data(context) { Some(instance) } else { None }
    }
}

impl Attribute {
    /// The attribute as the interface `I`, if it implements it: `attribute.interface::<dyn Strategy>(context)`.
    pub fn interface<I: ?Sized + 'static>(self, context: &Context) -> Option<&I> {
        self.instance(context)?.interface(context)
    }

    /// The definition and parameters of an attribute of a known dialect.
    pub fn instance(self, context: &Context) -> Option<&Instance> {
        if let AttrData::Dialect(instance) = self.data(context) { Some(instance) } else { None }
    }
}

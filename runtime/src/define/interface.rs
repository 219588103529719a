//! Interfaces, and attaching them and traits to definitions of other crates.

use std::any::{Any, TypeId};
use std::sync::LazyLock;

use super::{Instance, OpDef, Parametric, ParametricDef, TraitDef};
use crate::{AttrData, Attribute, Context, Type, TypeData};

/// One implementation of an interface. For an interface `Cost` of ops, `AnyCost::implemented_by::<T>` makes one.
pub struct InterfaceDef {
    /// The interface's name.
    pub name: &'static str,
    /// The methods. Its Rust type tells which interface it is.
    table: Box<dyn Any + Send + Sync>,
    /// That of the table, which takes a call to ask for.
    id: TypeId,
}

impl InterfaceDef {
    #[doc(hidden)]
    pub fn new(name: &'static str, table: impl Any + Send + Sync) -> Self {
        Self { name, id: table.type_id(), table: Box::new(table) }
    }

    pub(crate) fn find<Table: Any + Copy>(all: &[Self]) -> Option<Table> {
        all.iter().find(|interface| interface.id == TypeId::of::<Table>())?.table.downcast_ref().copied()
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
    /// A family of builtin types; the function gives the Rust value of one that belongs to it.
    Builtin(ViewOfType),
}

type ViewOfType = fn(&Context, Type) -> Option<&dyn Any>;

/// A Rust type that `attach!(ty = ..)` can name.
#[diagnostic::on_unimplemented(message = "`{Self}` is neither a builtin type nor a struct that derives `Type`")]
pub trait TypeTarget {
    /// What it stands for.
    const TARGET: Target;
}

impl<T: Parametric> TypeTarget for T {
    const TARGET: Target = Target::Parametric(T::def);
}

macro_rules! builtin_targets {
    ($($name:ident)*) => {$(
        impl TypeTarget for crate::$name {
            const TARGET: Target = Target::Builtin(|context, ty| Some(ty.get::<Self>(context)?));
        }
    )*};
}

builtin_targets!(IntegerType FloatKind ComplexType TupleType FunctionType VectorType TensorType MemRefType);

/// The interfaces that are attached to builtin types.
static OF_BUILTIN_TYPES: LazyLock<Vec<(ViewOfType, Vec<InterfaceDef>)>> = LazyLock::new(|| {
    let describe = |attachment: &Attachment| match attachment.target {
        Target::Builtin(view) => Some((view, attachment.interfaces.iter().map(|describe| describe()).collect())),
        _ => None,
    };
    inventory::iter::<Attachment>().filter_map(describe).collect()
});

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
        let linked = dialect.linked(self.def())?;
        InterfaceDef::find::<Upcast<Interface>>(linked.interfaces())?(self.view(context)?)
    }
}

impl Type {
    /// The type as the interface `I`, if it implements it: `ty.interface::<dyn Sized>(context)`.
    pub fn interface<I: ?Sized + 'static>(self, context: &Context) -> Option<&I> {
        if let Some(instance) = self.instance(context) {
            return instance.interface(context);
        }
        OF_BUILTIN_TYPES.iter().find_map(|(view, all)| InterfaceDef::find::<Upcast<I>>(all)?(view(context, self)?))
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

//! Attributes: the handle, and what stands behind it.

mod builders;
mod bytes;
mod dense;
mod dictionary;
mod integer;
mod location;
mod name;
mod plain;
mod resource;
mod scalar;

use std::num::NonZeroU32;
use std::sync::atomic::Ordering;

pub(crate) use builders::AttributeBuilders;
pub use builders::IfRegistered;
pub use bytes::Bytes;
pub use dense::{DenseArray, DenseElements, DenseStrings, SparseElements};
pub use dictionary::{Entries, NamedAttribute};
pub use integer::Int;
pub use location::{FileRange, Location, LocationData, RangeForm};
pub use name::{IntoName, Name, Text};
pub use plain::Plain;
pub(crate) use resource::Resource;
pub use resource::{Blob, FileResource, ResourceHandle, ResourceValue};
pub use scalar::{Scalar, ScalarKind};

use crate::constraint::{AttrKind, IntoAttribute};
use crate::context::{Summary, hash_of, serial_hash};
use crate::diagnostic::or_panic;
use crate::{AffineMap, Context, DYNAMIC, Float, Instance, IntegerSet, Item, Opaque, Result, Type, bail};

/// A constant, interned in a [`Context`]: equal attributes have equal handles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attribute(pub(crate) NonZeroU32);

/// What an [`Attribute`] is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum AttrData {
    /// `unit`.
    Unit,
    /// `7 : i32`, and `true` and `false`. A signless integer is held as a signed one, so `true` is -1.
    Integer(Type, Int),
    /// `1.5 : f32`.
    Float(Float),
    /// `"text"`, with a type if it was given one.
    String(Text, Option<Type>),
    /// A type used as a constant.
    Type(Type),
    /// `[1, "two"]`.
    Array(Box<[Attribute]>),
    /// `{a = 1}`, sorted by name.
    Dictionary(Entries),
    /// `@root::@nested`.
    SymbolRef(SymbolRef),
    /// `affine_map<..>`.
    AffineMap(Box<AffineMap>),
    /// `affine_set<..>`.
    IntegerSet(Box<IntegerSet>),
    /// `strided<[4, 1], offset: 2>`.
    Strided(Box<StridedLayout>),
    /// `array<i64: 1, 2>`.
    DenseArray(Box<DenseArray>),
    /// `dense<[1, 2]> : tensor<2xi32>`.
    Dense(Box<DenseElements>),
    /// `dense<["a", "b"]> : tensor<2x!my.string>`.
    DenseStrings(Box<DenseStrings>),
    /// `sparse<[[0]], [1]> : tensor<9xi32>`.
    Sparse(SparseElements),
    /// `dense_resource<key> : tensor<2xi32>`.
    Resource(Type, ResourceHandle),
    /// `distinct[0]<..>`: an identity, and the attribute it refers to.
    Distinct(u64, Attribute),
    /// `loc(..)`.
    Location(LocationData),
    /// An attribute of a known dialect.
    Dialect(Box<Instance>),
    /// An attribute of an unknown dialect, with a type if it was given one.
    Opaque(Box<Opaque>, Option<Type>),
}

/// A reference to a symbol, through the symbol tables that hold it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SymbolRef {
    /// The outermost name.
    pub root: Name,
    /// The names inside it.
    pub nested: Box<[Name]>,
}

/// A memref layout given by strides. Each number can be [`DYNAMIC`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct StridedLayout {
    /// The distance between neighbours in each dimension, in elements.
    pub strides: Vec<i64>,
    /// The position of the first element.
    pub offset: i64,
}

impl StridedLayout {
    /// Whether no stride and no offset is left to run time.
    pub fn is_static(&self) -> bool {
        self.offset != DYNAMIC && !self.strides.contains(&DYNAMIC)
    }
}

impl Attribute {
    /// `unit`, in every context.
    pub const UNIT: Self = Self::with_id(1);
    /// `false`, in every context.
    pub const FALSE: Self = Self::with_id(2);
    /// `true`, in every context.
    pub const TRUE: Self = Self::with_id(3);
    /// `{}`, in every context.
    pub const EMPTY_DICTIONARY: Self = Self::with_id(4);
    pub(crate) const UNKNOWN_LOCATION: Self = Self::with_id(5);

    const fn with_id(id: u32) -> Self {
        Self(NonZeroU32::new(id).unwrap())
    }

    /// What the attribute is.
    #[inline]
    pub fn data(self, context: &Context) -> &AttrData {
        &context.0.attributes.get(self.0).value
    }

    /// The attribute as a Rust value, if it is of kind `K`: `attribute.get::<i64>(context)`.
    pub fn get<K: AttrKind + ?Sized>(self, context: &Context) -> Option<K::Value<'_>> {
        K::RULE.accepts(context, self).then(|| K::read(context, self)).flatten()
    }

    /// The value of an integer attribute of any type.
    pub fn as_int(self, context: &Context) -> Option<&Int> {
        if let AttrData::Integer(_, value) = self.data(context) { Some(value) } else { None }
    }

    /// The value of an integer attribute of any type, if it fits.
    pub fn as_i64(self, context: &Context) -> Option<i64> {
        self.as_int(context)?.to_i64()
    }

    /// The value of a float attribute of any type.
    pub fn as_float(self, context: &Context) -> Option<Float> {
        if let AttrData::Float(value) = self.data(context) { Some(*value) } else { None }
    }

    /// The elements of an array attribute.
    pub fn as_array(self, context: &Context) -> Option<&[Attribute]> {
        if let AttrData::Array(elements) = self.data(context) { Some(elements) } else { None }
    }

    /// The type of an attribute that has one: a number, a string, or elements.
    pub fn ty(self, context: &Context) -> Option<Type> {
        match self.data(context) {
            AttrData::String(_, ty) | AttrData::Opaque(_, ty) => Some(ty.unwrap_or(Type::NONE)),
            data => data.suffix_type(),
        }
    }
}

impl AttrData {
    /// The type that the attribute's text ends with.
    pub(crate) fn suffix_type(&self) -> Option<Type> {
        match self {
            Self::Integer(ty, _) | Self::Resource(ty, _) | Self::Sparse(SparseElements { ty, .. }) => Some(*ty),
            Self::Float(value) => Some(Type::float(value.kind())),
            Self::String(_, ty) | Self::Opaque(_, ty) => *ty,
            Self::Dense(dense) => Some(dense.ty()),
            Self::DenseStrings(strings) => Some(strings.ty),
            Self::Dialect(instance) => instance.self_type(),
            _ => None,
        }
    }

    pub(crate) fn for_each_child(&self, visit: &mut dyn FnMut(Item)) {
        match self {
            Self::Integer(..) | Self::Float(_) => return,
            Self::Dialect(instance) => return instance.for_each_child(visit),
            Self::Type(ty) => visit((*ty).into()),
            Self::Array(elements) => elements.iter().for_each(|&element| visit(element.into())),
            Self::Dictionary(entries) => entries.iter().for_each(|entry| visit(entry.value.into())),
            Self::Distinct(_, referenced) => visit((*referenced).into()),
            Self::Location(location) => location.for_each_child(visit),
            Self::Opaque(opaque, _) => opaque.aliases.iter().for_each(|alias| visit(alias.item)),
            _ => {}
        }
        self.suffix_type().into_iter().for_each(|ty| visit(ty.into()));
    }

    /// The alias that a builtin attribute prints as.
    pub(crate) fn builtin_alias(&self) -> Option<&'static str> {
        match self {
            Self::AffineMap(_) => Some("map"),
            Self::IntegerSet(_) => Some("set"),
            Self::Location(_) => Some("loc"),
            Self::Distinct(_, referenced) if *referenced != Attribute::UNIT => Some("distinct"),
            _ => None,
        }
    }

    pub(crate) fn table_hash(&self) -> u32 {
        match *self {
            Self::Location(LocationData::File(FileRange { file, start: (line, column), end, .. })) => {
                let extent = (end.0.wrapping_sub(line), end.1.wrapping_sub(column));
                serial_hash((file, column / 16, extent), line.wrapping_add(column % 16))
            }
            Self::Integer(ty, ref value) if let Some(small) = value.to_i64() => {
                serial_hash((ty, small >> 32), small as u32)
            }
            _ => hash_of(self),
        }
    }

    fn summarize(&self, context: &Context) -> Summary {
        let has_alias = matches!(self, Self::Dialect(instance) if instance.def().hooks.alias.is_some());
        let own_size = self.own_size(context);
        let mut summary = Summary {
            has_alias: has_alias || self.builtin_alias().is_some(),
            is_stateful: matches!(self, Self::Distinct(..) | Self::Resource(..)),
            ..Summary::leaf(own_size)
        };
        self.for_each_child(&mut |child| summary.add_child(child.summary(context)));
        match self {
            Self::Opaque(opaque, None) => opaque.adjust(summary, own_size),
            Self::Opaque(opaque, Some(ty)) => {
                let size = own_size.saturating_add(Item::from(*ty).summary(context).size);
                Summary { has_alias: true, ..opaque.adjust(summary, size) }
            }
            _ => summary,
        }
    }
}

impl Context {
    /// The attribute for a plain Rust value: `7i64`, `"text"`, a slice, a type, an enum, or a struct that derives
    /// `Attribute`.
    ///
    /// # Panics
    /// If the value is invalid. Use [`try_attr`](Self::try_attr) for values that come from input.
    #[track_caller]
    pub fn attr(&self, value: impl IntoAttribute) -> Attribute {
        or_panic(value.into_attribute(self))
    }

    /// The attribute for a plain Rust value, or why the value is invalid.
    pub fn try_attr(&self, value: impl IntoAttribute) -> Result<Attribute> {
        value.into_attribute(self)
    }

    /// An integer of type `ty`. A value that the type cannot hold is an error; a signless type holds the values of
    /// both its signed and its unsigned reading.
    pub fn integer(&self, ty: Type, value: impl Into<Int>) -> Result<Attribute> {
        let value = value.into();
        let Some(storage) = ty.integer_storage(self) else { bail!("'{}' is not an integer type", ty.display(self)) };
        let Some(fitted) = value.fit(storage) else { bail!("{value} does not fit the type '{}'", ty.display(self)) };
        Ok(self.intern_attribute(AttrData::Integer(ty, fitted)))
    }

    /// An integer of type `index`.
    pub fn index(&self, value: i64) -> Attribute {
        self.intern_attribute(AttrData::Integer(Type::INDEX, value.into()))
    }

    /// The float of type `ty` that is nearest to `value`.
    pub fn float(&self, ty: Type, value: f64) -> Result<Attribute> {
        let Some(&kind) = ty.get(self) else { bail!("'{}' is not a float type", ty.display(self)) };
        Ok(self.intern_attribute(AttrData::Float(Float::from_f64(kind, value))))
    }

    /// An array of attributes.
    pub fn array(&self, elements: impl IntoIterator<Item = Attribute>) -> Attribute {
        self.intern_attribute(AttrData::Array(elements.into_iter().collect()))
    }

    /// `@name`.
    pub fn symbol_ref(&self, name: impl IntoName) -> Attribute {
        self.intern_attribute(AttrData::SymbolRef(SymbolRef { root: name.into_name(self), nested: Box::default() }))
    }

    /// An attribute that refers to `referenced` and equals no other.
    pub fn distinct(&self, referenced: Attribute) -> Attribute {
        self.intern_attribute(AttrData::Distinct(self.0.distinct_count.fetch_add(1, Ordering::Relaxed), referenced))
    }

    pub(crate) fn intern_attribute(&self, data: AttrData) -> Attribute {
        // Weights nearly all differ in their first bytes, which spares hashing the rest.
        if let AttrData::Dense(dense) = &data
            && let Some(start) = dense.bytes.start_if_long()
        {
            let (digest, make) = (self.index(hash_of((dense.ty(), start)).into()), |data| self.with_summary(data));
            return Attribute(self.0.attributes.intern_under(digest.0, data, AttrData::table_hash, make));
        }
        self.intern_hashed(data.table_hash(), data)
    }

    /// `hash` is the [`table_hash`](AttrData::table_hash) of `data`.
    pub(crate) fn intern_hashed(&self, hash: u32, data: AttrData) -> Attribute {
        self.intern_attribute_by(hash, data, AttrData::eq, |data| data)
    }

    /// Interns by a borrowed key, so that a hit allocates nothing. One kind of attribute must always hash one way.
    #[inline]
    fn intern_attribute_by<K>(
        &self,
        hash: u32,
        key: K,
        matches: impl Fn(&K, &AttrData) -> bool,
        make: impl FnOnce(K) -> AttrData,
    ) -> Attribute {
        Attribute(self.0.attributes.intern(hash, key, matches, |key| self.with_summary(make(key))))
    }

    /// Takes note of an attribute that is new.
    #[inline]
    fn with_summary(&self, data: AttrData) -> (AttrData, Summary) {
        let summary = data.summarize(self);
        self.note_size(summary.size);
        // A location counts once `Location::attribute` hands it out.
        self.note_alias(summary.has_alias && !matches!(data, AttrData::Location(_)));
        (data, summary)
    }

    /// Interns the attributes that have constants, in the order that gives them those ids.
    pub(crate) fn intern_predefined_attributes(&self) {
        self.intern_attribute(AttrData::Unit);
        self.intern_attribute(AttrData::Integer(Type::I1, Int::from(0)));
        self.intern_attribute(AttrData::Integer(Type::I1, Int::from(-1)));
        self.sorted_dictionary(&[]);
        self.intern_attribute(AttrData::Location(LocationData::Unknown));
    }
}

//! The constraints that go in `Attr<..>`, and the plain Rust values that they read and write as.

use std::marker::PhantomData;

use super::{
    AllOf, AnyOf, AnyType, AttrRule, Implements, Index, Not, SIntN, TypeConstraint, TypeRule, UIntN, ValueInterface,
};
use crate::{
    AffineMap, AttrData, Attribute, Context, DenseArray, DenseElements, Float, FloatKind, IntegerSet, Location, Name,
    NamedAttribute, Result, ScalarKind, StridedLayout, SymbolRef, Type, bail,
};

/// A Rust type that stands for a rule on attributes.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a constraint on attributes",
    label = "expected a kind of attribute such as `i64`, `str`, `[i64]` or `ArrayOf<..>`",
    note = "a constraint on types goes in `Operand<..>` or `OpResult<..>`; to hold a type, write `Attr<TypeOf<..>>`"
)]
pub trait AttrConstraint {
    /// The rule.
    const RULE: AttrRule;

    /// Whether Rust reads its signless integers as unsigned.
    #[doc(hidden)]
    const IS_UNSIGNED: bool = false;
}

/// A tuple of attribute constraints.
pub trait AttrConstraints {
    /// Their rules.
    const RULES: &'static [AttrRule];
}

/// An attribute constraint whose attributes read and write as a Rust value.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a constraint on attributes",
    label = "expected a kind of attribute such as `i64`, `str`, `[i64]` or `ArrayOf<..>`",
    note = "a constraint on types goes in `Operand<..>` or `OpResult<..>`; to hold a type, write `Attr<TypeOf<..>>`"
)]
pub trait AttrKind: AttrConstraint {
    /// What accessors return and builders take.
    type Value<'a>;

    /// The value of an attribute that satisfies the rule.
    fn read(context: &Context, attribute: Attribute) -> Option<Self::Value<'_>>;

    /// The attribute for a value.
    fn write(context: &Context, value: Self::Value<'_>) -> Result<Attribute>;
}

/// A Rust value that makes an attribute; see [`Context::attr`].
pub trait IntoAttribute {
    /// Checks the value and interns it.
    fn into_attribute(self, context: &Context) -> Result<Attribute>;
}

/// Each entry gives a kind, its value and its rule, then how it reads and how it writes.
macro_rules! kinds {
    ($(
        [$($generics:tt)*] $kind:ty => $value:ty, $rule:expr, $(unsigned: $is_unsigned:expr,)?
            |$context:ident, $attribute:ident| $read:expr, |$input:pat_param| $write:expr;
    )*) => {$(
        impl<$($generics)*> AttrConstraint for $kind {
            const RULE: AttrRule = $rule;
            $(const IS_UNSIGNED: bool = $is_unsigned;)?
        }

        #[allow(unused_variables)]
        impl<$($generics)*> AttrKind for $kind {
            type Value<'a> = $value;

            #[inline]
            fn read($context: &Context, $attribute: Attribute) -> Option<Self::Value<'_>> {
                $read
            }

            fn write($context: &Context, $input: Self::Value<'_>) -> Result<Attribute> {
                $write
            }
        }
    )*};
}

/// The payload of one variant of an attribute.
macro_rules! variant {
    ($attribute:ident, $context:ident, $variant:ident) => {
        if let AttrData::$variant(payload) = $attribute.data($context) { Some(payload) } else { None }
    };
}

/// An integer of a signed type, read as the Rust integer `N`: `Signed<i32>` is `si32`.
pub struct Signed<N>(PhantomData<N>);
/// An integer of an unsigned type, read as the Rust integer `N`: `Unsigned<u8>` is `ui8`.
pub struct Unsigned<N>(PhantomData<N>);
/// An integer whose type satisfies `T`, read as an attribute.
pub struct IntegerOf<T>(PhantomData<T>);
/// A float whose type satisfies `T`, read as a [`Float`].
pub struct FloatOf<T>(PhantomData<T>);
/// An integer of type `index`, read as an `i64`.
pub struct IndexAttr;
/// The name of a symbol: a string that a format writes as `@name`.
pub struct SymbolName;
/// A reference to a symbol of the nearest symbol table, read as its name.
pub struct FlatSymbolRef;
/// A type that satisfies `T`.
pub struct TypeOf<T>(PhantomData<T>);
/// Any attribute whose own type satisfies `T`.
pub struct Typed<T>(PhantomData<T>);
/// Dense, sparse or resource elements whose type satisfies `T`.
pub struct ElementsOf<T>(PhantomData<T>);
/// An array whose elements are of the kind `K`, read as a `Vec`.
pub struct ArrayOf<K: ?Sized>(PhantomData<K>);
/// A dictionary, read as its sorted entries.
pub struct Dictionary;
/// The kind `K`, limited to integers from `MIN` to `MAX`. For an array, that holds of each element.
///
/// Signless integers compare as Rust reads them: as unsigned for `u8` to `u64`, unless `MIN` is negative.
pub struct Bounded<K: ?Sized, const MIN: i64, const MAX: i64 = { i64::MAX }>(PhantomData<K>);
/// The array kind `K`, limited to lengths from `MIN` to `MAX`.
pub struct Length<K: ?Sized, const MIN: usize, const MAX: usize = { usize::MAX }>(PhantomData<K>);
/// The kind `K`, limited by the constraint `C`.
pub struct Where<K: ?Sized, C>(PhantomData<C>, PhantomData<K>);
/// The kind `K`, read and written as a plain [`Attribute`](struct@Attribute).
pub struct Raw<K: ?Sized>(PhantomData<K>);

fn integer_of<T: TypeConstraint>(context: &Context, value: i128) -> Result<Attribute> {
    let Some(ty) = T::RULE.fixed(context) else { bail!("the integer's type is not fixed") };
    context.integer(ty, value)
}

fn low_bits(context: &Context, attribute: Attribute) -> Option<i128> {
    attribute.as_int(context)?.to_i128()
}

macro_rules! integer_kinds {
    ($($ty:ident $signed:ty, $unsigned:ty, $width:literal;)*) => {
        kinds! {$(
            [] $signed => $signed, AttrRule::Integer(&TypeRule::Exactly(Type::$ty)),
                |context, attribute| Some(attribute.as_i64(context)? as _), |value| context.integer(Type::$ty, value);
            [] $unsigned => $unsigned, AttrRule::Integer(&TypeRule::Exactly(Type::$ty)), unsigned: true,
                |context, attribute| Some(attribute.as_i64(context)? as _), |value| context.integer(Type::$ty, value);
            [] Signed<$signed> => $signed, AttrRule::Integer(&SIntN::<$width>::RULE),
                |context, attribute| Some(low_bits(context, attribute)? as _),
                |value| integer_of::<SIntN<$width>>(context, value.into());
            [] Unsigned<$unsigned> => $unsigned, AttrRule::Integer(&UIntN::<$width>::RULE),
                |context, attribute| Some(low_bits(context, attribute)? as _),
                |value| integer_of::<UIntN<$width>>(context, value.into());
        )*}
    };
}

integer_kinds!(I8 i8, u8, 8; I16 i16, u16, 16; I32 i32, u32, 32; I64 i64, u64, 64;);

fn dense_array(context: &Context, element: Type, bytes: &[u8]) -> Result<Attribute> {
    let kind: ScalarKind = DenseArray::kind_of(context, element)?;
    DenseArray { element, kind, bytes: bytes.into() }.into_attribute(context)
}

macro_rules! slice_kinds {
    ($($element:ty: $ty:ident)*) => {
        kinds! {$(
            [] [$element] => &'a [$element], AttrRule::DenseArray(Type::$ty),
                |context, attribute| {
                    bytemuck::checked::try_cast_slice(&variant!(attribute, context, DenseArray)?.bytes).ok()
                },
                |values| dense_array(context, Type::$ty, bytemuck::cast_slice(values));
        )*}
    };
}

slice_kinds!(bool: I1 i8: I8 i16: I16 i32: I32 i64: I64 f32: F32 f64: F64);

kinds! {
    [] Attribute => Attribute, AttrRule::Any, |context, attribute| Some(attribute), |value| Ok(value);
    [] () => (), AttrRule::Unit, |context, attribute| Some(()), |()| Ok(Attribute::UNIT);
    [] bool => bool, AttrRule::Integer(&TypeRule::Exactly(Type::I1)),
        |context, attribute| Some(attribute == Attribute::TRUE),
        |value| Ok(if value { Attribute::TRUE } else { Attribute::FALSE });
    [] f32 => f32, AttrRule::Float(&TypeRule::Exactly(Type::F32)),
        |context, attribute| Some(f32::from_bits(attribute.as_float(context)?.bits() as u32)),
        |value| Float::from_bits(FloatKind::F32, value.to_bits().into()).into_attribute(context);
    [] f64 => f64, AttrRule::Float(&TypeRule::Exactly(Type::F64)),
        |context, attribute| Some(f64::from_bits(attribute.as_float(context)?.bits() as u64)),
        |value| Float::from_bits(FloatKind::F64, value.to_bits().into()).into_attribute(context);
    [] IndexAttr => i64, AttrRule::Integer(&Index::RULE),
        |context, attribute| attribute.as_i64(context), |value| Ok(context.index(value));
    [T: TypeConstraint] IntegerOf<T> => Attribute, AttrRule::Integer(&T::RULE),
        |context, attribute| Some(attribute), |value| Ok(value);
    [T: TypeConstraint] FloatOf<T> => Float, AttrRule::Float(&T::RULE),
        |context, attribute| attribute.as_float(context), |value| value.into_attribute(context);
    [] str => &'a str, AttrRule::String,
        |context, attribute| Some(attribute.as_name(context)?.as_str(context)), |value| Ok(context.name(value).attribute());
    [] String => &'a str, AttrRule::String,
        |context, attribute| str::read(context, attribute), |value| str::write(context, value);
    [] SymbolName => &'a str, AttrRule::SymbolName,
        |context, attribute| str::read(context, attribute), |value| str::write(context, value);
    [] FlatSymbolRef => &'a str, AttrRule::SymbolRef { is_flat: true },
        |context, attribute| Some(SymbolRef::read(context, attribute)?.root.as_str(context)),
        |value| Ok(context.symbol_ref(value));
    [] SymbolRef => &'a SymbolRef, AttrRule::SymbolRef { is_flat: false },
        |context, attribute| variant!(attribute, context, SymbolRef), |value| value.clone().into_attribute(context);
    [T: TypeConstraint] TypeOf<T> => Type, AttrRule::Type(&T::RULE),
        |context, attribute| variant!(attribute, context, Type).copied(),
        |value| Ok(context.intern_attribute(AttrData::Type(value)));
    [] Type => Type, TypeOf::<AnyType>::RULE,
        |context, attribute| TypeOf::<AnyType>::read(context, attribute), |value| TypeOf::<AnyType>::write(context, value);
    [T: TypeConstraint] Typed<T> => Attribute, AttrRule::Typed(&T::RULE),
        |context, attribute| Some(attribute), |value| Ok(value);
    [T: TypeConstraint] ElementsOf<T> => Attribute, AttrRule::Elements(&T::RULE),
        |context, attribute| Some(attribute), |value| Ok(value);
    [] DenseElements => &'a DenseElements,
        AttrRule::AllOf(&[AttrRule::Elements(&TypeRule::Any), AttrRule::Predicate {
            name: "DenseElements",
            summary: "written as `dense<..>` numbers",
            test: |context, attribute| DenseElements::read(context, attribute).is_some(),
        }]),
        |context, attribute| variant!(attribute, context, Dense).map(|it| &**it),
        |value| value.clone().into_attribute(context);
    [] Dictionary => &'a [NamedAttribute], AttrRule::Dictionary,
        |context, attribute| attribute.as_dictionary(context), |value| context.checked_dictionary(&mut value.to_vec());
    [] AffineMap => &'a AffineMap, AttrRule::AffineMap,
        |context, attribute| variant!(attribute, context, AffineMap).map(|it| &**it),
        |value| value.clone().into_attribute(context);
    [] IntegerSet => &'a IntegerSet, AttrRule::IntegerSet,
        |context, attribute| variant!(attribute, context, IntegerSet).map(|it| &**it),
        |value| value.clone().into_attribute(context);
    [] Location => Location, AttrRule::Location,
        |context, attribute| attribute.as_location(context), |value| Ok(value.attribute(context));
    [K: AttrKind + ?Sized] ArrayOf<K> => Vec<K::Value<'a>>, AttrRule::Array(&K::RULE), unsigned: K::IS_UNSIGNED,
        |context, attribute| attribute.as_array(context)?.iter().map(|&element| K::read(context, element)).collect(),
        |values| Ok(context.array(values.into_iter().map(|value| K::write(context, value)).collect::<Result<Vec<_>>>()?));
    [K: AttrKind + ?Sized, const MIN: i64, const MAX: i64] Bounded<K, MIN, MAX> => K::Value<'a>,
        AttrRule::AllOf(&[
            K::RULE,
            if K::IS_UNSIGNED && MIN >= 0 { AttrRule::UnsignedBounds(MIN, MAX) } else { AttrRule::Bounds(MIN, MAX) },
        ]),
        unsigned: K::IS_UNSIGNED,
        |context, attribute| K::read(context, attribute), |value| K::write(context, value);
    [K: AttrKind + ?Sized, const MIN: usize, const MAX: usize] Length<K, MIN, MAX> => K::Value<'a>,
        AttrRule::AllOf(&[K::RULE, AttrRule::Length(MIN, MAX)]), unsigned: K::IS_UNSIGNED,
        |context, attribute| K::read(context, attribute), |value| K::write(context, value);
    [K: AttrKind + ?Sized, C: AttrConstraint] Where<K, C> => K::Value<'a>, AttrRule::AllOf(&[K::RULE, C::RULE]),
        unsigned: K::IS_UNSIGNED,
        |context, attribute| K::read(context, attribute), |value| K::write(context, value);
    [K: AttrConstraint + ?Sized] Raw<K> => Attribute, K::RULE, unsigned: K::IS_UNSIGNED,
        |context, attribute| Some(attribute), |value| Ok(value);
    [C: AttrConstraints] AnyOf<C> => Attribute, AttrRule::AnyOf(C::RULES),
        |context, attribute| Some(attribute), |value| Ok(value);
    [C: AttrConstraints] AllOf<C> => Attribute, AttrRule::AllOf(C::RULES),
        |context, attribute| Some(attribute), |value| Ok(value);
    [C: AttrConstraint + ?Sized] Not<C> => Attribute, AttrRule::Not(&C::RULE),
        |context, attribute| Some(attribute), |value| Ok(value);
    [I: ValueInterface + ?Sized] Implements<I> => Attribute,
        AttrRule::Predicate {
            name: I::NAME,
            summary: I::SUMMARY,
            test: |context, attribute| attribute.interface::<I>(context).is_some(),
        },
        |context, attribute| Some(attribute), |value| Ok(value);
}

macro_rules! into_attribute {
    ($($value:ty),* => |$input:ident, $context:ident| $body:expr) => {$(
        impl IntoAttribute for $value {
            fn into_attribute(self, $context: &Context) -> Result<Attribute> {
                let $input = self;
                $body
            }
        }
    )*};
}

into_attribute!(Attribute, (), bool, i8, i16, i32, i64, u8, u16, u32, u64, f32, f64, Type, Location
    => |value, context| Self::write(context, value));
into_attribute!(&str, String => |value, context| Ok(context.name(value).attribute()));
into_attribute!(Name => |name, _context| Ok(name.attribute()));
into_attribute!(Float => |value, context| Ok(context.intern_attribute(AttrData::Float(value))));
into_attribute!(SymbolRef => |value, context| Ok(context.intern_attribute(AttrData::SymbolRef(value))));
into_attribute!(AffineMap => |value, context| Ok(context.intern_attribute(AttrData::AffineMap(value.into()))));
into_attribute!(IntegerSet => |value, context| Ok(context.intern_attribute(AttrData::IntegerSet(value.into()))));
into_attribute!(StridedLayout => |value, context| Ok(context.intern_attribute(AttrData::Strided(value.into()))));
into_attribute!(DenseArray => |value, context| Ok(context.intern_attribute(AttrData::DenseArray(value.into()))));
into_attribute!(DenseElements => |value, context| Ok(context.intern_attribute(AttrData::Dense(value.into()))));

/// A slice of numbers makes a dense array.
impl<'a, N> IntoAttribute for &'a [N]
where
    [N]: AttrKind<Value<'a> = &'a [N]>,
{
    fn into_attribute(self, context: &Context) -> Result<Attribute> {
        <[N]>::write(context, self)
    }
}

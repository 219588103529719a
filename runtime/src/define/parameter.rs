//! The parameters of types and attributes: Rust values, and the plain data that the engine sees.

use super::EnumDef;
use crate::constraint::{AttrRule, IntoAttribute, TypeRule};
use crate::{AffineMap, Attribute, Context, Float, FloatKind, Int, Item, Result, Type};

/// The value of one parameter.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Param {
    /// An optional parameter that is left out.
    Absent,
    /// An integer, a `bool` or the number of an enum case.
    Int(Int),
    /// A float.
    Float(Float),
    /// A type.
    Type(Type),
    /// An attribute; a string is one too.
    Attribute(Attribute),
    /// A list.
    List(Box<[Param]>),
}

impl Param {
    pub(crate) fn for_each_item(&self, visit: &mut dyn FnMut(Item)) {
        match self {
            Self::Type(ty) => visit((*ty).into()),
            Self::Attribute(attribute) => visit((*attribute).into()),
            Self::List(elements) => elements.iter().for_each(|element| element.for_each_item(visit)),
            Self::Absent | Self::Int(_) | Self::Float(_) => {}
        }
    }

    /// About how much it holds, apart from types and attributes.
    pub(crate) fn byte_len(&self) -> usize {
        match self {
            Self::Int(value) => value.byte_len(),
            Self::List(elements) => elements.iter().map(|element| 1 + element.byte_len()).sum(),
            _ => 0,
        }
    }

    /// The value of an integer that fits.
    pub fn as_i64(&self) -> Option<i64> {
        if let Self::Int(value) = self { value.to_i64() } else { None }
    }

    /// The attribute, if it is one.
    pub fn as_attribute(&self) -> Option<Attribute> {
        if let Self::Attribute(attribute) = self { Some(*attribute) } else { None }
    }

    /// The type, if it is one.
    pub fn as_type(&self) -> Option<Type> {
        if let Self::Type(ty) = self { Some(*ty) } else { None }
    }
}

/// What a parameter holds, which decides its syntax.
#[derive(Clone, Copy)]
pub enum ParamKind {
    /// `true` or `false`.
    Bool,
    /// An integer in this range.
    Int(i128, i128),
    /// A float.
    Float(FloatKind),
    /// A keyword of an enum, or several flags.
    Enum(&'static EnumDef),
    /// A type.
    Type(&'static TypeRule),
    /// An attribute.
    Attribute(&'static AttrRule),
    /// A parameter that can be left out.
    Optional(&'static ParamKind),
    /// Parameters separated by commas.
    List(&'static ParamKind),
}

impl ParamKind {
    /// Whether a reader could take the text of `other` for that of this kind.
    pub(crate) fn might_start_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Optional(inner), other) | (other, Self::Optional(inner)) => inner.might_start_like(other),
            (Self::Int(..) | Self::Float(_), Self::Int(..) | Self::Float(_)) => true,
            (Self::Attribute(_), _)
            | (_, Self::Attribute(_))
            | (Self::Enum(_), Self::Bool | Self::Type(_))
            | (Self::Bool | Self::Type(_), Self::Enum(_)) => true,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}

/// A Rust type that can be a field of a type or attribute.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be a field of a type or attribute",
    label = "not a parameter",
    note = "use an integer, float, `bool`, `String`, `Type`, `Attribute`, `AffineMap`, something that derives `Type` \
            or `Attribute`, or an `Option` or `Vec` of those"
)]
pub trait Parameter: Sized {
    /// What it holds.
    const KIND: ParamKind;

    /// The value as plain data.
    fn to_param(&self, context: &Context) -> Result<Param>;

    /// The value back from data of its kind.
    fn from_param(context: &Context, param: &Param) -> Option<Self>;

    /// As [`from_param`](Self::from_param), for data that is already checked.
    #[doc(hidden)]
    fn from_checked(context: &Context, param: &Param) -> Self {
        Self::from_param(context, param).expect("parameters are checked against their kinds")
    }
}

macro_rules! parameters {
    ($($ty:ty: $kind:expr, |$value:ident, $context:ident| $to:expr, |$param:ident| $from:expr;)*) => {$(
        #[allow(unused_variables)]
        impl Parameter for $ty {
            const KIND: ParamKind = $kind;

            fn to_param(&self, $context: &Context) -> Result<Param> {
                let $value = self;
                Ok($to)
            }

            fn from_param($context: &Context, $param: &Param) -> Option<Self> {
                $from
            }
        }
    )*};
}

macro_rules! integer_parameters {
    ($($ty:ty)*) => {
        parameters! {$(
            $ty: ParamKind::Int(<$ty>::MIN as i128, <$ty>::MAX as i128),
                |value, context| Param::Int((*value).into()),
                |param| if let Param::Int(value) = param { value.to_i128()?.try_into().ok() } else { None };
        )*}
    };
}

integer_parameters!(i8 i16 i32 i64 u8 u16 u32 u64 usize);

parameters! {
    bool: ParamKind::Bool, |value, context| Param::Int(u8::from(*value).into()), |param| Some(param.as_i64()? != 0);
    f32: ParamKind::Float(FloatKind::F32),
        |value, context| Param::Float(Float::from_bits(FloatKind::F32, value.to_bits().into())),
        |param| if let Param::Float(value) = param { Some(f32::from_bits(value.bits() as u32)) } else { None };
    f64: ParamKind::Float(FloatKind::F64),
        |value, context| Param::Float(Float::from_bits(FloatKind::F64, value.to_bits().into())),
        |param| if let Param::Float(value) = param { Some(f64::from_bits(value.bits() as u64)) } else { None };
    Type: ParamKind::Type(&TypeRule::Any), |value, context| Param::Type(*value), |param| param.as_type();
    Attribute: ParamKind::Attribute(&AttrRule::Any),
        |value, context| Param::Attribute(*value), |param| param.as_attribute();
    String: ParamKind::Attribute(&AttrRule::String),
        |value, context| Param::Attribute(context.name(value).attribute()),
        |param| param.as_attribute()?.get::<str>(context).map(String::from);
    AffineMap: ParamKind::Attribute(&AttrRule::AffineMap),
        |value, context| Param::Attribute(value.clone().into_attribute(context)?),
        |param| param.as_attribute()?.get::<AffineMap>(context).cloned();
}

impl<P: Parameter> Parameter for Option<P> {
    const KIND: ParamKind = ParamKind::Optional(&P::KIND);

    fn to_param(&self, context: &Context) -> Result<Param> {
        self.as_ref().map_or(Ok(Param::Absent), |value| value.to_param(context))
    }

    fn from_param(context: &Context, param: &Param) -> Option<Self> {
        if *param == Param::Absent { Some(None) } else { P::from_param(context, param).map(Some) }
    }
}

impl<P: Parameter> Parameter for Vec<P> {
    const KIND: ParamKind = ParamKind::List(&P::KIND);

    fn to_param(&self, context: &Context) -> Result<Param> {
        self.iter().map(|value| value.to_param(context)).collect::<Result<_>>().map(Param::List)
    }

    fn from_param(context: &Context, param: &Param) -> Option<Self> {
        let Param::List(elements) = param else { return None };
        elements.iter().map(|element| P::from_param(context, element)).collect()
    }
}

/// A tuple of [`Parameter`]s.
pub trait Parameters: Sized {
    #[doc(hidden)]
    fn to_params(&self, context: &Context) -> Result<Vec<Param>>;

    #[doc(hidden)]
    fn from_params(context: &Context, params: &[Param]) -> Self;
}

macro_rules! parameter_tuples {
    ($(($($name:ident $index:tt),*))*) => {$(
        #[allow(unused_variables, clippy::unused_unit)]
        impl<$($name: Parameter),*> Parameters for ($($name,)*) {
            fn to_params(&self, context: &Context) -> Result<Vec<Param>> {
                Ok(vec![$(self.$index.to_param(context)?),*])
            }

            fn from_params(context: &Context, params: &[Param]) -> Self {
                ($($name::from_checked(context, &params[$index]),)*)
            }
        }
    )*};
}

parameter_tuples!(() (A 0) (A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3) (A 0, B 1, C 2, D 3, E 4));

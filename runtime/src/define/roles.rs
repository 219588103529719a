//! The impls that follow from being a type, an attribute or an enum. The derives call these macros, so that such
//! code is written here as plain Rust rather than in `quote!`.

use super::{Enumeration, Param, Parametric};
use crate::constraint::{AttrConstraint, AttrRule};
use crate::{Attribute, Context, Item, Result, Type};

/// Checks and interns a type.
pub fn intern_type<T: Parametric>(value: &T, context: &Context) -> Result<Type> {
    match T::def().instantiate(context, value.to_params(context)?)? {
        Item::Type(ty) => Ok(ty),
        Item::Attribute(_) => crate::bail!("'{}' is not a type", T::def().name()),
    }
}

/// Checks and interns an attribute.
pub fn intern_attribute<T: Parametric>(value: &T, context: &Context) -> Result<Attribute> {
    as_attribute(T::def().instantiate(context, value.to_params(context)?)?)
}

fn as_attribute(item: Item) -> Result<Attribute> {
    if let Item::Attribute(attribute) = item {
        Ok(attribute)
    } else {
        crate::bail!("expected an attribute, not a type")
    }
}

/// Reads an enum from an integer or from an attribute of its dialect.
pub fn read_enum<E: Enumeration>(context: &Context, attribute: Attribute) -> Option<E> {
    E::from_number(attribute.as_i64(context).or_else(|| attribute.instance(context)?.parameters().first()?.as_i64())?)
}

/// Writes an enum as its rule asks.
pub fn write_enum<E: Enumeration + AttrConstraint>(context: &Context, value: E) -> Result<Attribute> {
    match E::RULE {
        AttrRule::Instance(def) => {
            as_attribute(def.get().instantiate(context, vec![Param::Int(value.to_number().into())])?)
        }
        AttrRule::Enum(_, storage) => context.integer(storage, value.to_number()),
        _ => context.integer(Type::I64, value.to_number()),
    }
}

/// Calls the closure of a `default` or `factory`, which gives its parameter a type.
pub fn supply<'c, T>(context: &'c Context, make: impl FnOnce(&'c Context) -> T) -> T {
    make(context)
}

#[doc(hidden)]
#[macro_export]
macro_rules! __type_roles {
    ($name:ident) => {
        impl $crate::TypeValue for $name {
            fn intern(self, context: &$crate::Context) -> $crate::Result<$crate::Type> {
                $crate::define::intern_type(&self, context)
            }

            fn of(context: &$crate::Context, ty: $crate::Type) -> ::core::option::Option<&Self> {
                ty.instance(context)?.get(context)
            }
        }

        impl $crate::constraint::TypeConstraint for $name {
            const RULE: $crate::constraint::TypeRule = $crate::constraint::TypeRule::Instance {
                def: $crate::define::DefRef::Linked(<Self as $crate::define::Parametric>::def),
                arguments: &[],
                is_complete: <Self as $crate::define::Parametric>::PARAMETER_COUNT == 0,
            };
        }

        $crate::__parameter_role!($name, Type, TypeConstraint, intern_type, as_type);
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __attribute_roles {
    ($name:ident) => {
        impl $crate::constraint::AttrConstraint for $name {
            const RULE: $crate::constraint::AttrRule = $crate::constraint::AttrRule::Instance(
                $crate::define::DefRef::Linked(<Self as $crate::define::Parametric>::def),
            );
        }

        impl $crate::constraint::AttrKind for $name {
            type Value<'a> = &'a Self;

            fn read(context: &$crate::Context, attribute: $crate::Attribute) -> ::core::option::Option<&Self> {
                attribute.instance(context)?.get(context)
            }

            fn write(context: &$crate::Context, value: &Self) -> $crate::Result<$crate::Attribute> {
                $crate::define::intern_attribute(value, context)
            }
        }

        impl $crate::constraint::IntoAttribute for $name {
            fn into_attribute(self, context: &$crate::Context) -> $crate::Result<$crate::Attribute> {
                $crate::define::intern_attribute(&self, context)
            }
        }

        $crate::__parameter_role!($name, Attribute, AttrConstraint, intern_attribute, as_attribute);
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __parameter_role {
    ($name:ident, $sort:ident, $constraint:ident, $intern:ident, $unwrap:ident) => {
        impl $crate::define::Parameter for $name {
            const KIND: $crate::define::ParamKind =
                $crate::define::ParamKind::$sort(&<Self as $crate::constraint::$constraint>::RULE);

            fn to_param(&self, context: &$crate::Context) -> $crate::Result<$crate::define::Param> {
                $crate::define::$intern(self, context).map($crate::define::Param::$sort)
            }

            fn from_param(context: &$crate::Context, param: &$crate::define::Param) -> ::core::option::Option<Self> {
                let parameters = param.$unwrap()?.instance(context)?.parameters();
                ::core::option::Option::Some(<Self as $crate::define::Parametric>::from_params(context, parameters))
            }
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __enum_roles {
    ($name:ident, $rule:expr) => {
        impl $crate::constraint::AttrConstraint for $name {
            const RULE: $crate::constraint::AttrRule = $rule;
        }

        impl $crate::constraint::AttrKind for $name {
            type Value<'a> = Self;

            fn read(context: &$crate::Context, attribute: $crate::Attribute) -> ::core::option::Option<Self> {
                $crate::define::read_enum(context, attribute)
            }

            fn write(context: &$crate::Context, value: Self) -> $crate::Result<$crate::Attribute> {
                $crate::define::write_enum(context, value)
            }
        }

        impl $crate::constraint::IntoAttribute for $name {
            fn into_attribute(self, context: &$crate::Context) -> $crate::Result<$crate::Attribute> {
                $crate::define::write_enum(context, self)
            }
        }

        impl $crate::define::Parameter for $name {
            const KIND: $crate::define::ParamKind = $crate::define::ParamKind::Enum(<Self as $crate::Enumeration>::DEF);

            fn to_param(&self, _: &$crate::Context) -> $crate::Result<$crate::define::Param> {
                let value = <$name as $crate::define::expected::IsCopy>::copied(self);
                let number = ::core::convert::Into::into($crate::Enumeration::to_number(value));
                ::core::result::Result::Ok($crate::define::Param::Int(number))
            }

            fn from_param(_: &$crate::Context, param: &$crate::define::Param) -> ::core::option::Option<Self> {
                <Self as $crate::Enumeration>::from_number(param.as_i64()?)
            }
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __flag_operations {
    ($name:ident) => {
        #[allow(dead_code)]
        impl $name {
            /// Whether every flag of `other` is set.
            pub const fn contains(self, other: Self) -> bool {
                self.0 & other.0 == other.0
            }

            /// Whether no flag is set.
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }
        }

        impl ::core::ops::BitOr for $name {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl ::core::ops::BitAnd for $name {
            type Output = Self;

            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl ::core::fmt::Debug for $name {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                f.write_str(&$crate::Enumeration::keyword(*self))
            }
        }
    };
}

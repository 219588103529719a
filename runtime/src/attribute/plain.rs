//! The Rust values that attribute builders take.

use crate::{AffineMap, Attribute, BigInt, Diagnostic, Int, IntegerSet, Result, Type};

/// A value that is not yet an attribute of any kind; see [`Context::build_attribute`](crate::Context::build_attribute).
///
/// Numbers, strings, types and the like convert to it, and so do arrays, slices and vectors of those. A dictionary is
/// a list of pairs.
#[derive(Clone, Debug, PartialEq)]
pub enum Plain {
    /// `true` or `false`.
    Bool(bool),
    /// An integer of any size.
    Int(Int),
    /// A float.
    Float(f64),
    /// A string.
    String(String),
    /// A type.
    Type(Type),
    /// An attribute that is already built.
    Attribute(Attribute),
    /// An affine map.
    AffineMap(AffineMap),
    /// An integer set.
    IntegerSet(IntegerSet),
    /// A list, or a pair.
    List(Vec<Plain>),
}

macro_rules! conversions {
    ($($variant:ident: $($source:ty),*;)*) => {$($(
        impl From<$source> for Plain {
            fn from(value: $source) -> Self {
                Self::$variant(value.into())
            }
        }
    )*)*};
}

conversions! {
    Bool: bool;
    Int: i8, i16, i32, i64, i128, u8, u16, u32, u64, usize, Int, BigInt;
    Float: f32, f64;
    String: &str, String;
    Type: Type;
    Attribute: Attribute;
    AffineMap: AffineMap;
    IntegerSet: IntegerSet;
}

impl<T: Into<Plain>> From<Vec<T>> for Plain {
    fn from(values: Vec<T>) -> Self {
        Self::List(values.into_iter().map(Into::into).collect())
    }
}

impl<T: Into<Plain>, const N: usize> From<[T; N]> for Plain {
    fn from(values: [T; N]) -> Self {
        Vec::from(values).into()
    }
}

impl<T: Into<Plain> + Clone> From<&[T]> for Plain {
    fn from(values: &[T]) -> Self {
        values.to_vec().into()
    }
}

impl<A: Into<Plain>, B: Into<Plain>> From<(A, B)> for Plain {
    fn from((first, second): (A, B)) -> Self {
        Self::List(vec![first.into(), second.into()])
    }
}

macro_rules! accessors {
    ($($name:ident $variant:ident $output:ty, $noun:literal;)*) => {
        impl Plain {
            $(
                #[doc = concat!("The value if it is ", $noun, ", or else an error that says what it is.")]
                pub fn $name(&self) -> Result<&$output> {
                    if let Self::$variant(value) = self { Ok(value) } else { Err(self.mismatch($noun)) }
                }
            )*

            fn mismatch(&self, expected: &str) -> Diagnostic {
                let found = match self { $(Self::$variant(_) => $noun),* };
                Diagnostic::new(format!("expected {expected}, but got {found}"))
            }
        }
    };
}

accessors! {
    as_bool Bool bool, "a bool";
    as_int Int Int, "an integer";
    as_float Float f64, "a float";
    as_str String str, "a string";
    as_type Type Type, "a type";
    as_attribute Attribute Attribute, "an attribute";
    as_affine_map AffineMap AffineMap, "an affine map";
    as_integer_set IntegerSet IntegerSet, "an integer set";
    as_list List [Plain], "a list";
}

//! Single numbers, and their bytes in dense data.

use crate::{AttrData, Attribute, Context, Float, FloatKind, Int, IntegerType, Type};

/// An integer or a float.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Scalar {
    /// An integer.
    Int(Int),
    /// A float.
    Float(Float),
}

impl Scalar {
    /// The integer, unless it is a float.
    pub fn into_int(self) -> Option<Int> {
        if let Self::Int(value) = self { Some(value) } else { None }
    }

    /// The float, unless it is an integer.
    pub fn into_float(self) -> Option<Float> {
        if let Self::Float(value) = self { Some(value) } else { None }
    }
}

/// How the numbers of a type are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ScalarKind {
    /// An integer type, or `index`.
    Int(IntegerType),
    /// A float type.
    Float(FloatKind),
}

impl ScalarKind {
    /// The kind of an integer, index or float type.
    pub fn of(context: &Context, ty: Type) -> Option<Self> {
        ty.integer_storage(context).map(Self::Int).or_else(|| ty.get(context).copied().map(Self::Float))
    }

    /// The number of bits.
    pub fn width(self) -> u32 {
        match self {
            Self::Int(integer) => integer.width,
            Self::Float(kind) => kind.width(),
        }
    }

    /// The bytes that one number takes in dense data; at least one.
    pub fn size(self) -> usize {
        self.width().div_ceil(8).max(1) as usize
    }

    pub(crate) fn read(self, bytes: &[u8]) -> Scalar {
        match self {
            Self::Int(integer) => Scalar::Int(Int::from_le_bytes(bytes).wrap(integer)),
            Self::Float(kind) => {
                let bits = bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte));
                Scalar::Float(Float::from_bits(kind, bits))
            }
        }
    }

    /// Writes `value` into zeroed `bytes`.
    pub(crate) fn write(self, value: &Scalar, bytes: &mut [u8]) {
        match value {
            Scalar::Int(value) => value.write_le_bytes(self.width(), bytes),
            Scalar::Float(value) => bytes.copy_from_slice(&value.bits().to_le_bytes()[..bytes.len()]),
        }
    }

    /// `value` as this kind stores it, or `None` if it is of another kind or out of range.
    pub fn fit(self, value: &Scalar) -> Option<Scalar> {
        match (self, value) {
            (Self::Int(integer), Scalar::Int(value)) => value.fit(integer).map(Scalar::Int),
            (Self::Float(kind), Scalar::Float(value)) if value.kind() == kind => Some(Scalar::Float(*value)),
            (Self::Float(kind), Scalar::Float(value)) => Some(Scalar::Float(Float::from_f64(kind, value.to_f64()))),
            _ => None,
        }
    }
}

macro_rules! scalar_from {
    ($($source:ty => |$value:ident| $scalar:expr;)*) => {$(
        impl From<$source> for Scalar {
            fn from($value: $source) -> Self {
                $scalar
            }
        }
    )*};
}

scalar_from! {
    Int => |value| Self::Int(value);
    Float => |value| Self::Float(value);
    bool => |value| Self::Int(u8::from(value).into());
    i32 => |value| Self::Int(value.into());
    i64 => |value| Self::Int(value.into());
    u64 => |value| Self::Int(value.into());
    f32 => |value| Self::Float(Float::from_bits(FloatKind::F32, value.to_bits().into()));
    f64 => |value| Self::Float(Float::from_bits(FloatKind::F64, value.to_bits().into()));
}

impl Attribute {
    /// The value of an integer or float attribute.
    pub fn as_scalar(self, context: &Context) -> Option<Scalar> {
        match self.data(context) {
            AttrData::Integer(_, value) => Some(Scalar::Int(value.clone())),
            AttrData::Float(value) => Some(Scalar::Float(*value)),
            _ => None,
        }
    }

    /// The value of a number, or of dense elements that are all that number.
    pub fn as_splat(self, context: &Context) -> Option<Scalar> {
        match self.data(context) {
            AttrData::Dense(dense) if dense.is_splat() && !dense.is_complex() => dense.stored().next(),
            _ => self.as_scalar(context),
        }
    }
}

impl Scalar {
    /// The data of its attribute, if it already fits `ty`.
    pub(crate) fn into_data(self, ty: Type) -> AttrData {
        match self {
            Self::Int(value) => AttrData::Integer(ty, value),
            Self::Float(value) => AttrData::Float(value),
        }
    }
}

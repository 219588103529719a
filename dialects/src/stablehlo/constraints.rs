//! The families of types and attributes that the StableHLO specification names.
//!
//! An element type of an unknown dialect counts as quantized, and nothing more is asked of it.

use regiolect::prelude::*;
use regiolect::{DenseElements, Scalar, Signedness, TupleType, TypeData};

use super::shape::Shape;
use super::{Future, Token};

/// A signless or unsigned integer. StableHLO reads a signless one as signed.
#[constraint("an integer of 2, 4, 8, 16, 32 or 64 bits")]
pub fn integer(context: &Context, ty: Type) -> bool {
    let is_known =
        |it: &IntegerType| it.signedness != Signedness::Signed && matches!(it.width, 2 | 4 | 8 | 16 | 32 | 64);
    ty.get(context).is_some_and(is_known)
}

/// Any float that a tensor can hold; `tf32` is only a precision.
#[constraint("a float of at most 64 bits")]
pub fn floating(context: &Context, ty: Type) -> bool {
    matches!(ty.data(context), TypeData::Float(_)) && matches!(ty.bit_width(context), Some(..=16 | 32 | 64))
}

/// `f32` or `f64`.
pub type WideFloat = AnyOf<(F32, F64)>;
/// A complex number of `f32` or `f64`.
pub type ComplexNumber = ComplexOf<WideFloat>;
/// A quantized number.
pub type Quantized = AnyOpaque;
/// A float, or a quantized number that stands for one.
pub type Fractional = AnyOf<(Floating, Quantized)>;
/// A float, complex or quantized number.
pub type Inexact = AnyOf<(Floating, ComplexNumber, Quantized)>;
/// Any element but a boolean.
pub type Number = AnyOf<(Floating, Integer, ComplexNumber, Quantized)>;
/// A number that can be negative.
pub type SignedNumber = AnyOf<(Floating, AllOf<(Integer, AnySignlessInteger)>, ComplexNumber, Quantized)>;
/// A boolean or an integer.
pub type Bits = AnyOf<(I1, Integer)>;

/// Whatever a tensor can hold.
#[constraint("a boolean, integer, float, complex or quantized type")]
pub fn element(context: &Context, ty: Type) -> bool {
    ty == Type::I1 || Number::RULE.accepts(context, ty)
}

/// A ranked tensor of `E`.
pub type Tensor<E = Element> = Ranked<TensorOf<E>>;
/// A tensor of one `E`.
pub type ScalarTensor<E = Element> = OfRank<0, TensorOf<E>>;
/// A tensor with a size or an index for each dimension of another.
pub type Extents = Static<OfRank<1, TensorOf<AnyOf<(Index, Integer)>>>>;
/// A tensor or a token.
pub type TensorOrToken = AnyOf<(Tensor, Token)>;
/// Memory that custom calls change in place.
pub type Buffer = MemRefOf<Element>;

/// A tensor whose shape is known but for one bounded dimension.
#[constraint("of static shape, or with one dynamic size that has a bound")]
pub fn nearly_static(context: &Context, ty: Type) -> bool {
    let shape = Shape::of_type(context, ty);
    let mut dynamic = shape.dims().filter(|dim| dim.size == DYNAMIC);
    dynamic.next().is_none_or(|dim| dim.bound != DYNAMIC) && dynamic.next().is_none()
}

/// Whether `ty`, or each thing in the tuple `ty` at any depth, satisfies `C`.
fn all_leaves<C: TypeConstraint>(context: &Context, ty: Type) -> bool {
    let (mut next, mut pending) = (Some(ty), Vec::new());
    while let Some(ty) = next {
        match ty.get::<TupleType>(context) {
            Some(tuple) => pending.extend(&tuple.0),
            None if C::RULE.accepts(context, ty) => {}
            None => return false,
        }
        next = pending.pop();
    }
    true
}

/// Any value of a StableHLO program.
#[constraint("a ranked tensor, a token, a buffer, or a tuple of those")]
pub fn any_value(context: &Context, ty: Type) -> bool {
    all_leaves::<AnyOf<(Tensor, Token, Buffer)>>(context, ty)
}

/// What a custom call takes and gives.
#[constraint("a tensor, a token, a buffer, a future, or a tuple of those")]
pub fn foreign_value(context: &Context, ty: Type) -> bool {
    all_leaves::<AnyOf<(TensorOf<Element>, Token, Buffer, Future)>>(context, ty)
}

/// An `i64` that is 0 or more.
pub type NonNegative = Bounded<i64, 0>;
/// An `i64` that is 1 or more.
pub type Positive = Bounded<i64, 1>;

/// The most numbers that a short attribute is expanded to.
pub(super) const LARGEST_TABLE: i64 = 1 << 24;

/// The integers of a dense attribute, with a splat spelled out unless that would be absurdly long.
pub(super) fn integers(context: &Context, attribute: Attribute) -> Option<Vec<i64>> {
    let dense = attribute.get::<DenseElements>(context).filter(|dense| is_expandable(context, dense))?;
    dense.values(context).map(|value| if let Scalar::Int(value) = value { value.to_i64() } else { None }).collect()
}

fn is_expandable(context: &Context, dense: &DenseElements) -> bool {
    let sizes = dense.ty().shape(context).unwrap_or_default();
    dense.stored().len() > 1
        || sizes.iter().fold(1, |count: i64, &size| count.saturating_mul(size.max(1))) <= LARGEST_TABLE
}

fn table_shape(context: &Context, attribute: Attribute) -> Option<&[i64]> {
    let dense = attribute.get::<DenseElements>(context).filter(|dense| is_expandable(context, dense))?;
    dense.ty().shape(context).filter(|_| dense.ty().element(context) == Type::I64)
}

fn table(context: &Context, shape: [usize; 2], values: impl IntoIterator<Item = i64>) -> Result<Attribute> {
    let ty = context.try_ty(TensorType::new(shape.map(|size| size as i64), Type::I64))?;
    context.try_attr(DenseElements::new(context, ty, values)?)
}

/// A dense matrix of `i64`, read as its rows. Writing fills short rows with -1.
pub struct Rows;

impl AttrConstraint for Rows {
    const RULE: AttrRule = AttrRule::Predicate {
        name: "Rows",
        summary: "a dense matrix of i64",
        test: |context, attribute| matches!(table_shape(context, attribute), Some([_, _])),
    };
}

impl AttrKind for Rows {
    type Value<'a> = Vec<Vec<i64>>;

    fn read(context: &Context, attribute: Attribute) -> Option<Vec<Vec<i64>>> {
        let &[count, length] = table_shape(context, attribute)? else { return None };
        let mut values = integers(context, attribute)?.into_iter();
        Some((0..count).map(|_| values.by_ref().take(length as usize).collect()).collect())
    }

    fn write(context: &Context, rows: Vec<Vec<i64>>) -> Result<Attribute> {
        let length = rows.iter().map(Vec::len).max().unwrap_or(0);
        let filled = rows.iter().flat_map(|row| (0..length).map(|index| row.get(index).copied().unwrap_or(-1)));
        table(context, [rows.len(), length], filled)
    }
}

/// A dense matrix of `i64` with two columns, read as its rows.
pub struct Pairs;

impl AttrConstraint for Pairs {
    const RULE: AttrRule = AttrRule::Predicate {
        name: "Pairs",
        summary: "a dense matrix of i64 with 2 columns",
        test: |context, attribute| matches!(table_shape(context, attribute), Some([_, 2] | [0])),
    };
}

impl AttrKind for Pairs {
    type Value<'a> = Vec<[i64; 2]>;

    fn read(context: &Context, attribute: Attribute) -> Option<Vec<[i64; 2]>> {
        Some(integers(context, attribute).filter(|_| Self::RULE.accepts(context, attribute))?.as_chunks().0.to_vec())
    }

    fn write(context: &Context, pairs: Vec<[i64; 2]>) -> Result<Attribute> {
        table(context, [pairs.len(), 2], pairs.into_iter().flatten())
    }
}

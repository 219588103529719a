//! Conversions between kinds and widths of number.

use regiolect::prelude::*;

use super::{Arith, FastMath, Overflow, RoundingMode};

type FixedWidthLike = Like<AnySignlessInteger>;
type LikeOrMemRef<E> = AnyOf<(Like<E>, MemRefOf<E>)>;
type Bits = LikeOrMemRef<AnyOf<(AnySignlessInteger, AnyFloat)>>;
type Indices = LikeOrMemRef<SignlessIntegerOrIndex>;

#[op_shape(dialect = Arith, traits(Pure, Elementwise), fold, format($input attr-dict ":" type($input) "to" type($out)))]
struct Cast<In, Out> {
    #[field(name = "in")]
    input: Operand<In>,
    out: OpResult<AllOf<(Out, ShapedLike<In>)>>,
}

/// Widens an integer, copying the sign bit into the new bits.
#[op(like = Cast, name = "extsi")]
pub struct ExtSI<In: FixedWidthLike, Out: FixedWidthLike + WiderThan<In>>;

/// Widens an integer, with zeros for the new bits.
#[op(like = Cast, name = "extui")]
pub struct ExtUI<In: FixedWidthLike, Out: FixedWidthLike + WiderThan<In>>;

/// The float nearest to a signed integer.
#[op(like = Cast, name = "sitofp")]
pub struct SIToFP<In: FixedWidthLike, Out: FloatLike>;

/// The float nearest to an unsigned integer.
#[op(like = Cast, name = "uitofp")]
pub struct UIToFP<In: FixedWidthLike, Out: FloatLike>;

/// A float rounded toward zero, as a signed integer.
#[op(like = Cast, name = "fptosi")]
pub struct FPToSI<In: FloatLike, Out: FixedWidthLike>;

/// A float rounded toward zero, as an unsigned integer.
#[op(like = Cast, name = "fptoui")]
pub struct FPToUI<In: FloatLike, Out: FixedWidthLike>;

/// Converts between `index` and a signed integer.
#[op(like = Cast)]
pub struct IndexCast<In: Indices, Out: Indices + IndexUnless<In>>;

/// Converts between `index` and an unsigned integer.
#[op(like = Cast, name = "index_castui")]
pub struct IndexCastUI<In: Indices, Out: Indices + IndexUnless<In>>;

/// Reads the same bits as another type.
#[op(like = Cast)]
pub struct Bitcast<In: Bits, Out: Bits + AsWideAs<In>>;

/// Narrows an integer by dropping its high bits.
#[op(like = Cast, name = "trunci", format(
    $input ("overflow" "" $overflow^)? attr-dict ":" type($input) "to" type($out)
))]
pub struct TruncI<In: FixedWidthLike, Out: FixedWidthLike + NarrowerThan<In>> {
    #[field(name = "overflowFlags", default)]
    overflow: Attr<Overflow>,
}

/// Widens a float.
#[op(like = Cast, name = "extf", format($input ("fastmath" "" $fastmath^)? attr-dict ":" type($input) "to" type($out)))]
pub struct ExtF<In: FloatLike, Out: FloatLike + WiderThan<In>> {
    fastmath: Option<Attr<FastMath>>,
}

/// Narrows a float, rounding to the nearest unless a mode is given.
#[op(like = Cast, name = "truncf", format(
    $input ($roundingmode^)? ("fastmath" "" $fastmath^)? attr-dict ":" type($input) "to" type($out)
))]
pub struct TruncF<In: FloatLike, Out: FloatLike + NarrowerThan<In>> {
    roundingmode: Option<Attr<RoundingMode>>,
    fastmath: Option<Attr<FastMath>>,
}

/// Widens a float and multiplies it by a power of two, as microscaling formats store them.
#[op(like = Cast, name = "scaling_extf", format(
    $input "," $scale ("fastmath" "" $fastmath^)? attr-dict ":" type($input) "," type($scale) "to" type($out)
))]
pub struct ScalingExtF<In: FloatLike, Out: FloatLike + WiderThan<In>> {
    scale: Operand<FloatLike>,
    fastmath: Option<Attr<FastMath>>,
}

/// Divides a float by a power of two and narrows it, as microscaling formats store them.
#[op(like = Cast, name = "scaling_truncf", format(
    $input "," $scale ($roundingmode^)? ("fastmath" "" $fastmath^)? attr-dict
    ":" type($input) "," type($scale) "to" type($out)
))]
pub struct ScalingTruncF<In: FloatLike, Out: FloatLike + NarrowerThan<In>> {
    scale: Operand<FloatLike>,
    roundingmode: Option<Attr<RoundingMode>>,
    fastmath: Option<Attr<FastMath>>,
}

fn width(context: &Context, ty: Type) -> Option<u32> {
    ty.element(context).bit_width(context)
}

#[constraint("wider than")]
fn wider_than(context: &Context, ty: Type, other: Type) -> bool {
    width(context, ty) > width(context, other)
}

#[constraint("narrower than")]
fn narrower_than(context: &Context, ty: Type, other: Type) -> bool {
    width(context, ty) < width(context, other)
}

#[constraint("as wide as")]
pub(crate) fn as_wide_as(context: &Context, ty: Type, other: Type) -> bool {
    width(context, ty) == width(context, other)
}

#[constraint("of `index` elements on exactly one side of the cast from")]
fn index_unless(context: &Context, ty: Type, other: Type) -> bool {
    (ty.element(context) == Type::INDEX) != (other.element(context) == Type::INDEX)
}

/// Unlike `SameShape`, a tensor's dynamic sizes and its encoding must match too.
#[constraint("shaped like")]
fn shaped_like(context: &Context, ty: Type, other: Type) -> bool {
    let layout = |ty: Type| ty.get::<TensorType>(context).map(|tensor| (&tensor.shape, tensor.encoding));
    ty.has_compatible_shape(context, other) && layout(ty) == layout(other)
}

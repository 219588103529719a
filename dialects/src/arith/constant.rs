//! Constants.

use regiolect::prelude::*;
use regiolect::{AttrData, Signedness};

use super::Arith;

/// Gives an integer, a float, or a vector or tensor of known elements.
#[op(dialect = Arith, traits(Pure, ConstantLike), names, format(attr-dict $value))]
pub struct Constant<T: Signless> {
    value: Attr<AllOf<(Typed<T>, ConstantValue)>>,
    result: OpResult<T>,
}

impl Constant {
    /// Builds a constant of type `index`, and returns its result.
    #[track_caller]
    pub fn index(builder: &mut Builder, value: i64) -> Value {
        Self::build(builder, builder.index(value)).result(builder)
    }

    /// Builds a constant of the type that a plain Rust value has, such as `7i32` or `0.5f32`, and returns its result.
    #[track_caller]
    pub fn of(builder: &mut Builder, value: impl IntoAttribute) -> Value {
        Self::build(builder, builder.attr(value)).result(builder)
    }
}

/// Builds the constant `value` if it has the type `ty` and an `arith.constant` can hold it. Other dialects can use it
/// as their `constants` function too.
pub fn materialize(builder: &mut Builder, value: Attribute, ty: Type) -> Option<Value> {
    let constant = (value.ty(builder) == Some(ty)).then(|| Constant::builder(builder, value).try_build().ok())??;
    Some(constant.result(builder))
}

impl Names for Constant {
    fn names(self, ir: &Ir, hints: &mut NameHints) {
        let result = self.result(ir);
        match (self.value(ir).as_int(ir), result.ty(ir).get::<IntegerType>(ir)) {
            (Some(value), Some(ty)) if ty.width == 1 => hints.set(result, !value.is_zero()),
            (Some(value), Some(ty)) => hints.set(result, format_args!("c{value}_i{}", ty.width)),
            (Some(value), None) => hints.set(result, format_args!("c{value}")),
            (None, _) => hints.set_str(result, "cst"),
        }
    }
}

#[constraint("signless if it is an integer type")]
fn signless(context: &Context, ty: Type) -> bool {
    ty.get::<IntegerType>(context).is_none_or(|integer| integer.signedness == Signedness::Signless)
}

/// An attribute of an unknown dialect passes, since it could be elements.
#[constraint("a number or elements, which for a scalable vector are all the same")]
pub fn constant_value(context: &Context, value: Attribute) -> bool {
    let is_scalable =
        || value.ty(context).and_then(|ty| ty.get::<VectorType>(context)).is_some_and(|it| !it.scalable.is_empty());
    match value.data(context) {
        AttrData::Integer(..) | AttrData::Float(_) => true,
        AttrData::Dense(dense) => dense.is_splat() || !is_scalable(),
        AttrData::DenseStrings(_) | AttrData::Sparse(_) | AttrData::Resource(..) => !is_scalable(),
        AttrData::Opaque(_, ty) => ty.is_some_and(|ty| ty.shaped(context).is_some()),
        _ => false,
    }
}

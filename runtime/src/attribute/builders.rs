//! Attributes from plain values, by the name that ODS gives their kind.

use std::sync::{Arc, Mutex, MutexGuard};

use super::Plain;
use rustc_hash::FxHashMap;

use crate::constraint::{AnyMemRef, TypeConstraint};
use crate::context::lock;
use crate::{
    Attribute, Context, DenseArray, DenseElements, Diagnostic, IntegerType, Result, Scalar, Signedness, SymbolRef,
    TensorType, Type, bail, ensure,
};

/// What registering an attribute builder does if its kind already has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfRegistered {
    /// It is an error.
    Refuse,
    /// The new builder takes over.
    Replace,
    /// The old builder stays.
    AllowExisting,
}

type Build = Arc<dyn Fn(&Context, &Plain) -> Result<Option<Attribute>> + Send + Sync>;

/// By kind. The standard ones are added on first use, so that a new context does no work for them.
#[derive(Default)]
pub(crate) struct AttributeBuilders(Mutex<FxHashMap<String, Build>>);

impl Context {
    fn attribute_builders(&self) -> MutexGuard<'_, FxHashMap<String, Build>> {
        let mut builders = lock(&self.0.attribute_builders.0);
        if builders.is_empty() {
            for &(kind, build) in STANDARD {
                builders.insert(kind.into(), Arc::new(move |context, value| build(context, value).map(Some)));
            }
            builders.insert("UnitAttr".into(), Arc::new(|_, value| Ok(value.as_bool()?.then_some(Attribute::UNIT))));
        }
        builders
    }

    /// The attribute of the named kind for a plain value: `build_attribute("I32ArrayAttr", [1, 2])`. A value that the
    /// kind cannot hold is an error.
    pub fn build_attribute(&self, kind: &str, value: impl Into<Plain>) -> Result<Attribute> {
        let built = self.build_optional_attribute(kind, value)?;
        built.ok_or_else(|| {
            Diagnostic::new(format!("this value stands for an absent `{kind}`; use `build_optional_attribute`"))
        })
    }

    /// As [`build_attribute`](Self::build_attribute), with `None` for a value that stands for no attribute, as `false`
    /// does for a `UnitAttr`.
    pub fn build_optional_attribute(&self, kind: &str, value: impl Into<Plain>) -> Result<Option<Attribute>> {
        let builders = self.attribute_builders();
        let Some(build) = builders.get(kind).cloned() else {
            let close = regiolect_model::did_you_mean(kind, builders.keys().map(String::as_str));
            let advice = close.map(|close| format!("; did you mean `{close}`?")).unwrap_or_default();
            bail!("no attribute builder is registered for `{kind}`{advice}");
        };
        // A builder can call others.
        drop(builders);
        build(self, &value.into()).map_err(|error| error.prefixed(format_args!("cannot build `{kind}`: ")))
    }

    /// The kinds that have a builder, sorted.
    pub fn attribute_kinds(&self) -> Vec<String> {
        let mut kinds: Vec<_> = self.attribute_builders().keys().cloned().collect();
        crate::sort::sort_by(&mut kinds, String::cmp);
        kinds
    }

    /// Makes `build` the builder of `kind` in this context. It returns an attribute, or an `Option` of one.
    pub fn register_attribute_builder<Built: Into<Option<Attribute>>>(
        &self,
        kind: &str,
        if_registered: IfRegistered,
        build: impl Fn(&Context, &Plain) -> Result<Built> + Send + Sync + 'static,
    ) -> Result {
        let mut builders = self.attribute_builders();
        if !builders.contains_key(kind) || if_registered == IfRegistered::Replace {
            builders.insert(kind.into(), Arc::new(move |context, value| build(context, value).map(Into::into)));
        } else if if_registered == IfRegistered::Refuse {
            bail!("`{kind}` already has a builder; pass `IfRegistered::Replace` or `IfRegistered::AllowExisting`");
        }
        Ok(())
    }
}

type Standard = fn(&Context, &Plain) -> Result<Attribute>;

const STANDARD: &[(&str, Standard)] = &[
    ("BoolAttr", boolean),
    ("IndexAttr", |context, value| number(context, value, Type::INDEX)),
    ("I1Attr", signless::<1>),
    ("I8Attr", signless::<8>),
    ("I16Attr", signless::<16>),
    ("I32Attr", signless::<32>),
    ("I64Attr", signless::<64>),
    ("SI1Attr", signed::<1>),
    ("SI8Attr", signed::<8>),
    ("SI16Attr", signed::<16>),
    ("SI32Attr", signed::<32>),
    ("SI64Attr", signed::<64>),
    ("UI1Attr", unsigned::<1>),
    ("UI8Attr", unsigned::<8>),
    ("UI16Attr", unsigned::<16>),
    ("UI32Attr", unsigned::<32>),
    ("UI64Attr", unsigned::<64>),
    ("F32Attr", |context, value| number(context, value, Type::F32)),
    ("F64Attr", |context, value| number(context, value, Type::F64)),
    ("StrAttr", string),
    ("SymbolNameAttr", string),
    ("SymbolRefAttr", symbol_ref),
    ("FlatSymbolRefAttr", flat_symbol_ref),
    ("TypeAttr", ty),
    ("MemRefTypeAttr", memref_type),
    ("AffineMapAttr", affine_map),
    ("IntegerSetAttr", |context, value| context.try_attr(value.as_integer_set()?.clone())),
    ("DictionaryAttr", dictionary),
    ("ArrayAttr", |context, value| array(context, value, any)),
    ("AffineMapArrayAttr", |context, value| array(context, value, affine_map)),
    ("BoolArrayAttr", |context, value| array(context, value, boolean)),
    ("DictArrayAttr", |context, value| array(context, value, dictionary)),
    ("FlatSymbolRefArrayAttr", |context, value| array(context, value, flat_symbol_ref)),
    ("SymbolRefArrayAttr", |context, value| array(context, value, symbol_ref)),
    ("StrArrayAttr", |context, value| array(context, value, string)),
    ("TypeArrayAttr", |context, value| array(context, value, ty)),
    ("I32ArrayAttr", |context, value| array(context, value, signless::<32>)),
    ("I64ArrayAttr", i64_array),
    ("I64SmallVectorArrayAttr", i64_array),
    ("IndexListArrayAttr", |context, value| array(context, value, i64_array)),
    ("F32ArrayAttr", |context, value| array(context, value, |context, it| number(context, it, Type::F32))),
    ("F64ArrayAttr", |context, value| array(context, value, |context, it| number(context, it, Type::F64))),
    ("DenseBoolArrayAttr", |context, value| dense_array(context, value, Type::I1)),
    ("DenseI8ArrayAttr", |context, value| dense_array(context, value, Type::I8)),
    ("DenseI16ArrayAttr", |context, value| dense_array(context, value, Type::I16)),
    ("DenseI32ArrayAttr", |context, value| dense_array(context, value, Type::I32)),
    ("DenseI64ArrayAttr", |context, value| dense_array(context, value, Type::I64)),
    ("DenseF32ArrayAttr", |context, value| dense_array(context, value, Type::F32)),
    ("DenseF64ArrayAttr", |context, value| dense_array(context, value, Type::F64)),
    ("I32ElementsAttr", |context, value| elements(context, value, Type::I32)),
    ("I64ElementsAttr", |context, value| elements(context, value, Type::I64)),
    ("IndexElementsAttr", |context, value| elements(context, value, Type::INDEX)),
    ("F32ElementsAttr", |context, value| elements(context, value, Type::F32)),
    ("F64ElementsAttr", |context, value| elements(context, value, Type::F64)),
];

fn number(context: &Context, value: &Plain, ty: Type) -> Result<Attribute> {
    if ty.integer_storage(context).is_some() {
        return match value {
            Plain::Bool(value) if ty.bit_width(context) == Some(1) => context.integer(ty, u8::from(*value)),
            _ => context.integer(ty, value.as_int()?.clone()),
        };
    }
    let small = if let Plain::Int(integer) = value { integer.to_i128() } else { None };
    let value = small.map_or_else(|| value.as_float().copied(), |integer| Ok(integer as f64))?;
    ensure!(
        ty != Type::F32 || (value as f32).is_finite() == value.is_finite(),
        "{value:e} does not fit the type 'f32'"
    );
    context.float(ty, value)
}

fn signless<const WIDTH: u32>(context: &Context, value: &Plain) -> Result<Attribute> {
    number(context, value, context.ty(IntegerType::signless(WIDTH)))
}

fn signed<const WIDTH: u32>(context: &Context, value: &Plain) -> Result<Attribute> {
    number(context, value, context.ty(IntegerType { width: WIDTH, signedness: Signedness::Signed }))
}

fn unsigned<const WIDTH: u32>(context: &Context, value: &Plain) -> Result<Attribute> {
    number(context, value, context.ty(IntegerType { width: WIDTH, signedness: Signedness::Unsigned }))
}

fn boolean(context: &Context, value: &Plain) -> Result<Attribute> {
    context.try_attr(*value.as_bool()?)
}

fn string(context: &Context, value: &Plain) -> Result<Attribute> {
    context.try_attr(value.as_str()?)
}

fn flat_symbol_ref(context: &Context, value: &Plain) -> Result<Attribute> {
    Ok(context.symbol_ref(value.as_str()?))
}

/// One name, or a list of them from the outermost in.
fn symbol_ref(context: &Context, value: &Plain) -> Result<Attribute> {
    let Plain::List(_) = value else { return flat_symbol_ref(context, value) };
    let names = each(value, |name| Ok(context.name(name.as_str()?)))?;
    let Some((&root, nested)) = names.split_first() else { bail!("a symbol reference needs at least one name") };
    context.try_attr(SymbolRef { root, nested: nested.into() })
}

fn ty(context: &Context, value: &Plain) -> Result<Attribute> {
    context.try_attr(*value.as_type()?)
}

fn memref_type(context: &Context, value: &Plain) -> Result<Attribute> {
    let given = *value.as_type()?;
    ensure!(AnyMemRef::RULE.accepts(context, given), "expected a memref, but got '{}'", given.display(context));
    context.try_attr(given)
}

fn affine_map(context: &Context, value: &Plain) -> Result<Attribute> {
    context.try_attr(value.as_affine_map()?.clone())
}

/// The attribute that text would give for the value: integers are `i64` and floats are `f64`.
fn any(context: &Context, value: &Plain) -> Result<Attribute> {
    match value {
        Plain::Bool(_) => boolean(context, value),
        Plain::Int(_) => number(context, value, Type::I64),
        Plain::Float(_) => number(context, value, Type::F64),
        Plain::String(_) => string(context, value),
        Plain::Type(_) => ty(context, value),
        Plain::Attribute(attribute) => Ok(*attribute),
        Plain::AffineMap(_) => affine_map(context, value),
        Plain::IntegerSet(set) => context.try_attr(set.clone()),
        Plain::List(_) => array(context, value, any),
    }
}

fn each<T>(list: &Plain, build: impl Fn(&Plain) -> Result<T>) -> Result<Vec<T>> {
    let build = |(index, value)| build(value).map_err(|error| error.prefixed(format_args!("element #{index}: ")));
    list.as_list()?.iter().enumerate().map(build).collect()
}

fn array(context: &Context, value: &Plain, element: Standard) -> Result<Attribute> {
    Ok(context.array(each(value, |value| element(context, value))?))
}

fn i64_array(context: &Context, value: &Plain) -> Result<Attribute> {
    array(context, value, signless::<64>)
}

fn dictionary(context: &Context, value: &Plain) -> Result<Attribute> {
    context.dictionary(each(value, |entry| match entry.as_list() {
        Ok([name, value]) => Ok((context.name(name.as_str()?), any(context, value)?)),
        _ => bail!("expected a pair of a name and a value"),
    })?)
}

fn scalar(context: &Context, value: &Plain, ty: Type) -> Result<Scalar> {
    Ok(number(context, value, ty)?.as_scalar(context).expect("a number is a scalar"))
}

fn dense_array(context: &Context, value: &Plain, element: Type) -> Result<Attribute> {
    context.try_attr(DenseArray::new(context, element, each(value, |value| scalar(context, value, element))?)?)
}

/// A tensor with one dimension for each level of lists.
fn elements(context: &Context, value: &Plain, element: Type) -> Result<Attribute> {
    let (mut shape, mut level) = (Vec::new(), vec![value]);
    while let Some(Plain::List(first)) = level.first() {
        let rows = level.iter().map(|row| row.as_list()).collect::<Result<Vec<_>>>()?;
        if let Some(other) = rows.iter().find(|row| row.len() != first.len()) {
            bail!("expected lists of one length, but got lists of {} and of {}", first.len(), other.len());
        }
        shape.push(first.len() as i64);
        level = rows.into_iter().flatten().collect();
    }
    let values = level.into_iter().map(|value| scalar(context, value, element)).collect::<Result<Vec<_>>>()?;
    context.try_attr(DenseElements::new(context, context.try_ty(TensorType::new(shape, element))?, values)?)
}

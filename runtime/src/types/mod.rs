//! Types: the handle, and what stands behind it.

mod shaped;
mod strides;

use std::fmt;
use std::num::NonZeroU32;

pub use shaped::{DYNAMIC, MemRefType, Shaped, TensorType, VectorType};
pub use strides::{dynamic_product, dynamic_sum};

use crate::context::{Summary, hash_of};
use crate::diagnostic::or_panic;
use crate::limits::MAX_INTEGER_WIDTH;
use crate::{Context, FloatKind, Instance, Item, Opaque, Result, ensure};

/// A type, interned in a [`Context`]: equal types have equal handles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type(pub(crate) NonZeroU32);

/// What a [`Type`] is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TypeData {
    /// `none`.
    None,
    /// `index`.
    Index,
    /// `i32`, `si8`, `ui64`.
    Integer(IntegerType),
    /// `f32`, `bf16` and the other float types.
    Float(FloatKind),
    /// `complex<f32>`.
    Complex(ComplexType),
    /// `tuple<i32, f32>`.
    Tuple(TupleType),
    /// `(i32) -> f32`.
    Function(FunctionType),
    /// `vector<4xf32>`.
    Vector(VectorType),
    /// `tensor<4x?xf32>`.
    Tensor(TensorType),
    /// `memref<4xf32>`.
    MemRef(MemRefType),
    /// A type of a known dialect.
    Dialect(Box<Instance>),
    /// A type of an unknown dialect.
    Opaque(Box<Opaque>),
}

/// How an integer type reads its top bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Signedness {
    /// `i32`: each op decides.
    Signless,
    /// `si32`.
    Signed,
    /// `ui32`.
    Unsigned,
}

/// An integer type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct IntegerType {
    /// The number of bits.
    pub width: u32,
    /// How it reads its top bit.
    pub signedness: Signedness,
}

impl IntegerType {
    /// `iN`.
    pub const fn signless(width: u32) -> Self {
        Self { width, signedness: Signedness::Signless }
    }
}

impl fmt::Display for IntegerType {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["i", "si", "ui"][self.signedness as usize])?;
        f.write_str(self.width.format_into(&mut fmt::NumBuffer::new()))
    }
}

/// A complex number whose parts have this integer or float type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ComplexType(pub Type);

/// A fixed list of types.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TupleType(pub Vec<Type>);

/// The type of a function.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FunctionType {
    /// What it takes.
    pub inputs: Vec<Type>,
    /// What it returns.
    pub results: Vec<Type>,
}

/// A Rust value that describes a type: a builtin one such as [`TensorType`], or a struct that derives `Type`.
pub trait TypeValue: Sized {
    /// Checks the value and interns it.
    fn intern(self, context: &Context) -> Result<Type>;

    /// The value behind `ty`, if it is of this kind.
    fn of(context: &Context, ty: Type) -> Option<&Self>;
}

macro_rules! builtin_type_values {
    ($($variant:ident($value:ty) $($check:ident)?;)*) => {$(
        impl TypeValue for $value {
            fn intern(#[allow(unused_mut)] mut self, context: &Context) -> Result<Type> {
                $(Self::$check(&mut self, context)?;)?
                Ok(context.intern_type(TypeData::$variant(self)))
            }

            #[inline]
            fn of(context: &Context, ty: Type) -> Option<&Self> {
                if let TypeData::$variant(value) = ty.data(context) { Some(value) } else { None }
            }
        }
    )*};
}

builtin_type_values! {
    Integer(IntegerType) check;
    Float(FloatKind);
    Complex(ComplexType) check;
    Tuple(TupleType);
    Function(FunctionType);
    Vector(VectorType) check;
    Tensor(TensorType) check;
    MemRef(MemRefType) check;
}

impl IntegerType {
    fn check(&self, _: &Context) -> Result {
        ensure!(self.width <= MAX_INTEGER_WIDTH, "an integer type has at most {MAX_INTEGER_WIDTH} bits");
        Ok(())
    }
}

impl ComplexType {
    fn check(&self, context: &Context) -> Result {
        let is_number = matches!(self.0.data(context), TypeData::Integer(_) | TypeData::Float(_));
        ensure!(is_number, "the parts of a complex number are integers or floats, not '{}'", self.0.display(context));
        Ok(())
    }
}

const PREDEFINED_WIDTHS: [u32; 5] = [1, 8, 16, 32, 64];
const FIRST_FLOAT: u32 = 3;
const FIRST_INTEGER: u32 = FIRST_FLOAT + FloatKind::ALL.len() as u32;

macro_rules! predefined_types {
    ($($name:ident = $text:literal $value:expr;)*) => {$(
        #[doc = concat!("`", $text, "`, in every context.")]
        pub const $name: Type = $value;
    )*};
}

impl Type {
    predefined_types! {
        NONE = "none" Self::with_id(1);
        INDEX = "index" Self::with_id(2);
        F16 = "f16" Self::float(FloatKind::F16);
        BF16 = "bf16" Self::float(FloatKind::BF16);
        F32 = "f32" Self::float(FloatKind::F32);
        F64 = "f64" Self::float(FloatKind::F64);
        I1 = "i1" Self::with_id(FIRST_INTEGER);
        I8 = "i8" Self::with_id(FIRST_INTEGER + 1);
        I16 = "i16" Self::with_id(FIRST_INTEGER + 2);
        I32 = "i32" Self::with_id(FIRST_INTEGER + 3);
        I64 = "i64" Self::with_id(FIRST_INTEGER + 4);
    }

    const fn with_id(id: u32) -> Self {
        Self(NonZeroU32::new(id).unwrap())
    }

    /// The float type of this kind, in every context.
    pub const fn float(kind: FloatKind) -> Self {
        Self::with_id(FIRST_FLOAT + kind as u32)
    }

    /// What the type is.
    #[inline]
    pub fn data(self, context: &Context) -> &TypeData {
        &context.0.types.get(self.0).value
    }

    /// The type as a Rust value, if it is a `T`: `ty.get::<TensorType>(context)`.
    pub fn get<T: TypeValue>(self, context: &Context) -> Option<&T> {
        T::of(context, self)
    }

    /// Whether the type is a `T`.
    pub fn is<T: TypeValue>(self, context: &Context) -> bool {
        T::of(context, self).is_some()
    }

    /// The number of bits of an integer or float type.
    pub fn bit_width(self, context: &Context) -> Option<u32> {
        match self.data(context) {
            TypeData::Integer(integer) => Some(integer.width),
            TypeData::Float(kind) => Some(kind.width()),
            _ => None,
        }
    }

    /// How values of an integer type or of `index` are stored in attributes.
    pub fn integer_storage(self, context: &Context) -> Option<IntegerType> {
        match self.data(context) {
            TypeData::Integer(integer) => Some(*integer),
            TypeData::Index => Some(IntegerType { width: 64, signedness: Signedness::Signed }),
            _ => None,
        }
    }

    /// Whether the type is of an unknown dialect, so that nothing can be assumed of it.
    pub fn is_opaque(self, context: &Context) -> bool {
        matches!(self.data(context), TypeData::Opaque(_))
    }
}

impl TypeData {
    pub(crate) fn for_each_child(&self, visit: &mut dyn FnMut(Item)) {
        match self {
            Self::None | Self::Index | Self::Integer(_) | Self::Float(_) => {}
            Self::Complex(ComplexType(element)) | Self::Vector(VectorType { element, .. }) => visit((*element).into()),
            Self::Tuple(tuple) => tuple.0.iter().for_each(|&ty| visit(ty.into())),
            Self::Function(function) => {
                function.inputs.iter().chain(&function.results).for_each(|&ty| visit(ty.into()))
            }
            Self::Tensor(tensor) => {
                visit(tensor.element.into());
                tensor.encoding.into_iter().for_each(|encoding| visit(encoding.into()));
            }
            Self::MemRef(memref) => {
                visit(memref.element.into());
                memref.layout.into_iter().chain(memref.memory_space).for_each(|attribute| visit(attribute.into()));
            }
            Self::Dialect(instance) => instance.for_each_child(visit),
            Self::Opaque(opaque) => opaque.aliases.iter().for_each(|alias| visit(alias.item)),
        }
    }

    /// The alias that a builtin type prints as.
    pub(crate) fn builtin_alias(&self) -> Option<&'static str> {
        matches!(self, Self::Tuple(tuple) if tuple.0.len() > 16).then_some("tuple")
    }

    fn summarize(&self, context: &Context) -> Summary {
        let has_alias = matches!(self, Self::Dialect(instance) if instance.def().hooks.alias.is_some());
        let own_size = self.own_size(context);
        let mut summary = Summary { has_alias: has_alias || self.builtin_alias().is_some(), ..Summary::leaf(own_size) };
        self.for_each_child(&mut |child| summary.add_child(child.summary(context)));
        if let Self::Opaque(opaque) = self { opaque.adjust(summary, own_size) } else { summary }
    }
}

impl Context {
    /// The type that `value` describes.
    ///
    /// # Panics
    /// If the value is invalid. Use [`try_ty`](Self::try_ty) for values that come from input.
    #[track_caller]
    pub fn ty(&self, value: impl TypeValue) -> Type {
        or_panic(value.intern(self))
    }

    /// The type that `value` describes, or why it is invalid.
    pub fn try_ty(&self, value: impl TypeValue) -> Result<Type> {
        value.intern(self)
    }

    /// The function type from `inputs` to `results`.
    pub fn function_type(&self, inputs: &[Type], results: &[Type]) -> Type {
        self.ty(FunctionType { inputs: inputs.into(), results: results.into() })
    }

    pub(crate) fn intern_type(&self, data: TypeData) -> Type {
        Type(self.0.types.intern(hash_of(&data), data, TypeData::eq, |data| {
            let summary = data.summarize(self);
            self.note_alias(summary.has_alias);
            if summary.has_alias {
                self.0.types_have_aliases.store(true, std::sync::atomic::Ordering::Relaxed);
            }
            (data, summary)
        }))
    }

    /// Interns the types that have constants, in the order that gives them those ids.
    pub(crate) fn intern_predefined_types(&self) {
        let floats = FloatKind::ALL.map(TypeData::Float);
        let integers = PREDEFINED_WIDTHS.map(|width| TypeData::Integer(IntegerType::signless(width)));
        for data in [TypeData::None, TypeData::Index].into_iter().chain(floats).chain(integers) {
            self.intern_type(data);
        }
    }
}

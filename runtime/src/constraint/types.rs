//! The constraints that go in `Operand<..>`, `OpResult<..>` and the bounds of type variables.

use std::marker::PhantomData;

use super::{TypeClass, TypeRule};
use crate::define::{DefRef, Parametric};
use crate::{Context, FloatKind, FunctionType, Signedness, Type, VectorType};

/// A Rust type that stands for a rule on types.
///
/// ```
/// use regiolect::prelude::*;
///
/// #[constraint("a number of even width")]
/// fn even_width(context: &Context, ty: Type) -> bool {
///     ty.bit_width(context).is_some_and(|width| width % 2 == 0)
/// }
///
/// assert!(!EvenWidth::RULE.accepts(&Context::new(), Type::I1));
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a constraint on types",
    label = "expected a type constraint such as `I32`, `AnyFloat` or `TensorOf<T>`",
    note = "a plain Rust type or an attribute constraint goes in `Attr<..>`"
)]
pub trait TypeConstraint {
    /// The rule.
    const RULE: TypeRule;
}

/// A tuple of type constraints.
#[diagnostic::on_unimplemented(message = "`{Self}` is not a tuple of type constraints", label = "write `(A, B)`")]
pub trait TypeConstraints {
    /// Their rules.
    const RULES: &'static [TypeRule];
}

macro_rules! constraint_tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: TypeConstraint, $($rest: TypeConstraint),*> TypeConstraints for ($first, $($rest,)*) {
            const RULES: &'static [TypeRule] = &[$first::RULE, $($rest::RULE),*];
        }

        impl<$first: super::AttrConstraint, $($rest: super::AttrConstraint),*> super::AttrConstraints
            for ($first, $($rest,)*)
        {
            const RULES: &'static [super::AttrRule] = &[$first::RULE, $($rest::RULE),*];
        }

        constraint_tuples!($($rest)*);
    };
}

constraint_tuples!(A B C D E F G H I J);

macro_rules! constraints {
    ($($(#[$docs:meta])* $name:ident $(<$($parameter:ident: $bound:ident),*>)? = $rule:expr;)*) => {$(
        $(#[$docs])*
        pub struct $name $(<$($parameter),*>(PhantomData<($($parameter,)*)>))?;

        impl $(<$($parameter: $bound),*>)? TypeConstraint for $name $(<$($parameter),*>)? {
            const RULE: TypeRule = $rule;
        }
    )*};
}

const fn integers(width: Option<u32>, signedness: Signedness) -> TypeRule {
    TypeRule::Class(TypeClass::Integer(width, Some(signedness)))
}

const SCALABLE: TypeRule = TypeRule::Predicate {
    name: "Scalable",
    summary: "a scalable vector",
    test: |context, ty| ty.get::<VectorType>(context).is_some_and(|vector| vector.scalable.contains(&true)),
};

constraints! {
    /// Every type.
    AnyType = TypeRule::Any;
    /// `none`.
    NoneType = TypeRule::Exactly(Type::NONE);
    /// `index`.
    Index = TypeRule::Exactly(Type::INDEX);
    /// `i1`.
    I1 = TypeRule::Exactly(Type::I1);
    /// `i8`.
    I8 = TypeRule::Exactly(Type::I8);
    /// `i16`.
    I16 = TypeRule::Exactly(Type::I16);
    /// `i32`.
    I32 = TypeRule::Exactly(Type::I32);
    /// `i64`.
    I64 = TypeRule::Exactly(Type::I64);
    /// `f16`.
    F16 = TypeRule::Exactly(Type::F16);
    /// `bf16`.
    BF16 = TypeRule::Exactly(Type::BF16);
    /// `f32`.
    F32 = TypeRule::Exactly(Type::F32);
    /// `f64`.
    F64 = TypeRule::Exactly(Type::F64);
    /// `tf32`.
    TF32 = TypeRule::Exactly(Type::float(FloatKind::TF32));
    /// `f80`.
    F80 = TypeRule::Exactly(Type::float(FloatKind::F80));
    /// `f128`.
    F128 = TypeRule::Exactly(Type::float(FloatKind::F128));
    /// `f4E2M1FN`.
    F4E2M1FN = TypeRule::Exactly(Type::float(FloatKind::F4E2M1FN));
    /// `f6E2M3FN`.
    F6E2M3FN = TypeRule::Exactly(Type::float(FloatKind::F6E2M3FN));
    /// `f6E3M2FN`.
    F6E3M2FN = TypeRule::Exactly(Type::float(FloatKind::F6E3M2FN));
    /// `f8E3M4`.
    F8E3M4 = TypeRule::Exactly(Type::float(FloatKind::F8E3M4));
    /// `f8E4M3`.
    F8E4M3 = TypeRule::Exactly(Type::float(FloatKind::F8E4M3));
    /// `f8E4M3B11FNUZ`.
    F8E4M3B11FNUZ = TypeRule::Exactly(Type::float(FloatKind::F8E4M3B11FNUZ));
    /// `f8E4M3FN`.
    F8E4M3FN = TypeRule::Exactly(Type::float(FloatKind::F8E4M3FN));
    /// `f8E4M3FNUZ`.
    F8E4M3FNUZ = TypeRule::Exactly(Type::float(FloatKind::F8E4M3FNUZ));
    /// `f8E5M2`.
    F8E5M2 = TypeRule::Exactly(Type::float(FloatKind::F8E5M2));
    /// `f8E5M2FNUZ`.
    F8E5M2FNUZ = TypeRule::Exactly(Type::float(FloatKind::F8E5M2FNUZ));
    /// `f8E8M0FNU`.
    F8E8M0FNU = TypeRule::Exactly(Type::float(FloatKind::F8E8M0FNU));
    /// An integer type of any width and signedness.
    AnyInteger = TypeRule::Class(TypeClass::Integer(None, None));
    /// `iN`.
    AnySignlessInteger = integers(None, Signedness::Signless);
    /// `siN`.
    AnySignedInteger = integers(None, Signedness::Signed);
    /// `uiN`.
    AnyUnsignedInteger = integers(None, Signedness::Unsigned);
    /// Any float type.
    AnyFloat = TypeRule::Class(TypeClass::Float);
    /// Any complex type.
    AnyComplex = TypeRule::Class(TypeClass::Complex);
    /// Any tuple.
    AnyTuple = TypeRule::Class(TypeClass::Tuple);
    /// Any function type.
    AnyFunction = TypeRule::Class(TypeClass::Function);
    /// Any vector.
    AnyVector = TypeRule::Class(TypeClass::Vector);
    /// Any tensor, ranked or not.
    AnyTensor = TypeRule::Class(TypeClass::Tensor);
    /// Any memref, ranked or not.
    AnyMemRef = TypeRule::Class(TypeClass::MemRef);
    /// Any vector, tensor or memref.
    AnyShaped = TypeRule::Class(TypeClass::Shaped);
    /// A type of an unknown dialect.
    AnyOpaque = TypeRule::Predicate {
        name: "AnyOpaque",
        summary: "a type of an unknown dialect",
        test: |context, ty| ty.is_opaque(context),
    };

    /// A complex type whose parts satisfy `E`.
    ComplexOf<E: TypeConstraint> = TypeRule::Container(TypeClass::Complex, &E::RULE);
    /// A vector whose elements satisfy `E`.
    VectorOf<E: TypeConstraint> = TypeRule::Container(TypeClass::Vector, &E::RULE);
    /// A tensor whose elements satisfy `E`.
    TensorOf<E: TypeConstraint> = TypeRule::Container(TypeClass::Tensor, &E::RULE);
    /// A memref whose elements satisfy `E`.
    MemRefOf<E: TypeConstraint> = TypeRule::Container(TypeClass::MemRef, &E::RULE);
    /// A vector, tensor or memref whose elements satisfy `E`.
    ShapedOf<E: TypeConstraint> = TypeRule::Container(TypeClass::Shaped, &E::RULE);
    /// A type that satisfies `E`, or a vector or tensor of one.
    Like<E: TypeConstraint> = TypeRule::Like(&E::RULE);
    /// A type that satisfies `S` and whose rank is known.
    Ranked<S: TypeConstraint> = TypeRule::AllOf(&[S::RULE, TypeRule::Rank(0, usize::MAX)]);
    /// A type that satisfies `S` and has no known rank.
    Unranked<S: TypeConstraint> = TypeRule::AllOf(&[S::RULE, TypeRule::Not(&TypeRule::Rank(0, usize::MAX))]);
    /// A type that satisfies `S` and is a vector with a scalable dimension.
    Scalable<S: TypeConstraint> = TypeRule::AllOf(&[S::RULE, SCALABLE]);
    /// A type that satisfies `S` and has no scalable dimension.
    NonScalable<S: TypeConstraint> = TypeRule::AllOf(&[S::RULE, TypeRule::Not(&SCALABLE)]);
    /// A type that satisfies `S` and whose sizes are all known.
    Static<S: TypeConstraint> = TypeRule::AllOf(&[S::RULE, TypeRule::StaticShape]);
    /// A `D` whose first type parameters satisfy the tuple `A`: `Of<Pointer, (F32,)>`.
    Of<D: Parametric, A: TypeConstraints> = TypeRule::Instance {
        def: DefRef::Linked(D::def),
        arguments: A::RULES,
        is_complete: A::RULES.len() == D::PARAMETER_COUNT,
    };

    /// The element type of `T`, or `T` itself if it is not shaped.
    ElementOf<T: TypeConstraint> = TypeRule::ElementOf(&T::RULE);
    /// `T` with its elements replaced by `E`, or `E` itself if `T` is not shaped.
    WithElement<T: TypeConstraint, E: TypeConstraint> = TypeRule::WithElement(&T::RULE, &E::RULE);
    /// A type whose shape could be that of `T` at run time.
    SameShape<T: TypeConstraint> = TypeRule::Related {
        name: "SameShape",
        summary: "of the same shape as",
        to: &T::RULE,
        test: |context, ty, other| ty.has_compatible_shape(context, other),
    };
    /// A type with the rank of `T`, where both ranks are known.
    SameRank<T: TypeConstraint> = TypeRule::Related {
        name: "SameRank",
        summary: "of the same rank as",
        to: &T::RULE,
        test: |context, ty, other| ty.shape(context).zip(other.shape(context)).is_none_or(|(a, b)| a.len() == b.len()),
    };
    /// A type with the element type of `T`.
    SameElement<T: TypeConstraint> = TypeRule::Related {
        name: "SameElement",
        summary: "of the same element type as",
        to: &T::RULE,
        test: |context, ty, other| ty.element(context) == other.element(context),
    };
    /// For a variadic field: the inputs of the function type `F`.
    InputsOf<F: TypeConstraint> = TypeRule::Computed {
        name: "inputs",
        of: &F::RULE,
        compute: |context, ty| Some(ty.get::<FunctionType>(context)?.inputs.clone()),
    };
    /// For a variadic field: the results of the function type `F`.
    ResultsOf<F: TypeConstraint> = TypeRule::Computed {
        name: "results",
        of: &F::RULE,
        compute: |context, ty| Some(ty.get::<FunctionType>(context)?.results.clone()),
    };
    /// The type that the function `F` computes from `T`.
    Mapped<F: TypeFunction, T: TypeConstraint> = TypeRule::Computed {
        name: F::NAME,
        of: &T::RULE,
        compute: |context, ty| F::apply(context, ty).map(|result| vec![result]),
    };
}

/// A function from one type to another, for [`Mapped`].
pub trait TypeFunction {
    /// Completes "the .. of": `transpose`.
    const NAME: &'static str;

    /// The result; `None` for an argument that the function does not take.
    fn apply(context: &Context, ty: Type) -> Option<Type>;
}

/// Something that satisfies at least one constraint of the tuple `C`.
pub struct AnyOf<C>(PhantomData<C>);

impl<C: TypeConstraints> TypeConstraint for AnyOf<C> {
    const RULE: TypeRule = TypeRule::AnyOf(C::RULES);
}

/// Something that satisfies every constraint of the tuple `C`.
pub struct AllOf<C>(PhantomData<C>);

impl<C: TypeConstraints> TypeConstraint for AllOf<C> {
    const RULE: TypeRule = TypeRule::AllOf(C::RULES);
}

/// Something that does not satisfy `C`.
pub struct Not<C: ?Sized>(PhantomData<C>);

impl<C: TypeConstraint> TypeConstraint for Not<C> {
    const RULE: TypeRule = TypeRule::Not(&C::RULE);
}

/// A type or attribute that implements the interface `I`: `Implements<dyn Sized>`.
pub struct Implements<I: ?Sized>(PhantomData<I>);

/// Implemented by `#[interface]` for the `dyn` type of an interface on types or attributes.
#[doc(hidden)]
#[diagnostic::on_unimplemented(message = "`{Self}` is not an interface on types or attributes")]
pub trait ValueInterface: 'static {
    const NAME: &'static str;
    const SUMMARY: &'static str;
}

impl<I: ValueInterface + ?Sized> TypeConstraint for Implements<I> {
    const RULE: TypeRule = TypeRule::Predicate {
        name: I::NAME,
        summary: I::SUMMARY,
        test: |context, ty| ty.interface::<I>(context).is_some(),
    };
}

/// A type that satisfies `S` and has rank `N`.
pub struct OfRank<const N: usize, S>(PhantomData<S>);

impl<const N: usize, S: TypeConstraint> TypeConstraint for OfRank<N, S> {
    const RULE: TypeRule = TypeRule::AllOf(&[S::RULE, TypeRule::Rank(N, N)]);
}

/// A type that satisfies `S` and has a known rank of `N` or more.
pub struct OfMinRank<const N: usize, S>(PhantomData<S>);

impl<const N: usize, S: TypeConstraint> TypeConstraint for OfMinRank<N, S> {
    const RULE: TypeRule = TypeRule::AllOf(&[S::RULE, TypeRule::Rank(N, usize::MAX)]);
}

macro_rules! integer_constraints {
    ($($(#[$docs:meta])* $name:ident $signedness:ident)*) => {$(
        $(#[$docs])*
        pub struct $name<const WIDTH: u32>;

        impl<const WIDTH: u32> TypeConstraint for $name<WIDTH> {
            const RULE: TypeRule = integers(Some(WIDTH), Signedness::$signedness);
        }
    )*};
}

integer_constraints! {
    /// The signless integer type of this width.
    IntN Signless
    /// The signed integer type of this width.
    SIntN Signed
    /// The unsigned integer type of this width.
    UIntN Unsigned
}

/// What the macro puts in place of a type variable.
#[doc(hidden)]
pub struct Variable<const INDEX: usize>;

impl<const INDEX: usize> TypeConstraint for Variable<INDEX> {
    const RULE: TypeRule = TypeRule::Variable(INDEX);
}

/// `i1`, or a vector or tensor of it.
pub type BoolLike = Like<I1>;

/// A float, or a vector or tensor of floats.
pub type FloatLike = Like<AnyFloat>;

/// A signless integer or `index`.
pub type SignlessIntegerOrIndex = AnyOf<(AnySignlessInteger, Index)>;

/// A signless integer or `index`, or a vector or tensor of those.
pub type IntegerLike = Like<SignlessIntegerOrIndex>;

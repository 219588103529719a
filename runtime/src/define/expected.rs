//! What generated code goes through, so that a wrong name in a definition is one short error.
//!
//! Each trait here fronts a public one. Having a single impl, it keeps rustc from listing every other type that would
//! have done, and from explaining bounds inside this crate.

use super::{InterfaceDef, OpTrait, Parameter, TraitDef};
use crate::constraint::{AttrConstraint, AttrKind, AttrRule, TypeConstraint, TypeRule};

/// `T`, if the constant compiles. If not, rustc treats this type as unknown and says nothing about its uses.
pub type Checked<T, const CHECK: usize> = <[(); CHECK] as Select<T>>::Type;

pub trait Select<T: ?Sized> {
    type Type: ?Sized;
}

impl<T: ?Sized, const CHECK: usize> Select<T> for [(); CHECK] {
    type Type = T;
}

#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a constraint on types",
    label = "expected one such as `I32`, `AnyFloat` or `TensorOf<AnyFloat>`",
    note = "Rust types such as `i32`, and constraints on attributes, go in `Attr<..>`",
    note = "what is inside the angle brackets counts too, and `AnyOf` and `AllOf` take a tuple"
)]
pub trait IsTypeConstraint {
    const RULE: TypeRule;
}

#[diagnostic::do_not_recommend]
impl<T: TypeConstraint> IsTypeConstraint for T {
    const RULE: TypeRule = <T as TypeConstraint>::RULE;
}

#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a constraint on attributes",
    label = "expected one such as `i64`, `str`, `[i64]` or `ArrayOf<str>`",
    note = "a constraint on types goes in `ty(..)`"
)]
pub trait IsAttrConstraint {
    const RULE: AttrRule;
}

#[diagnostic::do_not_recommend]
impl<T: AttrConstraint + ?Sized> IsAttrConstraint for T {
    const RULE: AttrRule = <T as AttrConstraint>::RULE;
}

#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a kind of attribute",
    label = "expected one such as `i64`, `str`, `[i64]`, `ArrayOf<str>`, or something that derives `Attribute`",
    note = "a constraint on types goes in `Operand<..>` or `OpResult<..>`; to hold a type, write `Attr<TypeOf<..>>`"
)]
pub trait IsAttrKind {
    const CHECK: usize = 0;
}

#[diagnostic::do_not_recommend]
impl<T: AttrKind + ?Sized> IsAttrKind for T {}

#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be a field of a type or attribute",
    label = "not a parameter",
    note = "use an integer, float, `bool`, `String`, `Type`, `Attribute`, `AffineMap`, something that derives `Type` \
            or `Attribute`, or an `Option` or `Vec` of those"
)]
pub trait IsParameter {
    const CHECK: usize = 0;
}

#[diagnostic::do_not_recommend]
impl<T: Parameter> IsParameter for T {}

#[diagnostic::on_unimplemented(
    message = "`{Self}` is an attribute, so it must be `Copy`",
    label = "add `#[derive(Clone, Copy)]`"
)]
pub trait IsCopy {
    fn copied(&self) -> Self;
}

#[diagnostic::do_not_recommend]
impl<T: Copy> IsCopy for T {
    fn copied(&self) -> Self {
        *self
    }
}

#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an op trait",
    label = "expected one such as `Pure` or `HasParent<SomeOp>`",
    note = "to make a struct of your own a trait, implement `OpTrait` for it"
)]
pub trait IsOpTrait {
    const DEF: TraitDef;
}

#[diagnostic::do_not_recommend]
impl<T: OpTrait> IsOpTrait for T {
    const DEF: TraitDef = TraitDef::of::<T>("");
}

pub type Claimed = Option<fn() -> InterfaceDef>;

/// What a definition finds in place of an interface that it lists but does not implement.
pub trait Unimplemented {
    const DEF: Claimed = None;
}

impl<T> Unimplemented for T {}

/// What a member of a shape imports under a name of its own, to show that its shapes were found.
pub enum ShapesFound {}

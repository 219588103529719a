//! Definitions as data. A macro emits one `static` descriptor; one engine verifies, reads and prints from it.

mod binding;
mod check;
mod directive;
mod enumeration;
#[doc(hidden)]
pub mod expected;
mod hooks;
mod indirect;
mod interface;
mod op;
mod op_trait;
mod parameter;
mod parametric;
mod roles;

use std::fmt;

pub use crate::context::Definitions;
pub use directive::{
    ArgumentSlot, AttrDictSlot, AttrSlot, Directive, DirectiveDef, OperandSlot, ParameterDirective,
    ParameterDirectiveDef, RegionSlot, Slots, SuccessorSlot, TypeSlot,
};
pub use enumeration::{EnumCase, EnumDef, Enumeration};
pub use hooks::{
    Alias, Declares, Effects, Fold, InferResults, Names, OpHooks, ParameterSyntax, ParametricHooks, Speculation,
    Syntax, Validate, Verify, option,
};
pub use indirect::{DefRef, Recipe, Supplied, Supply};
pub use interface::{Attachment, InterfaceDef, Target, TypeTarget};
pub use op::{FieldDef, OpDef, OpHandle, OpView, RegionRule, Registered, Rule, UniqueName, VariableDef};
pub use op_trait::{OpTrait, TraitDef};
pub use parameter::{Param, ParamKind, Parameter, Parameters};
pub use parametric::{Instance, ParamDef, Parametric, ParametricDef, Sort};
pub use regiolect_model::{Arity, FieldKind, Mistake, Site};
#[doc(hidden)]
pub use roles::*;

/// The line that a definition stands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Origin {
    /// The file.
    pub file: &'static str,
    /// The line.
    pub line: u32,
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// Builds an op that gives this constant as a value of this type, if the dialect has one, and returns the value.
pub type Materialize = fn(&mut crate::Builder, crate::Attribute, crate::Type) -> Option<crate::Value>;

/// The definition of a dialect.
#[derive(Debug)]
pub struct DialectDef {
    /// The prefix of its ops, types and attributes.
    pub name: &'static str,
    /// Its documentation.
    pub docs: &'static str,
    /// Where it is defined.
    pub origin: Origin,
    /// The dialects that load with it.
    pub dependencies: &'static [DefRef<DialectDef>],
    /// Builds the constants that its ops fold to.
    pub constants: Option<Materialize>,
    /// Whether a result of its ops can have the second type where `infer` gives the first. Equal types always can.
    pub compatible: Option<fn(&crate::Context, crate::Type, crate::Type) -> bool>,
    /// Whether dense `i1` data never prints in hex beside its ops, because their readers disagree on what that means.
    pub lists_booleans: bool,
    /// Whether a type or attribute with its prefix that it does not define is kept as text, rather than refused.
    pub keeps_unknown: bool,
}

/// A struct that derives `Dialect`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a dialect",
    label = "expected a struct that derives `Dialect`",
    note = "write `#[derive(Dialect)] pub struct MyDialect;`"
)]
pub trait DialectMarker {
    /// Its definition.
    const DEF: &'static DialectDef;
}

/// What the macros submit to `inventory`.
#[doc(hidden)]
pub enum Registration {
    Dialect(&'static DialectDef),
    Op(&'static OpDef),
    Parametric(&'static ParametricDef),
}

inventory::collect!(Registration);

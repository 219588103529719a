//! Definitions with neither Rust's prelude nor ours.

#![no_implicit_prelude]

use super::*;

/// A dialect.
#[derive(::regiolect::Dialect)]
#[dialect(name = "bare")]
pub struct Bare;

/// A type.
#[derive(::regiolect::Type)]
#[ty(dialect = Bare, alias = "cell", implements(Weighed))]
pub struct Cell {
    /// A keyword.
    pub r#type: ::regiolect::Type,
    /// The name of a generated parameter.
    #[field(default = context())]
    pub context: i64,
}

/// An attribute.
#[derive(::regiolect::Attribute)]
#[attr(dialect = Bare, format("<" struct(params) ">"))]
pub struct Limits {
    /// The name of a generated parameter.
    pub params: ::std::vec::Vec<i64>,
    /// The name of a generated variable.
    pub value: ::core::option::Option<bool>,
}

/// An enum.
#[derive(::core::clone::Clone, ::core::marker::Copy, ::regiolect::Attribute)]
pub enum Choice {
    /// Like an `Option`.
    Some,
    /// Like an `Option`.
    None,
}

/// A set of flags.
#[::regiolect::flags(dialect = Bare)]
pub enum Access {
    /// One flag.
    Read,
    /// Another.
    Write,
    /// Both.
    All = Read | Write,
}

/// An interface of types.
#[::regiolect::interface(Type)]
pub trait Weighed {
    /// A method.
    fn weight(&self) -> i64;
}

/// An interface of ops.
#[::regiolect::interface]
pub trait Cost {
    /// A method whose parameter has the name of a generated one.
    fn cost(self, op: u32) -> u32 {
        op
    }
}

impl Weighed for Cell {
    fn weight(&self) -> i64 {
        self.context
    }
}

/// A constraint on types.
#[::regiolect::constraint("not an index")]
pub fn no_index(_: &::regiolect::Context, ty: ::regiolect::Type) -> bool {
    ty != ::regiolect::Type::INDEX
}

/// A constraint on attributes.
#[::regiolect::constraint("true")]
pub fn truth(_: &::regiolect::Context, attribute: ::regiolect::Attribute) -> bool {
    attribute == ::regiolect::Attribute::TRUE
}

/// An op whose fields have the names of generated parameters.
#[::regiolect::op(dialect = Bare, implements(Cost), format($ir "," $value "[" $pending "]" attr-dict ":" type($ir)))]
pub struct Awkward<T: NoIndex> {
    ir: Operand<T>,
    value: Operand<T>,
    pending: Vec<Operand<T>>,
    #[field(default = context())]
    context: Attr<i64>,
    #[field(by_name)]
    r#type: Attr<::regiolect::constraint::TypeOf<T>>,
    #[field(factory = Choice::Some)]
    named: Attr<Choice>,
    #[field(default)]
    access: Attr<Access>,
    complete: Option<Attr<Truth>>,
    cast: Flag,
    result: OpResult<T>,
}

impl Cost for Awkward {}

/// A shape for other crates; `crate` is this one wherever it is used.
#[::regiolect::op_shape(implements(crate::Cost), format($input attr-dict ":" type($input)))]
pub struct Unary<T: crate::NoIndex> {
    input: Operand<T>,
    result: OpResult<T>,
}

/// One of two ops that share a name, since only one is compiled.
#[::regiolect::op(dialect = Bare, like = Unary, name = "either")]
#[cfg(not(miri))]
pub struct Kept;

impl Cost for Kept {}

/// The other.
#[::regiolect::op(dialect = Bare, like = Unary, name = "either")]
#[cfg(miri)]
pub struct Dropped;

::regiolect::attach!(op = "other.op", handle = Foreign, traits(::regiolect::traits::Pure), implements(Cost));

impl Cost for Foreign {}

/// A pass.
#[derive(::regiolect::Pass)]
#[pass(on = Kept)]
pub struct Tidy {
    /// The name of a generated parameter.
    #[field(default)]
    pub options: i64,
}

impl ::regiolect::pass::Pass for Tidy {
    fn run(&self, _: &mut ::regiolect::Ir, _: ::regiolect::Op) -> ::regiolect::Result {
        ::core::result::Result::Ok(())
    }
}

#[::regiolect::pattern(Tidy)]
fn leave_alone(_: AnyCost, _: &mut ::regiolect::rewrite::Rewriter) -> ::core::option::Option<()> {
    ::core::option::Option::None
}

//! The macros of Regiolect. Use them through the `regiolect` crate; `docs/macros.md` in the repository lists every
//! option.
//!
//! Each macro reads its input, gathers all mistakes, and still expands as much as it can, so that one mistake is one
//! error and nothing cascades.

mod attach;
mod common;
#[cfg(feature = "opdsl")]
mod comprehension;
mod constraint;
mod dialect;
mod enumeration;
mod errors;
mod flags;
mod format;
mod handle;
mod input;
mod interface;
mod op;
mod options;
mod parameter;
mod parametric;
mod pass;
mod pattern;
mod syntax;

use errors::Errors;
use parametric::Sort;
use proc_macro::TokenStream;

const NOT_GENERIC: &str = "a definition cannot be generic; hold a `Type` in a field";

/// Makes a unit struct a dialect: `#[dialect(name = "poly", depends(Arith))]`.
///
/// `compatible = function` says which result types can stand for inferred ones, and `lists_booleans` keeps large `i1`
/// constants out of hex in any module that has an op of the dialect.
#[proc_macro_derive(Dialect, attributes(dialect))]
pub fn derive_dialect(item: TokenStream) -> TokenStream {
    input::derive(item, "a dialect takes no generic parameters", dialect::expand)
}

/// Makes a struct a type: `#[ty(dialect = Poly, name = "poly", format("<" $degree ">"))]`.
#[proc_macro_derive(Type, attributes(ty, attr, field))]
pub fn derive_type(item: TokenStream) -> TokenStream {
    input::derive(item, NOT_GENERIC, |item, errors| parametric::expand(item, Sort::Type, errors))
}

/// Makes a struct or an enum an attribute: `#[attr(dialect = Poly, name = "ring", format("<" struct(params) ">"))]`.
#[proc_macro_derive(Attribute, attributes(attr, ty, field))]
pub fn derive_attribute(item: TokenStream) -> TokenStream {
    input::derive(item, NOT_GENERIC, |item, errors| match &item.data {
        syn::Data::Enum(cases) => enumeration::expand(item, cases, errors),
        _ => parametric::expand(item, Sort::Attribute, errors),
    })
}

/// Makes an enum a set of flags that is an attribute: `#[flags(dialect = Arith, name = "fastmath")]`.
#[proc_macro_attribute]
pub fn flags(options: TokenStream, item: TokenStream) -> TokenStream {
    Errors::gather_on(item, |item, errors| {
        Ok(flags::expand(options.into(), input::item(item, "`#[flags]` goes on an enum")?, errors))
    })
}

/// Makes a struct an op: `#[op(dialect = Poly, traits(Pure), format($lhs "," $rhs attr-dict ":" type($sum)))]`.
///
/// The struct becomes a `Copy` handle with an accessor for each field, `build`, and `builder`.
#[proc_macro_attribute]
pub fn op(options: TokenStream, item: TokenStream) -> TokenStream {
    Errors::gather_on(item, |item, errors| op::expand_op(options.into(), item, errors))
}

/// States the fields and options that a family of ops shares. Each member says `#[op(like = TheShape)]`.
#[proc_macro_attribute]
pub fn op_shape(options: TokenStream, item: TokenStream) -> TokenStream {
    Errors::gather_on(item, |item, errors| op::expand_shape(options.into(), item, errors))
}

/// Expands an op once its shapes have put their tokens before its own.
#[doc(hidden)]
#[proc_macro]
pub fn __op_with_shapes(layers: TokenStream) -> TokenStream {
    Errors::gather(|errors| op::expand_layers(layers.into(), errors))
}

/// Makes a trait an interface of ops, or with `#[interface(Type)]` or `#[interface(Attribute)]`, of those.
#[proc_macro_attribute]
pub fn interface(options: TokenStream, item: TokenStream) -> TokenStream {
    Errors::gather_on(item, |item, errors| {
        Ok(interface::expand(options.into(), input::item(item, "`#[interface]` goes on a trait")?, errors))
    })
}

/// Makes a test function a constraint, named in camel case: `#[constraint("a power of two")]`.
///
/// After a `&Context`, the function takes a `Type`, an `Attribute`, or a `Type` and the `Type` to compare it with.
/// One that takes only the `&Context` and returns a `Type` or an `Attribute` stands for exactly that, with no words.
#[proc_macro_attribute]
pub fn constraint(summary: TokenStream, item: TokenStream) -> TokenStream {
    Errors::gather_on(item, |item, errors| {
        constraint::expand(summary.into(), &input::item(item, "`#[constraint]` goes on a function")?, errors)
    })
}

/// Registers a function as a pattern of one or more sets: `#[pattern(canonicalize)]`, `#[pattern(MyPass, benefit = 2)]`.
///
/// The function takes an op struct, the handle of an interface or an `Op`, and a `&mut Rewriter`. It returns
/// `Some(())` if it changed the IR, and otherwise `None`, having changed nothing.
#[proc_macro_attribute]
pub fn pattern(options: TokenStream, item: TokenStream) -> TokenStream {
    Errors::gather(|errors| Ok(pattern::expand(options.into(), &syn::parse(item)?, errors)))
}

/// Registers a struct as a pass, with its fields as options: `#[pass(name = "lower-poly", on = Func, parallel)]`.
#[proc_macro_derive(Pass, attributes(pass, field))]
pub fn derive_pass(item: TokenStream) -> TokenStream {
    input::derive(item, "a pass cannot be generic", pass::expand)
}

/// Adds traits and interfaces to something defined elsewhere: `attach!(op = AddI, implements(Cost))`.
#[proc_macro]
pub fn attach(options: TokenStream) -> TokenStream {
    Errors::gather(|errors| attach::expand(options.into(), errors))
}

/// Expands `linalg::comprehensions!`, which puts the path of its own module first.
#[cfg(feature = "opdsl")]
#[doc(hidden)]
#[proc_macro]
pub fn __comprehensions(tokens: TokenStream) -> TokenStream {
    Errors::gather(|errors| comprehension::expand(tokens.into(), errors))
}

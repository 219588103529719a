//! MLIR dialects defined in plain Rust.
//!
//! One annotated struct gives an op its accessors, builder, verifier, syntax and documentation, and registers it.
//!
//! ```
//! use regiolect::prelude::*;
//!
//! /// Arithmetic on 32-bit integers.
//! #[derive(Dialect)]
//! #[dialect(name = "myint")]
//! pub struct MyInt;
//!
//! /// Gives a fixed number.
//! #[op(dialect = MyInt, traits(Pure), format($value attr-dict))]
//! pub struct Constant {
//!     value: Attr<i32>,
//!     result: OpResult<I32>,
//! }
//!
//! let mut ir = Ir::new(&Context::new());
//! let module = ir.parse("%seven = myint.constant 7")?;
//! let constant = module.ops_of_type::<Constant>(&ir).next().unwrap();
//! assert_eq!(constant.value(&ir), 7);
//! # Ok::<(), Diagnostic>(())
//! ```
//!
//! # Where to start
//!
//! Run `regiolect new NAME` for a working crate, and follow `docs/tutorial.md` in the repository. The other pages in
//! `docs/` are the manual, and list every option of the macros. Here, begin with the [`prelude`] and this table:
//!
//! | To | See |
//! |---|---|
//! | Define a dialect, an op, a type or an attribute | [`macro@Dialect`], [`macro@op`], [`macro@Type`], [`macro@Attribute`] |
//! | Say what an op holds and promises | [`field`], [`mod@constraint`], [`traits`], [`interfaces`] |
//! | Add rules or syntax in Rust | [`Verify`], [`Syntax`], [`directives`] |
//! | Make types and attributes | [`Context`] |
//! | Read, build, walk and edit ops | [`Ir`], [`Builder`], [`Op`], [`Value`] |
//! | Simplify or lower them | [`Fold`], [`macro@pattern`], [`rewrite`], [`pass`], [`passes`] |
//!
//! # The other crates
//!
//! | Crate | Has |
//! |---|---|
//! | `regiolect-dialects` | `arith`, `func`, `scf`, `linalg`, `stablehlo` and the other shipped dialects |
//! | `regiolect-cli` | The `regiolect` program with your dialects in it, and a runner for `.mlir` tests |
//! | `regiolect-definitions` | Dialects as YAML, IRDL and Markdown |
//! | `regiolect-import` | Rust source from TableGen |
//! | `regiolect-analysis` | FLOP and communication counts, and splitting a program |

extern crate self as regiolect;

mod affine;
mod attribute;
mod build;
pub mod builtin;
pub mod constraint;
mod context;
pub mod define;
mod diagnostic;
pub mod directives;
pub mod extract;
pub mod field;
mod float;
pub mod interfaces;
mod ir;
pub mod limits;
mod link;
mod opaque;
mod pages;
mod parallel;
mod parse;
pub mod pass;
pub mod passes;
mod prefetch;
pub mod prelude;
mod print;
pub mod rewrite;
mod scoped_table;
mod sort;
pub mod traits;
mod types;
mod verify;
mod words;

pub use affine::*;
pub use attribute::*;
pub use build::*;
pub use context::{Context, Item, SharedText, Source};
pub use define::{
    Alias, Effects, Enumeration, Fold, InferResults, Instance, Names, OpHandle, OpView, ParameterSyntax, Speculation,
    Syntax, Validate, Verify,
};
pub use diagnostic::{Diagnostic, ErrorKind, Message, Place, Result, counted};
pub use float::*;
pub use ir::*;
pub use link::OpKind;
pub use num_bigint::BigInt;
pub use opaque::{AliasUse, Opaque};
pub use parse::Parser;
use prefetch::prefetch;
pub use print::{NameHints, PrintOptions, Printer, Spelling};
pub use regiolect_macros::*;
#[cfg(feature = "opdsl")]
pub use regiolect_model::opdsl;
pub use types::*;
pub use verify::Verifier;

#[doc(hidden)]
pub use inventory;

//! Dialects as data: the library behind `regiolect export`, `--definitions` and `--irdl-file`.
//!
//! [`yaml`] and [`irdl`] write a dialect out and load one at run time, and [`markdown`] writes its reference page.
//! `docs/definitions.md` in the repository describes the YAML.
//!
//! ```
//! use regiolect::{Context, Ir};
//! use regiolect_definitions::yaml;
//!
//! let context = Context::new();
//! yaml::load(&context, "{version: 1, dialect: lamp, ops: [{name: blink, format: attr-dict}]}")?;
//! Ir::new(&context).parse("lamp.blink")?;
//! assert!(yaml::export(&context, "lamp")?.contains("- name: blink\n"));
//! # Ok::<(), regiolect::Diagnostic>(())
//! ```
//!
//! Loaded definitions are never freed. To give one file to many contexts, call [`yaml::read`] once and
//! [`Context::define`](regiolect::Context::define) on each.
//!
//! # Rust code in a YAML file
//!
//! A file can name only code that is linked, which means compiled into the program:
//!
//! - `hooks` and `interfaces` come from the linked definition of the same name.
//! - Traits, predicates, relations and `computed` come from the library, or from any linked definition that uses them.
//! - `custom<Name>(..)` comes from any linked format that passes it the same kinds of field.
//!
//! A document with the name of a linked dialect replaces that dialect, in a context that has not used it yet. Whether
//! Rust code still recognises one of its definitions depends on how that differs from the linked one:
//!
//! - If it changes documentation, syntax or defaults, adds traits, or drops traits on effects and algebra such as
//!   `Pure` and `Commutative`, then casts, builders and patterns still work.
//! - If it changes a constraint and names Rust code, they still work too. The linked constraint is checked as well, so
//!   a constraint can only get stricter.
//! - If it changes anything else, or mentions a definition that did, it is another definition and cannot keep hooks or
//!   interfaces. If a pass builds the linked op, that op fails verification.
//!
//! # What `--print-for-irdl` changes
//!
//! - IRDL gives ops no syntax and no properties. They print in generic form, with properties and segment sizes among
//!   the attributes.
//! - Its parameters are attributes. A type prints as `!fixed.num<i16, 8 : i64>`, with `unit` for an absent parameter
//!   and numbers for enums.
//! - Its ops cannot be terminators. Each block that would lack one ends in `llvm.unreachable`.
//! - Its ops are never the parent that one of mlir-opt's own ops needs. A terminator such as `linalg.yield` becomes
//!   `gpu.yield`, and an op such as `linalg.index` becomes `builtin.unrealized_conversion_cast`. Each has its own name
//!   in the attribute `stands_for`.
//! - Its names are in snake case, and ops and types share them. So `a.b` becomes `a_b`, an attribute `index` beside an
//!   op of that name becomes `index_attribute`, and a dialect that mlir-opt has becomes `arith_dialect` or the like.

mod building;
mod catalog;
pub mod irdl;
pub mod markdown;
pub mod yaml;

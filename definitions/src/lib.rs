//! Dialects as data.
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

mod catalog;
pub mod irdl;
pub mod markdown;
pub mod yaml;

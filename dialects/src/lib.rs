//! The dialects that Regiolect ships: the core ones of MLIR 22, xDSL's `stencil` and `dmp`, and the `stablehlo`, `chlo`
//! and `sdy` that JAX emits.
//!
//! Each is a module and a Cargo feature of the same name; all are on by default. An op is a struct named in camel case,
//! whose page shows its syntax and fields. Its `build` adds one to the IR, and ops with regions often have a `define`
//! that takes a closure for each.
//!
//! ```
//! # #[cfg(all(feature = "arith", feature = "func"))] {
//! use regiolect::prelude::*;
//! use regiolect_dialects::{arith, func};
//!
//! let mut ir = Ir::new(&Context::new());
//! let double = func::Func::define(&mut Builder::new(&mut ir), "double", &[Type::I32], |b, x| {
//!     [arith::AddI::build(b, x[0], x[0]).result(b)]
//! });
//! assert!(double.display(&ir).to_string().contains("arith.addi %arg0, %arg0 : i32"));
//! # }
//! ```
//!
//! A program that names nothing in this crate needs `use regiolect_dialects as _;`, or the linker drops it.
//!
//! The dialects are written with Regiolect's public macros, so each is also an example of how to write your own.

#[cfg(feature = "affine")]
pub mod affine;
#[cfg(feature = "arith")]
pub mod arith;
#[cfg(feature = "cf")]
pub mod cf;
#[cfg(feature = "chlo")]
pub mod chlo;
#[cfg(feature = "complex")]
pub mod complex;
#[cfg(feature = "dmp")]
pub mod dmp;
#[cfg(feature = "func")]
pub mod func;
#[cfg(feature = "irdl")]
pub mod irdl;
#[cfg(feature = "linalg")]
pub mod linalg;
#[cfg(feature = "math")]
pub mod math;
#[cfg(feature = "memref")]
pub mod memref;
#[cfg(any(feature = "memref", feature = "scf"))]
mod regions;
#[cfg(feature = "scf")]
pub mod scf;
#[cfg(feature = "sdy")]
pub mod sdy;
#[cfg(any(feature = "memref", feature = "tensor"))]
mod shaped;
#[cfg(any(feature = "memref", feature = "stablehlo", feature = "tensor"))]
mod sizes;
#[cfg(feature = "stablehlo")]
pub mod stablehlo;
#[cfg(feature = "stencil")]
pub mod stencil;
#[cfg(feature = "tensor")]
pub mod tensor;

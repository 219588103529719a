//! MLIR 22's upstream dialects, each behind a Cargo feature of its name.
//!
//! They use only Regiolect's public macros and API, so each is also an example of how to write your own.
//! A program that names nothing in this crate needs `use regiolect_dialects as _;` to have them linked in.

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
#[cfg(feature = "stablehlo")]
pub mod stablehlo;
#[cfg(feature = "stencil")]
pub mod stencil;
#[cfg(feature = "tensor")]
pub mod tensor;

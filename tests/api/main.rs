//! Tests of the library and the program, written as a user would write them.

mod affine;
mod analysis;
mod attribute_builders;
mod control_flow;
mod definitions;
mod dialect_options;
mod dmp;
mod editing;
mod exports;
mod extraction;
mod import;
mod large_texts;
mod number_ops;
mod opdsl;
mod opdsl_yaml;
mod program;
mod repeated_ops;
mod rewriting;
mod shaped;
mod shared_text;
mod stablehlo;
mod strides;
mod tracebacks;
mod unknown_text;

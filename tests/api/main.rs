//! Tests of the library and the program, written as a user would write them.

mod dialect_options;
mod program;
mod strides;

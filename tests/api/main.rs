//! Tests of the library and the program, written as a user would write them.

mod program;
mod strides;

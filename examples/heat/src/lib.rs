//! A heat equation: the program, a picture of its decomposition, and a way to run it.

pub mod picture;
pub mod program;
pub mod run;

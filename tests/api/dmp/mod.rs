//! The `dmp` dialect from Rust.

mod attributes;
mod halos;
mod strategies;

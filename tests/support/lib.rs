//! What the test targets share.

mod cases;
mod cells;
mod invariants;
mod runner;
mod splits;
mod tools;

pub use cases::{Case, cases_in, folder, significant_lines};
pub use cells::cells_of;
pub use invariants::{check_passes, check_round_trip, check_shortcuts, check_shortcuts_on_copies, lenient_context};
pub use runner::{lower_to_llvm, run_main};
pub use splits::{numbers, split, stats};
pub use tools::{GENERIC, opt, run_program, run_python, run_tool};

/// Compiles and runs the examples of the manual as doctests. One that defines a dialect is marked
/// `standalone_crate`, or it would share a program with others of the same name.
macro_rules! pages {
    ($($name:ident $path:literal)*) => {$(
        #[cfg(doctest)]
        #[doc = include_str!(concat!("../../", $path))]
        mod $name {}
    )*};
}

pages! {
    readme "README.md"
    macros "docs/macros.md"
    constraints "docs/constraints.md"
    formats "docs/formats.md"
    definitions "docs/definitions.md"
    ir "docs/ir.md"
    program "docs/program.md"
    rewriting "docs/rewriting.md"
    opdsl "docs/opdsl.md"
    testing "docs/testing.md"
}

#[cfg(doctest)]
#[doc = include_str!(concat!(env!("OUT_DIR"), "/tutorial.md"))]
mod tutorial {}

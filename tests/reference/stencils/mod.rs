//! Stencil programs: their text against xdsl-opt, and their results under mlir-runner and MPICH.

mod driver;
mod oracle;
mod runs;
mod xdsl;

pub fn trials() -> Vec<libtest_mimic::Trial> {
    runs::trials().into_iter().chain(xdsl::trials()).collect()
}

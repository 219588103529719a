//! The passes that take a stencil program to MPI.

mod distribute;
mod exchanges;
mod mpi;

pub use distribute::{DistributeStencil, distribute};
pub use exchanges::{CanonicalizeDmp, Transfer};
pub use mpi::DmpToMpi;

//! The passes that take a stencil program to MPI.

mod canonicalize;
mod distribute;
mod exchanges;
mod mpi;
mod transfers;

pub use canonicalize::CanonicalizeDmp;
pub use distribute::{DistributeStencil, distribute};
pub use mpi::DmpToMpi;
pub use transfers::Transfer;

//! A dialect with one op, which is defined by its mathematics.

use regiolect::prelude::*;
use regiolect_dialects::linalg::comprehensions;

/// Ops on the distances between the nodes of a graph.
#[derive(Dialect)]
pub struct Graph;

comprehensions! {
    dialect = Graph;

    /// Shortens each route from `i` to `j`, if one through some node `k` is shorter.
    pub fn min_plus(A: T[I, K], B: T[K, J]) -> C: U[I, J] {
        C[i, j] = min_signed[k](cast(U, A[i, k]) + cast(U, B[k, j]));
    }
}

//! Named products of vectors and matrices. Each converts its inputs to the type of its output first.

use crate::linalg::{Linalg, comprehensions};

comprehensions! {
    dialect = Linalg;

    /// The sum of the products of two vectors.
    #[op(implements(Contraction))]
    pub fn dot(A: T1[M], B: T2[M]) -> C: U[] {
        C[] += cast(U, A[m]) * cast(U, B[m]);
    }

    /// A matrix times a vector.
    #[op(implements(Contraction))]
    pub fn matvec(A: T1[M, N], B: T2[N]) -> C: U[M] {
        C[m] += cast(U, A[m, n]) * cast(U, B[n]);
    }

    /// A vector times a matrix.
    #[op(implements(Contraction))]
    pub fn vecmat(A: T1[M], B: T2[M, N]) -> C: U[N] {
        domain(n, m);
        C[n] += cast(U, A[m]) * cast(U, B[m, n]);
    }

    /// A matrix times a vector, for each in a batch.
    #[op(implements(Contraction))]
    pub fn batch_matvec(A: T1[Batch, M, K], B: T2[Batch, K]) -> C: U[Batch, M] {
        domain(b, m, k);
        C[b, m] += cast(U, A[b, m, k]) * cast(U, B[b, k]);
    }

    /// A vector times a matrix, for each in a batch.
    #[op(implements(Contraction))]
    pub fn batch_vecmat(A: T1[Batch, K], B: T2[Batch, K, N]) -> C: U[Batch, N] {
        domain(b, n, k);
        C[b, n] += cast(U, A[b, k]) * cast(U, B[b, k, n]);
    }

    /// A matrix times a matrix, each less its zero point.
    pub fn quantized_matmul(A: T1[M, K], B: T2[K, N], AZp: I32, BZp: I32) -> C: U[M, N] {
        domain(m, n, k);
        C[m, n] += (cast(U, A[m, k]) - cast(U, AZp)) * (cast(U, B[k, n]) - cast(U, BZp));
    }

    /// A matrix times a matrix, each less its zero point, for each pair in a batch.
    pub fn quantized_batch_matmul(A: T1[Batch, M, K], B: T2[Batch, K, N], AZp: I32, BZp: I32) -> C: U[Batch, M, N] {
        domain(b, m, n, k);
        C[b, m, n] += (cast(U, A[b, m, k]) - cast(U, AZp)) * (cast(U, B[b, k, n]) - cast(U, BZp));
    }

    /// A matrix times a transposed one, both stored in tiles that the last two dimensions run over.
    #[op(implements(Contraction))]
    pub fn mmt4d(A: T1[M, K, M0, K0], B: T2[N, K, N0, K0]) -> C: U[M, N, M0, N0] {
        domain(m, n, k, m0, n0, k0);
        C[m, n, m0, n0] += cast(U, A[m, k, m0, k0]) * cast(U, B[n, k, n0, k0]);
    }

    /// As [`Mmt4D`], for each pair in a batch.
    #[op(implements(Contraction))]
    pub fn batch_mmt4d(A: T1[Batch, M, K, M0, K0], B: T2[Batch, N, K, N0, K0]) -> C: U[Batch, M, N, M0, N0] {
        domain(b, m, n, k, m0, n0, k0);
        C[b, m, n, m0, n0] += cast(U, A[b, m, k, m0, k0]) * cast(U, B[b, n, k, n0, k0]);
    }
}

use regiolect::prelude::*;
use regiolect_dialects::linalg::comprehensions;

#[derive(Dialect)]
pub struct Demo;

comprehensions! {
    dialect = Demo;

    pub fn step(A: T[M, K], x: U[K]) -> O: T[M] {
        O[m] += A[m, k] * x[k];
    }
}

fn main() {}

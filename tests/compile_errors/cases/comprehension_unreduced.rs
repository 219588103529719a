use regiolect::prelude::*;
use regiolect_dialects::linalg::comprehensions;

#[derive(Dialect)]
pub struct Demo;

comprehensions! {
    dialect = Demo;

    pub fn step(A: T[M, K]) -> O: T[M] {
        O[m] = A[m, k];
    }
}

fn main() {}

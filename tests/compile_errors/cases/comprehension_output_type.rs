use regiolect::prelude::*;
use regiolect_dialects::linalg::comprehensions;

#[derive(Dialect)]
pub struct Demo;

comprehensions! {
    dialect = Demo;

    pub fn step(A: U[M]) -> O: T[M] {
        O[m] = A[m];
    }
}

fn main() {}

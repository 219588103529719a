use regiolect::prelude::*;
use regiolect_dialects::linalg::comprehensions;

#[derive(Dialect)]
pub struct Demo;

comprehensions! {
    dialect = Demo;

    pub fn step(A: T[M]) -> O: T[M] {
        O[m] = sqr(A[m]);
    }
}

fn main() {}

use regiolect::prelude::*;
use regiolect_dialects::linalg::comprehensions;

#[derive(Dialect)]
pub struct Demo;

comprehensions! {
    dialect = Demo;

    pub fn step(A: T[M]) -> O: T[M] {
        O[m] = cast(T, cast(V, A[m]));
    }
}

fn main() {}

use regiolect::prelude::*;
use regiolect_dialects::linalg::comprehensions;

#[derive(Dialect)]
pub struct Demo;

comprehensions! {
    dialect = Demo;

    pub fn row_sum(A: T[M, K]) -> O: T[M] {
        O[m] += A[m, k];
    }

    #[op(like = row_sun)]
    pub fn row_max() {
        O[m] = max_signed[k](A[m, k]);
    }
}

fn main() {}

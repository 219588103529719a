//! Lists of expressions over shared dimensions and symbols.

use super::{AffineExpr, AffineKind};

/// A function from dimensions and symbols to a list of integers: `(d0)[s0] -> (d0 + s0)`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AffineMap {
    /// The number of dimensions.
    pub dims: u32,
    /// The number of symbols.
    pub symbols: u32,
    /// One expression for each result.
    pub results: Vec<AffineExpr>,
}

impl AffineMap {
    /// The map that returns its `rank` dimensions in order.
    pub fn identity(rank: u32) -> Self {
        Self { dims: rank, symbols: 0, results: (0..rank).map(AffineExpr::dim).collect() }
    }

    /// The map `() -> (value)`.
    pub fn constant(value: i64) -> Self {
        Self { dims: 0, symbols: 0, results: vec![AffineExpr::constant(value)] }
    }

    /// The map whose result `i` is dimension `order[i]`. It has as many dimensions as `order` reaches.
    pub fn permutation(order: &[u32]) -> Self {
        let dims = order.iter().max().map_or(0, |last| last.saturating_add(1));
        Self { dims, symbols: 0, results: order.iter().copied().map(AffineExpr::dim).collect() }
    }

    /// Whether the results are the dimensions in order. As in MLIR, unused symbols do not matter.
    pub fn is_identity(&self) -> bool {
        self.results.iter().map(AffineExpr::kind).eq((0..self.dims).map(AffineKind::Dim))
    }

    /// Whether the results are the dimensions in any order, and there are no symbols.
    pub fn is_permutation(&self) -> bool {
        if self.symbols != 0 || self.results.len() != self.dims as usize {
            return false;
        }
        let mut unused = vec![true; self.results.len()];
        self.results.iter().all(|result| match result.kind() {
            AffineKind::Dim(position) => unused.get_mut(position as usize).is_some_and(std::mem::take),
            _ => false,
        })
    }
}

/// The points that satisfy a list of constraints: `(d0) : (d0 >= 0)`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct IntegerSet {
    /// The number of dimensions.
    pub dims: u32,
    /// The number of symbols.
    pub symbols: u32,
    /// What every point satisfies. MLIR reads an empty list as the one constraint `0 == 0`.
    pub constraints: Vec<AffineConstraint>,
}

/// A comparison of an expression with zero.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AffineConstraint {
    /// The left side of the comparison.
    pub expr: AffineExpr,
    /// Whether the comparison is `== 0` rather than `>= 0`.
    pub is_equality: bool,
}

//! Offsets between cells, and boxes of cells.

use std::fmt;
use std::ops::Range;

use regiolect::prelude::*;

use super::Stencil;

/// No coordinate is larger than this, so that sums of them cannot overflow.
const MAX_COORDINATE: u64 = 1 << 48;

pub(crate) fn check_coordinates(coordinates: &[i64]) -> Result {
    let is_small = coordinates.iter().all(|it| it.unsigned_abs() <= MAX_COORDINATE);
    ensure!(is_small, "coordinates must lie within ±2^48, but are {coordinates:?}");
    Ok(())
}

pub(super) fn check_rank(rank: usize) -> Result {
    ensure!((1..=3).contains(&rank), "needs 1 to 3 dimensions, but has {rank}");
    Ok(())
}

/// An integer for each dimension: `#stencil.index<[-1, 0]>`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Attribute)]
#[attr(dialect = Stencil, name = "index", verify, format("<" params ">"))]
pub struct Offset {
    /// The integers.
    pub values: Vec<i64>,
}

impl Validate for Offset {
    fn validate(&self, _: &Context) -> Result {
        check_rank(self.values.len()).and(check_coordinates(&self.values))
    }
}

/// A box of cells that is not empty: `#stencil.bounds<[0, 0], [8, 8]>`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Attribute)]
#[attr(dialect = Stencil, verify)]
pub struct Bounds {
    /// Its first cell.
    pub lower: Vec<i64>,
    /// One past its last cell, in each dimension.
    pub upper: Vec<i64>,
}

impl Validate for Bounds {
    fn validate(&self, _: &Context) -> Result {
        let (lower, upper) = (&self.lower, &self.upper);
        ensure!(lower.len() == upper.len(), "the bounds {lower:?} and {upper:?} differ in rank");
        ensure!(!self.is_empty(), "each upper bound must be above its lower bound, unlike in {self}");
        check_rank(self.rank()).and(check_coordinates(lower)).and(check_coordinates(upper))
    }
}

impl Bounds {
    /// The number of dimensions.
    pub fn rank(&self) -> usize {
        self.lower.len()
    }

    /// The coordinates along one dimension.
    pub fn range(&self, dim: usize) -> Range<i64> {
        self.lower[dim]..self.upper[dim]
    }

    /// The coordinates along each dimension.
    pub fn ranges(&self) -> impl Iterator<Item = Range<i64>> {
        self.lower.iter().zip(&self.upper).map(|(&lower, &upper)| lower..upper)
    }

    /// The number of cells along each dimension.
    pub fn sizes(&self) -> Vec<i64> {
        self.ranges().map(|range| range.end - range.start).collect()
    }

    /// Whether it has no cells, and so cannot become an attribute.
    pub fn is_empty(&self) -> bool {
        self.ranges().any(|range| range.is_empty())
    }

    /// Whether `other` has the same rank, and no cell outside.
    pub fn contains(&self, other: &Self) -> bool {
        self.rank() == other.rank()
            && self.ranges().zip(other.ranges()).all(|(a, b)| a.start <= b.start && b.end <= a.end)
    }

    /// The smallest box around both.
    pub fn union(&self, other: &Self) -> Self {
        self.ranges().zip(other.ranges()).map(|(a, b)| a.start.min(b.start)..a.end.max(b.end)).collect()
    }

    /// The cells that are in both.
    pub fn intersection(&self, other: &Self) -> Self {
        self.ranges().zip(other.ranges()).map(|(a, b)| a.start.max(b.start)..a.end.min(b.end)).collect()
    }

    /// The box moved by `offset`.
    pub fn shifted(&self, offset: &[i64]) -> Self {
        self.ranges().zip(offset).map(|(it, &by)| it.start.saturating_add(by)..it.end.saturating_add(by)).collect()
    }

    /// The box with only these of its dimensions.
    pub fn along(&self, dims: &[usize]) -> Self {
        dims.iter().map(|&dim| self.range(dim)).collect()
    }

    /// The box with another range along `dim`.
    pub fn with_range(&self, dim: usize, range: Range<i64>) -> Self {
        self.ranges().enumerate().map(|(at, old)| if at == dim { range.clone() } else { old }).collect()
    }
}

impl FromIterator<Range<i64>> for Bounds {
    fn from_iter<I: IntoIterator<Item = Range<i64>>>(ranges: I) -> Self {
        let (lower, upper) = ranges.into_iter().map(|range| (range.start, range.end)).unzip();
        Self { lower, upper }
    }
}

/// As in a type: `[0,8]x[-1,9]`.
impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut ranges = self.ranges().enumerate();
        ranges.try_for_each(|(dim, it)| write!(f, "{}[{},{}]", if dim == 0 { "" } else { "x" }, it.start, it.end))
    }
}

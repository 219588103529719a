//! The geometry of a decomposition.

use std::ops::Range;

use regiolect::prelude::*;

use super::Dmp;
use crate::stencil::{Bounds, check_coordinates};

/// A box of cells that each rank receives from a neighbour.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Attribute)]
#[attr(dialect = Dmp, verify, format(
    "<" "at" " " "[" $offset "]" "size" " " "[" $size "]"
    "source" "offset" " " "[" $source_offset "]" "to" " " "[" $neighbor "]" ">"
))]
pub struct Exchange {
    /// The first cell received.
    pub offset: Vec<i64>,
    /// The number of cells along each dimension.
    pub size: Vec<i64>,
    /// The way from the box to the one of the same size that the neighbour would want in return.
    pub source_offset: Vec<i64>,
    /// The way to the neighbour, in ranks.
    pub neighbor: Vec<i64>,
}

impl Validate for Exchange {
    fn validate(&self, _: &Context) -> Result {
        let lists = [&self.offset, &self.size, &self.source_offset, &self.neighbor];
        ensure!(lists.iter().all(|list| list.len() == self.dims()), "its four lists must have the same length");
        ensure!(self.size.iter().all(|&size| size >= 0), "sizes cannot be negative, but are {:?}", self.size);
        lists.into_iter().try_for_each(|list| check_coordinates(list))
    }
}

impl Exchange {
    /// The exchange of the cells `points` with the rank that is `steps` away along `dim`; negative steps go down.
    pub fn from_points(points: &[Range<i64>], dim: usize, steps: i64) -> Self {
        let area: Bounds = points.iter().cloned().collect();
        let (size, only) =
            (area.sizes(), |value| (0..points.len()).map(|it| if it == dim { value } else { 0 }).collect());
        Self { offset: area.lower, source_offset: only(-steps * size[dim]), neighbor: only(steps), size }
    }

    /// The number of dimensions.
    pub fn dims(&self) -> usize {
        self.size.len()
    }

    /// The number of cells, or `i64::MAX` if there are more.
    pub fn elem_count(&self) -> i64 {
        self.size.iter().fold(1, |count, &size| count.saturating_mul(size))
    }

    /// The cells.
    pub fn area(&self) -> Bounds {
        self.offset.iter().zip(&self.size).map(|(&start, &size)| start..start + size).collect()
    }

    /// The box moved by its source offset, which becomes 0.
    pub fn source_area(&self) -> Self {
        Self {
            offset: self.area().shifted(&self.source_offset).lower,
            source_offset: vec![0; self.dims()],
            ..self.clone()
        }
    }
}

/// The cells that a rank owns, and the buffer around them: `#dmp.shape_with_halo<[-1, 0, 8, 9]x[0, 0, 4, 6]>`.
///
/// The text of each dimension lists where the buffer starts, the core starts, the core ends and the buffer ends.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Attribute)]
#[attr(dialect = Dmp, verify, format("<" custom<Corners>($buff_lb, $core_lb, $core_ub, $buff_ub) ">"))]
pub struct ShapeWithHalo {
    /// The first cell of the buffer.
    pub buff_lb: Vec<i64>,
    /// The first cell of the core.
    pub core_lb: Vec<i64>,
    /// One past the last cell of the core.
    pub core_ub: Vec<i64>,
    /// One past the last cell of the buffer.
    pub buff_ub: Vec<i64>,
}

impl Validate for ShapeWithHalo {
    fn validate(&self, _: &Context) -> Result {
        let lists = [&self.buff_lb, &self.core_lb, &self.core_ub, &self.buff_ub];
        ensure!(lists.iter().all(|it| !it.is_empty() && it.len() == self.dims()), "its bounds need one rank, above 0");
        if let Some(points) = (0..self.dims()).map(|dim| lists.map(|list| list[dim])).find(|it| !it.is_sorted()) {
            bail!("the bounds of a dimension must be in rising order, but are {points:?}");
        }
        lists.into_iter().try_for_each(|list| check_coordinates(list))
    }
}

impl ShapeWithHalo {
    /// The shape of a core inside a buffer.
    pub fn new(buffer: Bounds, core: Bounds) -> Self {
        Self { buff_lb: buffer.lower, core_lb: core.lower, core_ub: core.upper, buff_ub: buffer.upper }
    }

    /// The number of dimensions.
    pub fn dims(&self) -> usize {
        self.core_ub.len()
    }

    /// Where the buffer starts along `dim`.
    pub fn buffer_start(&self, dim: usize) -> i64 {
        self.buff_lb[dim]
    }

    /// Where the core starts along `dim`.
    pub fn core_start(&self, dim: usize) -> i64 {
        self.core_lb[dim]
    }

    /// Where the core ends along `dim`.
    pub fn core_end(&self, dim: usize) -> i64 {
        self.core_ub[dim]
    }

    /// Where the buffer ends along `dim`.
    pub fn buffer_end(&self, dim: usize) -> i64 {
        self.buff_ub[dim]
    }

    /// The size of the buffer along `dim`.
    pub fn buff_size(&self, dim: usize) -> i64 {
        self.buff_ub[dim] - self.buff_lb[dim]
    }

    /// The size of the core along `dim`.
    pub fn core_size(&self, dim: usize) -> i64 {
        self.core_ub[dim] - self.core_lb[dim]
    }

    /// The width of the halo along `dim`, before the core or after it.
    pub fn halo_size(&self, dim: usize, at_end: bool) -> i64 {
        if at_end { self.buff_ub[dim] - self.core_ub[dim] } else { self.core_lb[dim] - self.buff_lb[dim] }
    }
}

/// `[a, b, c, d]x[a, b, c, d]`, which fills four lists.
struct Corners;

type Lists = (Vec<i64>, Vec<i64>, Vec<i64>, Vec<i64>);

impl ParameterDirective<Lists> for Corners {
    fn parse(parser: &mut Parser, (): ()) -> Result<Lists> {
        let mut rows = vec![parser.integers::<4>()?];
        while parser.eat_x() {
            rows.push(parser.integers()?);
        }
        Ok(rows.into_iter().map(<(i64, i64, i64, i64)>::from).collect())
    }

    fn print(printer: &mut Printer, (a, b, c, d): Lists, (): ()) {
        let rows: Vec<_> = (0..a.len()).map(|dim| format!("{:?}", [a[dim], b[dim], c[dim], d[dim]])).collect();
        printer.text(&rows.join("x"));
    }
}

/// A grid of ranks, numbered in row-major order: `#dmp.topo<3x3>` has nine.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Attribute)]
#[attr(dialect = Dmp, verify, format("<" dimensions($shape) ">"))]
pub struct Topo {
    /// The number of ranks along each dimension.
    pub shape: Vec<i64>,
}

impl Validate for Topo {
    fn validate(&self, _: &Context) -> Result {
        let is_positive = !self.shape.is_empty() && self.shape.iter().all(|&count| count > 0);
        ensure!(is_positive, "a grid needs a dimension, and at least one rank along each");
        ensure!(self.node_count() <= i32::MAX.into(), "a grid can have at most {} ranks", i32::MAX);
        Ok(())
    }
}

impl Topo {
    /// The number of ranks.
    pub fn node_count(&self) -> i64 {
        self.shape.iter().fold(1, |count, &size| count.saturating_mul(size))
    }

    /// The number of ranks along `dim`, which is 1 past the grid's last dimension.
    pub fn ranks_along(&self, dim: usize) -> i64 {
        self.shape.get(dim).copied().unwrap_or(1)
    }

    /// The difference between the numbers of two ranks that are next to each other along `dim`.
    pub fn stride(&self, dim: usize) -> i64 {
        self.shape.iter().skip(dim + 1).product()
    }
}

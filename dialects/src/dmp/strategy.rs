//! Ways to share a grid among ranks.

use regiolect::prelude::*;

use super::{Dmp, Exchange, ShapeWithHalo, Topo};

/// A way to cut a domain into a box of the same size for each rank. Implement it on an attribute of your own.
#[interface(Attribute)]
pub trait DecompositionStrategy {
    /// The size of a rank's part of a domain of size `shape`.
    fn calc_resize(&self, shape: &[i64]) -> Result<Vec<i64>>;

    /// The exchanges that fill the halo of `shape`.
    fn halo_exchange_defs(&self, shape: &ShapeWithHalo) -> Vec<Exchange>;

    /// The grid of ranks.
    fn comm_layout(&self) -> Topo;

    /// The form of this strategy that also fills the edges and corners of a halo, if it has one.
    fn with_diagonals(&self, context: &Context) -> Option<Attribute> {
        _ = context;
        None
    }
}

/// Cuts the first two dimensions into equal parts: `#dmp.grid_slice_2d<#dmp.topo<2x2>, false>`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Attribute)]
#[attr(dialect = Dmp, name = "grid_slice_2d", implements(DecompositionStrategy), verify, format(
    "<" qualified($topology) "," $diagonals ">"
))]
pub struct GridSlice2d {
    /// The number of parts along each dimension.
    pub topology: Topo,
    /// Whether ranks that share only an edge or a corner exchange cells too.
    pub diagonals: bool,
}

/// Cuts the first three dimensions into equal parts: `#dmp.grid_slice_3d<#dmp.topo<2x2x2>, false>`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Attribute)]
#[attr(dialect = Dmp, name = "grid_slice_3d", implements(DecompositionStrategy), verify, format(
    "<" qualified($topology) "," $diagonals ">"
))]
pub struct GridSlice3d {
    /// The number of parts along each dimension.
    pub topology: Topo,
    /// Whether ranks that share only an edge or a corner exchange cells too.
    pub diagonals: bool,
}

macro_rules! slices_along {
    ($name:ident, $dims:literal) => {
        impl $name {
            /// The strategy for this grid of ranks, without diagonals.
            pub fn new(shape: impl Into<Vec<i64>>) -> Self {
                Self { topology: Topo { shape: shape.into() }, diagonals: false }
            }
        }

        impl Validate for $name {
            fn validate(&self, _: &Context) -> Result {
                ensure!(self.topology.shape.len() >= $dims, "needs a grid of at least {} dimensions", $dims);
                Ok(())
            }
        }

        impl DecompositionStrategy for $name {
            fn calc_resize(&self, shape: &[i64]) -> Result<Vec<i64>> {
                divide(shape, &self.topology, $dims)
            }

            fn halo_exchange_defs(&self, shape: &ShapeWithHalo) -> Vec<Exchange> {
                shape.exchanges(&self.topology.shape[..$dims], self.diagonals)
            }

            fn comm_layout(&self) -> Topo {
                self.topology.clone()
            }

            fn with_diagonals(&self, context: &Context) -> Option<Attribute> {
                Some(context.attr(Self { diagonals: true, ..self.clone() }))
            }
        }
    };
}

slices_along!(GridSlice2d, 2);
slices_along!(GridSlice3d, 3);

/// Divides the first `dims` sizes of `shape` by those of `grid`.
fn divide(shape: &[i64], grid: &Topo, dims: usize) -> Result<Vec<i64>> {
    let by = |sizes: &[i64]| sizes.iter().map(i64::to_string).collect::<Vec<_>>().join("x");
    ensure!(shape.len() >= dims, "cannot cut the domain {} along {dims} dimensions", by(shape));
    let part = |(dim, &size): (usize, &i64)| {
        let count = if dim < dims { grid.ranks_along(dim) } else { 1 };
        let is_even = size.checked_rem(count) == Some(0);
        ensure!(is_even, "the grid {} does not divide the domain {} along dimension {dim}", by(&grid.shape), by(shape));
        Ok(size / count)
    };
    shape.iter().enumerate().map(part).collect()
}

impl ShapeWithHalo {
    /// The exchanges that fill the halo on a grid with these numbers of ranks along the first dimensions: one with
    /// each neighbour that owns a part of it. Faces come first.
    pub fn exchanges(&self, grid: &[i64], diagonals: bool) -> Vec<Exchange> {
        let (offset, zeros) = (self.core_lb.clone(), vec![0; self.dims()]);
        let size = (0..self.dims()).map(|dim| self.core_size(dim)).collect();
        let mut all = vec![Exchange { offset, size, source_offset: zeros.clone(), neighbor: zeros }];
        // The core is the first. Each dimension adds what lies beside it, or beside all boxes so far.
        for (dim, &ranks) in grid.iter().enumerate().take(self.dims()) {
            let bases = &all[..if diagonals { all.len() } else { 1 }];
            let beside: Vec<_> = bases.iter().flat_map(|base| self.beside(base, dim, ranks)).collect();
            all.extend(beside);
        }
        all.sort_by_key(|exchange| exchange.neighbor.iter().filter(|&&steps| steps != 0).count());
        all.split_off(1)
    }

    /// The boxes after and then before `base` along `dim`. A halo that is wider than the core takes several ranks.
    fn beside(&self, base: &Exchange, dim: usize, ranks: i64) -> impl Iterator<Item = Exchange> {
        let core = self.core_size(dim);
        [1, -1].into_iter().flat_map(move |sign| {
            (1..ranks.max(2)).map_while(move |steps| {
                let (gap, mut next) = ((steps - 1) * core, base.clone());
                let width = core.min(self.halo_size(dim, sign > 0) - gap);
                next.offset[dim] = if sign > 0 { self.core_end(dim) + gap } else { self.core_start(dim) - gap - width };
                (next.size[dim], next.neighbor[dim]) = (width, sign * steps);
                next.source_offset[dim] = -sign * (gap + width);
                (width > 0).then_some(next)
            })
        })
    }
}

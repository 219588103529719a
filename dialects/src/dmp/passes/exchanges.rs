//! How the stencil passes work out a swap's exchanges, and move it to a field.

use regiolect::prelude::*;

use crate::dmp::{ShapeWithHalo, Swap};
use crate::stencil::{Footprint, Grid, Offset, Refresh};

/// The most ranks in the box that a halo reaches over. Each can take an exchange.
const MAX_HALO_RANKS: i64 = 100_000;

attach!(op = Swap, implements(Refresh));

impl Refresh for Swap {
    fn infer_cells(self, ir: &mut Ir, footprint: &Footprint) -> Result {
        let Some(read) = Grid::of(ir, self.input_stencil(ir)).bounds else { return Ok(()) };
        let (core, axes) = (&footprint.domain, footprint.axes.iter());
        ensure!(!footprint.has_other_axes, "gives cells that are read along different dimensions");
        let needed = axes.zip(read.ranges()).fold(core.clone(), |all, (&axis, range)| all.with_range(axis, range));
        let shape = ShapeWithHalo::new(needed.union(core), core.clone());
        let grid = self.decomposition(ir).comm_layout();
        let reach = |dim: usize, is_after| {
            let cores = (shape.halo_size(dim, is_after) as u64).div_ceil(shape.core_size(dim).max(1) as u64);
            (cores as i64).min(grid.ranks_along(dim) - 1)
        };
        let ranks = (0..shape.dims()).map(|dim| reach(dim, false) + 1 + reach(dim, true)).fold(1, i64::saturating_mul);
        ensure!(ranks <= MAX_HALO_RANKS, "has a halo that spans more than the limit of {MAX_HALO_RANKS} ranks");
        if footprint.is_diagonal(|dim| grid.ranks_along(dim) > 1) {
            let Some(strategy) = self.decomposition(ir).with_diagonals(ir) else {
                bail!("needs the corners of its halo, which {} does not exchange", self.strategy(ir).display(ir));
            };
            self.set_strategy(ir, strategy);
        }
        let exchanges = self.decomposition(ir).halo_exchange_defs(&shape);
        exchanges.iter().try_for_each(|exchange| exchange.validate(ir))?;
        self.set_swaps(ir, exchanges.iter().filter(|exchange| exchange.elem_count() > 0).collect());
        Ok(())
    }

    fn build_on_field(self, b: &mut Builder, field: Value, footprint: Option<&Footprint>) {
        let exchanges: Vec<_> = self.swaps(b).into_iter().cloned().collect();
        let swap = Self::get(b, field, self.strategy(b), &exchanges);
        let Some(Footprint { domain, axes, .. }) = footprint else { return };
        swap.set_core(b, Some(domain));
        if axes.len() < domain.rank() {
            swap.set_axes(b, Some(&Offset { values: axes.iter().map(|&axis| axis as i64).collect() }));
        }
    }
}

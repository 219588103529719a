//! Which cells a swap moves.

use regiolect::prelude::*;

use crate::dmp::{Exchange, ShapeWithHalo, Swap};
use crate::stencil::{Bounds, Footprint, Grid, Offset, Refresh};

attach!(op = Swap, implements(Refresh));

impl Refresh for Swap {
    fn infer_cells(self, ir: &mut Ir, footprint: &Footprint) -> Result {
        let Some(read) = Grid::of(ir, self.input_stencil(ir)).bounds else { return Ok(()) };
        let (core, axes) = (&footprint.domain, footprint.axes.iter());
        ensure!(!footprint.has_other_axes, "gives cells that are read along different dimensions");
        let needed = axes.zip(read.ranges()).fold(core.clone(), |all, (&axis, range)| all.with_range(axis, range));
        let shape = ShapeWithHalo::new(needed.union(core), core.clone());
        let grid = self.decomposition(ir).comm_layout();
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

/// One message that each rank receives, and the one that it sends so that another can receive the same.
#[derive(Clone, Debug, PartialEq)]
pub struct Transfer {
    /// The way to the rank that it receives from. It sends the opposite way.
    pub neighbor: Vec<i64>,
    /// The cells of the field that it receives.
    pub received: Bounds,
    /// The cells of the field that it sends.
    pub sent: Bounds,
}

impl Swap {
    /// The messages of a swap on a field. Exchanges with no cells, or with a rank beyond any grid edge, have none.
    pub fn transfers(self, ir: &Ir) -> Result<Vec<Transfer>> {
        let Some(field) = Grid::of(ir, self.input_stencil(ir)).bounds else { bail!("needs a field with bounds") };
        let (grid, exchanges) = (self.decomposition(ir).comm_layout(), self.swaps(ir));
        let axes: Vec<_> = match self.axes(ir) {
            Some(axes) => axes.values.iter().map(|&axis| axis as usize).collect(),
            None => (0..field.rank()).collect(),
        };
        let is_near = |it: &Exchange| it.neighbor.iter().enumerate().all(|(dim, by)| by.abs() < grid.ranks_along(dim));
        let transfer = |exchange: &Exchange| {
            let rank = self.core(ir).map_or(field.rank(), Bounds::rank);
            let fits = exchange.dims() == rank && axes.len() == field.rank() && axes.iter().all(|&axis| axis < rank);
            ensure!(fits, "has an exchange of rank {}, which does not fit its field, core or axes", exchange.dims());
            let (received, sent) =
                (exchange.area().along(&axes), self.sent_for(ir, exchange, &exchanges)?.along(&axes));
            for (verb, cells) in [("receives", &received), ("sends", &sent)] {
                ensure!(field.contains(cells), "{verb} {cells}, but the field holds only {field}");
            }
            Ok(Transfer { neighbor: exchange.neighbor.clone(), received, sent })
        };
        exchanges.iter().copied().filter(|it| it.elem_count() > 0 && is_near(it)).map(transfer).collect()
    }

    /// The cells that the rank on the other side receives by `exchange`, in this rank's coordinates.
    fn sent_for(self, ir: &Ir, exchange: &Exchange, all: &[&Exchange]) -> Result<Bounds> {
        let back: Vec<_> = exchange.neighbor.iter().map(|steps| -steps).collect();
        if let Some(core) = self.core(ir) {
            let way: Vec<_> = back.iter().zip(core.sizes()).map(|(steps, size)| steps.saturating_mul(size)).collect();
            return Ok(exchange.area().shifted(&way));
        }
        // Several exchanges with one neighbour pair up in order.
        let earlier = all.iter().take_while(|it| !std::ptr::eq(**it, exchange));
        let turn = earlier.filter(|it| it.neighbor == exchange.neighbor && it.size == exchange.size).count();
        let Some(opposite) = all.iter().filter(|it| it.neighbor == back && it.size == exchange.size).nth(turn) else {
            bail!("needs a `core`, or an exchange of size {:?} to {back:?}, to know what to send there", exchange.size);
        };
        Ok(opposite.source_area().area())
    }
}

/// Drops the exchanges that have no cells, and then the swaps that have no exchanges.
#[derive(Default, Pass)]
pub struct CanonicalizeDmp;

impl Pass for CanonicalizeDmp {
    fn run(&self, ir: &mut Ir, root: Op) -> Result {
        for swap in root.ops_of_type::<Swap>(ir).collect::<Vec<_>>() {
            let kept: Vec<_> = swap.swaps(ir).into_iter().filter(|it| it.elem_count() > 0).cloned().collect();
            if kept.is_empty() {
                let input = swap.swapped_values(ir).map(|_| swap.input_stencil(ir));
                ir.replace_op(swap.op(), input.as_slice());
            } else {
                swap.set_swaps(ir, kept.iter().collect());
            }
        }
        Ok(())
    }
}

//! Which cells a swap moves.

use regiolect::prelude::*;
use rustc_hash::FxHashMap;

use crate::dmp::{Exchange, ShapeWithHalo, Swap};
use crate::stencil::{Bounds, Footprint, Grid, Offset, Refresh};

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

/// By neighbour and size, the exchanges that no other has paired up with yet, last first.
type Opposites<'a> = FxHashMap<(Vec<i64>, &'a Vec<i64>), Vec<&'a Exchange>>;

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
        let mut opposites = Opposites::default();
        exchanges.iter().rev().for_each(|&it| opposites.entry((it.neighbor.clone(), &it.size)).or_default().push(it));
        let transfer = |exchange| {
            let exchange: &Exchange = exchange;
            let rank = self.core(ir).map_or(field.rank(), Bounds::rank);
            let fits = exchange.dims() == rank && axes.len() == field.rank() && axes.iter().all(|&axis| axis < rank);
            ensure!(fits, "has an exchange of rank {}, which does not fit its field, core or axes", exchange.dims());
            let (received, sent) =
                (exchange.area().along(&axes), self.sent_for(ir, exchange, &mut opposites)?.along(&axes));
            for (verb, cells) in [("receives", &received), ("sends", &sent)] {
                ensure!(field.contains(cells), "{verb} {cells}, but the field holds only {field}");
            }
            Ok(Transfer { neighbor: exchange.neighbor.clone(), received, sent })
        };
        exchanges.iter().copied().filter(|it| it.elem_count() > 0 && is_near(it)).map(transfer).collect()
    }

    /// The cells that the rank on the other side receives by `exchange`, in this rank's coordinates.
    fn sent_for<'a>(self, ir: &Ir, exchange: &'a Exchange, opposites: &mut Opposites<'a>) -> Result<Bounds> {
        let back: Vec<_> = exchange.neighbor.iter().map(|steps| -steps).collect();
        if let Some(core) = self.core(ir) {
            let way: Vec<_> = back.iter().zip(core.sizes()).map(|(steps, size)| steps.saturating_mul(size)).collect();
            return Ok(exchange.area().shifted(&way));
        }
        // Several exchanges with one neighbour pair up in order.
        let Some(opposite) = opposites.get_mut(&(back.clone(), &exchange.size)).and_then(Vec::pop) else {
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

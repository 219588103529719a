//! The messages that a swap sends and receives.

use regiolect::prelude::*;
use rustc_hash::FxHashMap;

use crate::dmp::{Exchange, Swap};
use crate::stencil::{Bounds, Grid};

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

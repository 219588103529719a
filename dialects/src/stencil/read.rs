//! The cells that a stencil reads.

use regiolect::prelude::*;

use super::{Access, Apply, Bounds, DynAccess};

/// What one `access` or `dyn_access` can read, seen from the current cell.
pub struct Read<'a> {
    /// For each dimension of the grid, the dimension of the `apply` that runs along it.
    pub dims: Vec<usize>,
    /// The least offset along each dimension of the grid.
    pub least: &'a [i64],
    /// The greatest offset along each dimension of the grid.
    pub most: &'a [i64],
}

impl<'a> Read<'a> {
    /// The read that `op` makes of its first operand, if it is one of those two.
    pub fn of(ir: &'a Ir, op: Op) -> Option<Self> {
        if let Some(access) = op.cast::<Access>(ir) {
            let offset = &access.offset(ir).values;
            return Some(Self { dims: access.dims(ir), least: offset, most: offset });
        }
        let access = op.cast::<DynAccess>(ir)?;
        let (least, most) = (&access.lb(ir).values, &access.ub(ir).values);
        Some(Self { dims: (0..least.len()).collect(), least, most })
    }

    /// The box that it reads while the `apply` runs over `domain`.
    pub fn cells(&self, domain: &Bounds) -> Bounds {
        let ranges = self.dims.iter().map(|&dim| domain.range(dim)).zip(self.least.iter().zip(self.most));
        ranges.map(|(range, (a, b))| range.start + a.min(b)..range.end + a.max(b)).collect()
    }
}

impl Apply {
    /// Each read of an argument of the body, with the operand that the argument stands for.
    pub fn reads(self, ir: &Ir) -> impl Iterator<Item = (Value, Read<'_>)> {
        let pairs = self.args(ir).iter().zip(self.body(ir).arguments(ir));
        pairs.flat_map(move |(&arg, inner)| inner.users(ir).filter_map(move |user| Some((arg, Read::of(ir, user)?))))
    }
}

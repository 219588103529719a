//! The cells of a stencil's box.

use regiolect_dialects::stencil::Bounds;

/// The coordinates of each cell, in row-major order.
pub fn cells_of(bounds: &Bounds) -> Vec<Vec<i64>> {
    bounds.ranges().fold(vec![Vec::new()], |cells, range| {
        cells.iter().flat_map(|cell| range.clone().map(move |next| [&cell[..], &[next]].concat())).collect()
    })
}

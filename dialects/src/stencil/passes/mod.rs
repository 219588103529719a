//! The passes that take stencils to loops, and what they know about a program.

mod bufferize;
mod footprint;
mod loops;
mod origins;
mod shapes;
mod timeline;
mod to_scf;

use regiolect::prelude::*;
use rustc_hash::FxHashSet;

pub use bufferize::StencilBufferize;
pub use footprint::{Footprint, Footprints};
#[cfg(feature = "dmp")]
pub(crate) use loops::{for_each_cell, shifted};
pub use shapes::ShapeInference;
pub use to_scf::ConvertStencilToScf;

use super::Temp;

/// An op of another dialect that refreshes cells of the grid that is its one operand, as `dmp.swap` does. It changes
/// a field in place, and for a temp it gives a temp with the same bounds.
#[interface]
pub trait Refresh {
    /// Works out what to refresh, once its temp has bounds.
    fn infer_cells(self, ir: &mut Ir, footprint: &Footprint) -> Result;

    /// Builds the same op on the field that its temp is loaded from.
    fn build_on_field(self, builder: &mut Builder, field: Value, footprint: Option<&Footprint>);
}

pub(crate) fn is_temp(ir: &Ir, value: Value) -> bool {
    value.ty(ir).is::<Temp>(ir)
}

/// The ops in `root` that take or give a temp, each after those that give its operands.
pub(crate) fn temp_ops(ir: &Ir, root: Op) -> Vec<Op> {
    let has_temp = |op: &Op| op.operands(ir).iter().copied().chain(op.results(ir)).any(|value| is_temp(ir, value));
    let mut pending: Vec<_> = root.walk(ir).filter(has_temp).map(|op| (op, false)).collect();
    let (mut unseen, mut order) = (pending.iter().map(|&(op, _)| op).collect::<FxHashSet<_>>(), Vec::new());
    pending.reverse();
    while let Some((op, is_ready)) = pending.pop() {
        if is_ready {
            order.push(op);
        } else if unseen.remove(&op) {
            pending.push((op, true));
            pending.extend(op.operands(ir).iter().filter_map(|value| Some((value.defining_op(ir)?, false))));
        }
    }
    order
}

/// The results of `op`, and the arguments of its blocks.
pub(crate) fn defined_values(ir: &Ir, op: Op) -> impl Iterator<Item = Value> {
    let blocks = op.regions(ir).iter().flat_map(|region| region.blocks(ir));
    op.results(ir).chain(blocks.flat_map(|block| block.arguments(ir)).copied())
}

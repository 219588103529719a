//! `--canonicalize-dmp`.

use regiolect::prelude::*;

use crate::dmp::Swap;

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

//! `--shape-inference`.

use regiolect::prelude::*;

use super::{AnyRefresh, Footprints, Refresh, is_temp, temp_ops};
use crate::stencil::{Apply, Bounds, Buffer, Combine, Grid, Store, Temp};

/// Gives each temp the bounds that its users need, and each `dmp.swap` its exchanges.
#[derive(Default, Pass)]
pub struct ShapeInference;

impl Pass for ShapeInference {
    fn run(&self, ir: &mut Ir, root: Op) -> Result {
        let mut ops = temp_ops(ir, root);
        for &op in ops.iter().rev() {
            if op.is::<AnyRefresh>(ir) && !op.is_used(ir) {
                ir.erase(op);
                continue;
            }
            for (temp, cells) in needs(ir, op) {
                grow(ir, temp, &cells).map_err(|error| op.blame(ir, error))?;
            }
        }
        ops.retain(|op| !op.is_erased(ir));
        ops.iter().for_each(|&op| pass_bounds_on(ir, op));
        if ops.iter().any(|op| op.is::<AnyRefresh>(ir)) {
            let footprints = Footprints::new(ir, root);
            for &op in &ops {
                let footprint = op.results(ir).next().and_then(|result| footprints.get(result));
                if let Some((refresh, footprint)) = op.cast::<AnyRefresh>(ir).zip(footprint) {
                    refresh.infer_cells(ir, footprint).map_err(|error| op.blame(ir, error))?;
                }
            }
        }
        Ok(())
    }
}

/// The operand and result of an op whose result is a temp with the bounds of its operand.
fn as_relay(ir: &Ir, op: Op) -> Option<(Value, Value)> {
    let result = op.results(ir).next().filter(|&it| is_temp(ir, it))?;
    (op.is::<Buffer>(ir) || op.is::<AnyRefresh>(ir)).then(|| (op.operands(ir)[0], result))
}

/// The cells of its temps that `op` reads.
fn needs(ir: &Ir, op: Op) -> Vec<(Value, Bounds)> {
    if let Some(store) = op.cast::<Store>(ir) {
        vec![(store.temp(ir), store.bounds(ir).clone())]
    } else if let Some(apply) = op.cast::<Apply>(ir) {
        let reads = apply.reads(ir).filter(|&(grid, _)| is_temp(ir, grid));
        reads.filter_map(|(temp, read)| Some((temp, read.cells(apply.domain(ir)?)))).collect()
    } else if let Some(combine) = op.cast::<Combine>(ir) {
        combine.parts(ir).into_iter().filter_map(|part| Some((part.source, combine.cells_of(ir, part)?))).collect()
    } else {
        Vec::from_iter(
            as_relay(ir, op).and_then(|(source, result)| Some((source, Grid::of(ir, result).bounds?.clone()))),
        )
    }
}

/// Widens `temp` to hold `cells`. The results of one stencil grow together.
fn grow(ir: &mut Ir, temp: Value, cells: &Bounds) -> Result {
    let bounds = match Grid::of(ir, temp).bounds {
        Some(bounds) if bounds.contains(cells) => return Ok(()),
        Some(bounds) => bounds.union(cells),
        None => cells.clone(),
    };
    for temp in temp.defined_by::<Apply>(ir).map_or(vec![temp], |apply| apply.results(ir).to_vec()) {
        let Grid { rank, element, .. } = Grid::of(ir, temp);
        let ty = ir.try_ty(Temp { rank, bounds: Some(bounds.clone()), element })?;
        ir.set_type(temp, ty);
    }
    Ok(())
}

/// Gives the values that stand for the operands of `op` their types.
fn pass_bounds_on(ir: &mut Ir, op: Op) {
    if let Some(apply) = op.cast::<Apply>(ir) {
        apply.retype_arguments(ir);
    } else if let Some((source, result)) = as_relay(ir, op) {
        ir.set_type(result, source.ty(ir));
    }
}

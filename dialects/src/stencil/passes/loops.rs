//! The loops of one `stencil.apply`.

use regiolect::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::arith::{AddI, Constant, Select};
use crate::stencil::{Access, Apply, Bounds, DynAccess, Grid, Position, Read, Return, StoreResult};
use crate::{memref, scf};

/// Builds a parallel loop over `cells`. `body` gets the coordinates.
pub(crate) fn for_each_cell<T>(
    b: &mut Builder,
    cells: &Bounds,
    steps: &[i64],
    body: impl FnOnce(&mut Builder, &[Value]) -> T,
) -> T {
    let [lower, upper, steps] = [&cells.lower, &cells.upper, steps]
        .map(|list| list.iter().map(|&it| Constant::index(b, it)).collect::<Vec<_>>());
    let parallel = scf::Parallel::build(b, &lower, &upper, &steps, &[], &[]);
    b.fill(parallel.body(b), &vec![Type::INDEX; cells.rank()], |b, coordinates| {
        let end = scf::Reduce::build(b, &[], 0);
        b.with_point(InsertPoint::Before(end.op()), |b| body(b, coordinates))
    })
}

/// Each of `coordinates` plus its offset.
pub(crate) fn shifted(b: &mut Builder, coordinates: &[Value], offsets: impl IntoIterator<Item = i64>) -> Vec<Value> {
    let add = |(&coordinate, offset)| {
        if offset == 0 {
            return coordinate;
        }
        let offset = Constant::index(b, offset);
        AddI::build(b, coordinate, offset).result(b)
    };
    coordinates.iter().zip(offsets).map(add).collect()
}

/// The type that each memref had as a field.
pub struct FieldTypes(pub FxHashMap<Value, Type>);

impl FieldTypes {
    fn bounds(&self, ir: &Ir, field: Value) -> Result<Bounds> {
        let bounds = self.0.get(&field).and_then(|&ty| Grid::of_type(ir, ty)?.bounds.cloned());
        bounds.ok_or_else(|| Diagnostic::new("uses a field without bounds; give it some with 'stencil.cast'"))
    }

    /// The indices in the memref of the cell at `offset` from `cell`.
    fn indices(&self, b: &mut Builder, field: Value, cell: &[Value], offset: &[i64]) -> Result<Vec<Value>> {
        let first = self.bounds(b, field)?.lower;
        Ok(shifted(b, cell, offset.iter().zip(first).map(|(offset, first)| offset - first)))
    }

    /// Replaces `apply` by loops.
    pub fn lower(&self, b: &mut Builder, apply: Apply) -> Result {
        let (body, args, dest) = (apply.body(b), apply.args(b).to_vec(), apply.dest(b).to_vec());
        let end = body.last_op(b).and_then(|op| op.cast::<Return>(b));
        let (Some(block), Some(end), Some(domain)) = (body.entry(b), end, apply.bounds(b).cloned()) else {
            bail!("needs a body and bounds");
        };
        let steps = end.unroll(b).map_or(vec![1; domain.rank()], |unroll| unroll.values.clone());
        self.check_ranges(b, apply, &domain, &steps)?;
        let inner: Vec<_> = apply.walk(b).skip(1).collect();
        for_each_cell(b, &domain, &steps, |b, cell| {
            let point = b.point;
            b.inline_block(block, point, &args);
            let (count, mut kept) = (steps.iter().product::<i64>(), FxHashSet::default());
            let places = dest.iter().flat_map(|&field| (0..count).map(move |number| (field, number)));
            for (position, (field, number)) in places.enumerate() {
                let offset = (0..steps.len()).map(|dim| number / steps[dim + 1..].iter().product::<i64>() % steps[dim]);
                b.point = InsertPoint::start(b, end.block(b).unwrap_or(block));
                let indices = self.indices(b, field, cell, &offset.collect::<Vec<_>>())?;
                keep_unset_cells(b, (end.op(), position), field, &indices, &mut kept)?;
                b.point = InsertPoint::Before(end.op());
                memref::Store::builder(b, end.values(b)[position], field, &indices).try_build()?;
            }
            inner.into_iter().rev().try_for_each(|op| self.lower_inner(b, op, cell).map_err(|error| op.blame(b, error)))
        })?;
        b.erase(apply.op());
        Ok(())
    }

    /// Checks that the loops stay inside the fields. A read under a condition is trusted.
    fn check_ranges(&self, ir: &Ir, apply: Apply, domain: &Bounds, steps: &[i64]) -> Result {
        let is_even =
            steps.len() == domain.rank() && domain.sizes().iter().zip(steps).all(|(size, step)| size % step == 0);
        ensure!(is_even, "is unrolled by {steps:?}, which does not divide its bounds {domain}");
        let starts = domain.ranges().zip(steps).map(|(range, step)| range.start..range.end - step + 1).collect();
        let reads =
            apply.body(ir).ops(ir).filter_map(|op| Some((Read::of(ir, op)?.cells(&starts), op.operands(ir)[0])));
        let writes = apply.dest(ir).iter().map(|&field| ("writes", domain.clone(), field));
        for (verb, cells, field) in reads.map(|(cells, field)| ("reads", cells, field)).chain(writes) {
            let bounds = self.bounds(ir, field)?;
            ensure!(bounds.contains(&cells), "{verb} {cells}, but the field holds only {bounds}");
        }
        Ok(())
    }

    /// Lowers an op that was in the body, if it is of this dialect.
    fn lower_inner(&self, b: &mut Builder, op: Op, cell: &[Value]) -> Result {
        b.focus(op);
        let load = |b: &mut Builder, cell: &[Value], offset: &[i64]| -> Result<Value> {
            let field = op.operands(b)[0];
            let indices = self.indices(b, field, cell, offset)?;
            Ok(memref::Load::build(b, field, &indices).result(b))
        };
        let value = if let Some(access) = op.cast::<Access>(b) {
            let cell: Vec<_> = access.dims(b).into_iter().map(|dim| cell[dim]).collect();
            Some(load(b, &cell, &access.offset(b).values.clone())?)
        } else if let Some(access) = op.cast::<DynAccess>(b) {
            let coordinates = access.coordinates(b).to_vec();
            Some(load(b, &coordinates, &[0; 3])?)
        } else if let Some(position) = op.cast::<Position>(b) {
            let dim = position.dim(b) as usize;
            shifted(b, &[cell[dim]], [position.offset(b).values[dim]]).pop()
        } else if let Some(result) = op.cast::<StoreResult>(b) {
            ensure!(
                result.value(b).is_some() || !op.is_used(b),
                "without a value can only pass through 'scf.if' and 'arith.select'"
            );
            result.value(b)
        } else if op.is::<Return>(b) {
            None
        } else {
            return Ok(());
        };
        match value {
            Some(value) => Ir::replace_op(b, op, &[value]),
            None => Ir::erase(b, op),
        }
        Ok(())
    }
}

/// Where the operand `start` can be a `store_result` without a value, gives it the value that the cell already has.
fn keep_unset_cells(
    b: &mut Builder,
    start: (Op, usize),
    field: Value,
    indices: &[Value],
    kept: &mut FxHashSet<Value>,
) -> Result {
    let (mut pending, mut seen) = (vec![start], FxHashSet::default());
    while let Some((user, position)) = pending.pop() {
        let value = user.operands(b)[position];
        ensure!(!kept.contains(&value), "cannot give one result that may have no value to several cells");
        let regiolect::Definition::Result(op, number) = value.definition(b) else { continue };
        if op.cast::<StoreResult>(b).is_some_and(|it| it.value(b).is_none()) {
            let old = memref::Load::builder(b, field, indices).inserted_at(InsertPoint::Before(user)).build().result(b);
            b.set_operand(user, position, old);
            kept.insert(old);
        } else if op.is::<scf::If>(b) && seen.insert(value) {
            pending.extend(op.regions(b).iter().filter_map(|region| Some((region.last_op(b)?, number))));
        } else if op.is::<Select>(b) && seen.insert(value) {
            pending.extend([(op, 1), (op, 2)]);
        }
    }
    Ok(())
}

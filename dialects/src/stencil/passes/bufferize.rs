//! `--stencil-bufferize`.

use regiolect::Dominance;
use regiolect::prelude::*;
use rustc_hash::FxHashMap;

use super::timeline::{Order, Timeline};
use super::{AnyRefresh, Footprints, Refresh, is_temp, temp_ops};
use crate::stencil::{
    Access, Alloc, Apply, Bounds, Buffer, Combine, DynAccess, Field, Grid, Load, Return, Store, Temp,
};

/// Replaces temps by fields. A stencil reads and writes the program's own fields where that gives the same result,
/// and otherwise new ones.
#[derive(Default, Pass)]
pub struct StencilBufferize;

impl Pass for StencilBufferize {
    fn run(&self, ir: &mut Ir, root: Op) -> Result {
        let footprints = Footprints::new(ir, root);
        for op in temp_ops(ir, root).into_iter().rev() {
            if !op.is_erased(ir) {
                simplify(ir, op, &footprints).map_err(|error| op.blame(ir, error))?;
            }
        }
        let mut ops = temp_ops(ir, root);
        ops.retain(|op| !op.is::<Access>(ir) && !op.is::<DynAccess>(ir));
        let mut homes = Homes::in_place(ir, root, &ops);
        for &op in &ops {
            let builder = &mut Builder::new(ir);
            builder.focus(op);
            homes.rewrite(builder, op).map_err(|error| op.blame(ir, error))?;
        }
        ops.into_iter().rev().for_each(|op| ir.erase(op));
        Ok(())
    }
}

/// Takes out what is unused, `buffer`s of temps, and refreshes of temps, which move to the field that is loaded.
fn simplify(ir: &mut Ir, op: Op, footprints: &Footprints) -> Result {
    let Some(result) = op.results(ir).next().filter(|&it| is_temp(ir, it)) else { return Ok(()) };
    if !op.is_used(ir) && op.has_only_effects(ir, |effect| effect.kind == EffectKind::Read) {
        ir.erase(op);
    } else if let Some(buffer) = op.cast::<Buffer>(ir) {
        ir.replace_op(op, &[buffer.source(ir)]);
    } else if let Some(refresh) = op.cast::<AnyRefresh>(ir) {
        let source = op.operands(ir)[0];
        let Some(load) = source.defined_by::<Load>(ir) else { bail!("must take its temp from a 'stencil.load'") };
        ensure!(Grid::of(ir, result).bounds.is_some(), "{NO_BOUNDS}");
        // The load stays, since it can have other users, which must not see the refreshed cells.
        let (field, point) = (load.source(ir), InsertPoint::after(ir, load.op()));
        let builder = &mut Builder::at(ir, point);
        builder.location = Some(op.location(builder));
        refresh.build_on_field(builder, field, footprints.get(result));
        let fresh = Load::builder(builder, field, result.ty(builder)).try_build()?.result(builder);
        ir.replace_op(op, &[fresh]);
    }
    Ok(())
}

const NO_BOUNDS: &str = "has a temp without bounds; run --shape-inference first";

/// The field that holds each temp.
struct Homes(FxHashMap<Value, Value>);

impl Homes {
    /// Finds the temps that can live in the field that they are loaded from or stored to.
    fn in_place(ir: &Ir, root: Op, ops: &[Op]) -> Self {
        let (order, timeline, mut dominance) = (Order::new(ir, root), Timeline::new(ir, root), Dominance::default());
        let mut home = |op: Op, temp: Value| {
            let (start, bounds) = (order.span(op).start, temp.ty(ir).get::<Temp>(ir)?.bounds.as_ref());
            if let Some(load) = op.cast::<Load>(ir) {
                let life = order.last_user(ir, temp).map_or(0..usize::MAX, |last| start..order.span(last).end);
                return (bounds.is_none() || !timeline.is_written(ir, load.source(ir), life)).then(|| load.source(ir));
            }
            let store = temp.users(ir).next().filter(|_| temp.has_one_use(ir))?.cast::<Store>(ir)?;
            let (field, end) = (store.field(ir), order.span(store.op()).start);
            let is_direct = bounds == Some(store.bounds(ir)) && store.block(ir) == op.block(ir) && start < end;
            (is_direct && dominance.value_dominates(ir, field, op) && !timeline.is_touched(ir, field, start..end))
                .then_some(field)
        };
        let temps = ops.iter().flat_map(|&op| op.results(ir).map(move |result| (op, result)));
        Self(temps.filter_map(|(op, temp)| Some((temp, home(op, temp)?))).collect())
    }

    /// A field that a `buffer` gave has since been replaced.
    fn get(&self, temp: Value) -> Option<Value> {
        self.0.get(&temp).map(|home| *self.0.get(home).unwrap_or(home))
    }

    /// The field for an operand. Anything but a temp stands for itself.
    fn find(&self, ir: &Ir, value: Value) -> Result<Value> {
        let home = if is_temp(ir, value) { self.get(value) } else { Some(value) };
        home.ok_or_else(|| {
            Diagnostic::new("takes a temp that no earlier op of the stencil dialect gives; pass a field")
        })
    }

    /// The field for a result, which is new unless it has one.
    fn provide(&mut self, builder: &mut Builder, result: Value) -> Result<Value> {
        if let Some(home) = self.get(result) {
            return Ok(home);
        }
        let ty = builder.ty(Field::new(bounds_of(builder, result)?, Grid::of(builder, result).element));
        Ok(*self.0.entry(result).or_insert(Alloc::build(builder, ty).field(builder)))
    }

    /// Builds the ops on fields that do the work of `op`.
    fn rewrite(&mut self, b: &mut Builder, op: Op) -> Result {
        if let Some(store) = op.cast::<Store>(b) {
            copy(b, self.find(b, store.temp(b))?, store.field(b), &store.bounds(b).clone());
        } else if let Some(apply) = op.cast::<Apply>(b) {
            self.rewrite_apply(b, apply)?;
        } else if let Some(combine) = op.cast::<Combine>(b) {
            for part in combine.parts(b) {
                if part.result.is_used(b) {
                    let (all, home) = (bounds_of(b, part.result)?, self.provide(b, part.result)?);
                    if let Some(cells) = combine.cells_of(b, part) {
                        copy(b, self.find(b, part.source)?, home, &cells.intersection(&all));
                    }
                }
            }
        } else if op.is::<Load>(b) || op.is::<Buffer>(b) {
            let (source, result) = (self.find(b, op.operands(b)[0])?, op.results(b).to_vec()[0]);
            let home = self.provide(b, result)?;
            if home != source {
                copy(b, source, home, &bounds_of(b, result)?);
            }
            if !is_temp(b, result) {
                b.replace_all_uses(result, home);
            }
        } else {
            bail!("takes or gives a temp, which only ops of the stencil dialect can do here; pass a field");
        }
        Ok(())
    }

    fn rewrite_apply(&mut self, b: &mut Builder, apply: Apply) -> Result {
        let Some(domain) = apply.domain(b).cloned() else { bail!("{NO_BOUNDS}") };
        let args = apply.args(b).iter().map(|&arg| self.find(b, arg)).collect::<Result<Vec<_>>>()?;
        let mut dest = apply.dest(b).to_vec();
        for result in apply.results(b).to_vec() {
            dest.push(self.provide(b, result)?);
        }
        let new = Apply::builder(b, &args, &dest, &[]).bounds(&domain).build();
        let context = Context::clone(b);
        for entry in apply.dictionary(b).as_dictionary(&context).unwrap_or_default() {
            b.set_attribute(new.op(), entry.name.as_str(&context), entry.value);
        }
        let (source, target) = (apply.body(b), new.body(b));
        b.move_blocks(source, target, None);
        new.retype_arguments(b);
        Ok(())
    }
}

fn bounds_of(ir: &Ir, grid: Value) -> Result<Bounds> {
    Grid::of(ir, grid).bounds.cloned().ok_or_else(|| Diagnostic::new(NO_BOUNDS))
}

/// Builds a stencil that copies `cells`, unless they are already there.
fn copy(b: &mut Builder, source: Value, target: Value, cells: &Bounds) {
    if source != target {
        let apply = Apply::builder(b, &[source], &[target], &[]).bounds(cells).build();
        b.fill(apply.body(b), &[source.ty(b)], |b, arguments| {
            let cell = Access::at(b, arguments[0], &vec![0; cells.rank()]);
            Return::build(b, &[cell]);
        });
    }
}

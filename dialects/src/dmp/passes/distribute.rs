//! `--distribute-stencil`.

use regiolect::prelude::*;
use rustc_hash::FxHashMap;

use crate::arith::{AddI, Constant, MulI, SubI};
use crate::dmp::{Coordinate, DecompositionStrategy, GridSlice2d, GridSlice3d, Swap, Topo};
use crate::stencil::{
    Apply, Bounds, Buffer, Combine, DynAccess, Field, Footprint, Footprints, Grid, Load, Position, Read, Reduce, Store,
    Temp, defined_values, is_temp, temp_ops,
};

/// Makes a stencil program the program of one rank: it stores its own part, and swaps halos after each load.
#[derive(Pass)]
pub struct DistributeStencil {
    /// `2d-grid`, `3d-grid`, or the text of an attribute that is a decomposition strategy.
    pub strategy: String,
    /// For a grid, the number of parts along each dimension.
    pub slices: Vec<i64>,
    /// Without this, the program is taken to be that of one rank already, and only gets its swaps.
    #[field(name = "restrict_domain", default = true)]
    pub restrict_domain: bool,
}

impl Pass for DistributeStencil {
    fn run(&self, ir: &mut Ir, root: Op) -> Result {
        let strategy = match (&*self.strategy, &self.slices[..]) {
            ("2d-grid", slices @ [_, _]) => ir.try_attr(GridSlice2d::new(slices))?,
            ("3d-grid", slices @ [_, _, _]) => ir.try_attr(GridSlice3d::new(slices))?,
            (name @ ("2d-grid" | "3d-grid"), slices) => {
                bail!("the strategy {name} needs {} numbers in `slices`, but got {}", &name[..1], slices.len())
            }
            (text, []) if text.starts_with('#') => ir.parse_attribute(text)?,
            (other, _) => {
                bail!("the strategy must be 2d-grid, 3d-grid, or an attribute without `slices`, not '{other}'")
            }
        };
        if self.restrict_domain { distribute(ir, root, strategy) } else { add_swaps(ir, root, strategy) }
    }
}

/// Does what [`DistributeStencil`] does, for any [`DecompositionStrategy`]. Temps lose their bounds.
pub fn distribute(ir: &mut Ir, root: Op, strategy: Attribute) -> Result {
    let context = Context::clone(ir);
    let decomposition = as_strategy(&context, strategy)?;
    let mut plan = Plan { decomposition, footprints: Footprints::new(ir, root), axes: FxHashMap::default() };
    // Stores go first, so that an error about the domain names one of them.
    let (stores, others): (Vec<_>, Vec<_>) = root.walk(ir).partition(|op| op.is::<Store>(ir));
    let ops = [stores, others].concat();
    ops.iter().try_for_each(|&op| plan.check(ir, op).map_err(|error| op.blame(ir, error)))?;
    for op in ops {
        plan.localize(ir, op)?;
    }
    add_swaps(ir, root, strategy)
}

fn as_strategy(context: &Context, strategy: Attribute) -> Result<&dyn DecompositionStrategy> {
    let found = strategy.interface::<dyn DecompositionStrategy>(context);
    found.ok_or_else(|| Diagnostic::new(format!("{} is not a decomposition strategy", strategy.display(context))))
}

fn add_swaps(ir: &mut Ir, root: Op, strategy: Attribute) -> Result {
    as_strategy(ir, strategy)?;
    for load in temp_ops(ir, root).into_iter().filter_map(|op| op.cast::<Load>(ir)).collect::<Vec<_>>() {
        let (temp, point) = (load.result(ir), InsertPoint::after(ir, load.op()));
        let b = &mut Builder::at(ir, point);
        let swap = b.with_location(load.location(b), |b| Swap::get(b, temp, strategy, &[]));
        let swapped = swap.swapped_values(ir).unwrap_or(temp);
        ir.replace_uses_if(temp, swapped, |ir, it| it.op(ir) != swap.op());
    }
    Ok(())
}

struct Plan<'a> {
    decomposition: &'a dyn DecompositionStrategy,
    footprints: Footprints,
    /// The dimensions of the domain that each field was seen to lie along.
    axes: FxHashMap<Value, Vec<usize>>,
}

impl Plan<'_> {
    /// The size of a rank's part along each dimension of the domain that is cut.
    fn cuts(&self, footprint: &Footprint) -> Result<Vec<Option<i64>>> {
        let sizes = footprint.domain.sizes();
        let parts = self.decomposition.calc_resize(&sizes)?;
        let is_right =
            parts.len() == sizes.len() && parts.iter().zip(&sizes).all(|(part, size)| (1..=*size).contains(part));
        ensure!(is_right, "the strategy cuts a domain of size {sizes:?} into parts of size {parts:?}");
        Ok(parts.into_iter().zip(sizes).map(|(part, size)| (part < size).then_some(part)).collect())
    }

    /// Refuses an op that would not give the serial result on a part of the domain.
    fn check(&mut self, ir: &Ir, op: Op) -> Result {
        ensure!(!op.is::<Swap>(ir), "shows that the program is already distributed");
        ensure!(!op.is::<Reduce>(ir), "cannot be distributed: each rank would combine only its own cells");
        if let Some(store) = op.cast::<Store>(ir) {
            let Some(footprint) = self.footprints.get(store.temp(ir)) else { return Ok(()) };
            let (bounds, domain) = (store.bounds(ir), &footprint.domain);
            let mut cut = self.cuts(footprint)?.into_iter().enumerate().filter_map(|(dim, part)| part.and(Some(dim)));
            let agrees = bounds.rank() == domain.rank() && cut.all(|dim| bounds.range(dim) == domain.range(dim));
            ensure!(
                agrees,
                "covers {bounds}, but the stores that share its fields cover {domain}; \
                 they must agree along each dimension that is cut"
            );
        } else if let Some(apply) = op.cast::<Apply>(ir) {
            let has_fields = op.operands(ir).iter().any(|it| it.ty(ir).is::<Field>(ir));
            ensure!(!has_fields, "works on fields; distribute before --stencil-bufferize");
            ensure!(apply.parent_of_type::<Apply>(ir).is_none(), "cannot be distributed inside another stencil");
            let has_other_axes = self.footprints.of_apply(ir, apply).is_some_and(|it| it.has_other_axes);
            ensure!(!has_other_axes, "{TWO_WAYS}");
        } else if let Some(load) = op.cast::<Load>(ir) {
            let Some(footprint) = self.footprints.get(load.result(ir)) else { return Ok(()) };
            let axes = self.axes.entry(load.source(ir)).or_insert_with(|| footprint.axes.clone());
            ensure!(!footprint.has_other_axes && *axes == footprint.axes, "{TWO_WAYS}");
        } else if let Some(combine) = op.cast::<Combine>(ir) {
            for footprint in combine.results(ir).filter_map(|result| self.footprints.get(result)) {
                let dim = footprint.axes[combine.dim(ir) as usize];
                ensure!(self.cuts(footprint)?[dim].is_none(), "joins along dimension {dim}, which the grid cuts");
            }
        } else if Read::of(ir, op).is_none() && !op.cast::<Buffer>(ir).is_some_and(|it| is_temp(ir, it.result(ir))) {
            let has_temp = op.operands(ir).iter().copied().chain(defined_values(ir, op)).any(|it| is_temp(ir, it));
            ensure!(!has_temp, "passes on a temp, so its halo cannot be worked out; pass a field");
        }
        Ok(())
    }

    fn localize(&self, ir: &mut Ir, op: Op) -> Result {
        if let Some(store) = op.cast::<Store>(ir)
            && let Some(footprint) = self.footprints.get(store.temp(ir))
        {
            let ranges = store.bounds(ir).ranges().zip(self.cuts(footprint)?);
            let own: Bounds =
                ranges.map(|(all, part)| all.start..part.map_or(all.end, |size| all.start + size)).collect();
            store.set_bounds(ir, &own);
        } else if let Some(apply) = op.cast::<Apply>(ir) {
            ir.set_attribute(op, "bounds", None);
            if let Some(footprint) = self.footprints.of_apply(ir, apply) {
                let cuts = self.cuts(&footprint)?;
                for (dim, &axis) in footprint.axes.iter().enumerate() {
                    if let Some(size) = cuts[axis] {
                        keep_coordinates_global(
                            ir,
                            apply,
                            dim,
                            Origin { grid: self.decomposition.comm_layout(), axis, size },
                        );
                    }
                }
            }
        }
        for value in defined_values(ir, op).filter(|&it| is_temp(ir, it)).collect::<Vec<_>>() {
            let Grid { rank, element, .. } = Grid::of(ir, value);
            ir.set_type(value, ir.ty(Temp::unbounded(rank, element)));
        }
        Ok(())
    }
}

const TWO_WAYS: &str = "gives cells that are read along different dimensions, so no one rank can own them";

/// How far a rank's part is from the first rank's, along one dimension of the domain.
struct Origin {
    grid: Topo,
    axis: usize,
    size: i64,
}

/// Passes the origin to `apply`, adds it to each `stencil.index` along `dim`, and takes it off in each `dyn_access`.
fn keep_coordinates_global(ir: &mut Ir, apply: Apply, dim: usize, origin: Origin) {
    let positions: Vec<_> = apply.ops_of_type::<Position>(ir).filter(|it| it.dim(ir) == dim as i64).collect();
    let accesses: Vec<_> = apply.ops_of_type::<DynAccess>(ir).collect();
    let Some(body) = apply.body(ir).entry(ir).filter(|_| positions.len() + accesses.len() > 0) else { return };
    let (location, b) = (apply.location(ir), &mut Builder::new(ir));
    b.focus(apply);
    let (place, size) =
        (Coordinate::build(b, &origin.grid, origin.axis as i64).result(b), Constant::index(b, origin.size));
    let args = [apply.args(b).to_vec(), vec![MulI::build(b, place, size).result(b)]].concat();
    apply.set_args(b, &args);
    let origin = b.add_argument(body, Type::INDEX, location);
    for position in positions {
        b.point = InsertPoint::after(b, position.op());
        let local = position.result(b);
        let sum = AddI::build(b, local, origin);
        let global = sum.result(b);
        b.replace_uses_if(local, global, |ir, it| it.op(ir) != sum.op());
    }
    for access in accesses {
        b.point = InsertPoint::Before(access.op());
        let mut coordinates = access.coordinates(b).to_vec();
        coordinates[dim] = SubI::build(b, coordinates[dim], origin).result(b);
        access.set_coordinates(b, &coordinates);
    }
}

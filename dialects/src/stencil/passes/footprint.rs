//! How each temp is read on the way to the cells that a program stores.

use regiolect::SymbolTables;
use regiolect::interfaces::{AnyCallLike, AnyFunctionLike, CallLike, Callee, FunctionLike};
use regiolect::prelude::*;
use rustc_hash::FxHashMap;

use super::{defined_values, is_temp, temp_ops};
use crate::stencil::{Apply, Bounds, Combine, Grid, Store};

/// How a temp is read, through any chain of stencils, to compute one stored cell.
#[derive(Clone, Debug)]
pub struct Footprint {
    /// The box around all that is stored in the fields that the temp is connected to.
    pub domain: Bounds,
    /// For each dimension of the temp, the dimension of the domain that it lies along.
    pub axes: Vec<usize>,
    /// Whether other readers lay it along other dimensions.
    pub has_other_axes: bool,
    /// For each kind of read, a bit for each dimension of the domain along which it leaves the stored cell.
    directions: Vec<u8>,
}

impl Footprint {
    fn in_place(domain: Bounds, rank: usize) -> Self {
        Self { domain, axes: (0..rank).collect(), has_other_axes: false, directions: vec![0] }
    }

    /// Whether one read moves along several of the dimensions that `is_counted` accepts.
    pub fn is_diagonal(&self, is_counted: impl Fn(usize) -> bool) -> bool {
        let count = |bits: u8| (0..self.domain.rank()).filter(|&dim| bits >> dim & 1 == 1 && is_counted(dim)).count();
        self.directions.iter().any(|&bits| count(bits) > 1)
    }
}

/// The footprints of the temps in an op.
pub struct Footprints(FxHashMap<Value, Footprint>);

impl Footprints {
    /// Follows each store in `root` back to the loads that it depends on.
    pub fn new(ir: &Ir, root: Op) -> Self {
        let (ops, mut groups, mut all) = (temp_ops(ir, root), Groups::new(ir, root), Self(FxHashMap::default()));
        let mut domains = FxHashMap::<Value, Bounds>::default();
        for store in ops.iter().filter_map(|op| op.cast::<Store>(ir)) {
            let bounds = store.bounds(ir);
            let domain = domains.entry(groups.leader(store.field(ir))).or_insert_with(|| bounds.clone());
            match domain.rank().cmp(&bounds.rank()) {
                std::cmp::Ordering::Less => *domain = bounds.clone(),
                std::cmp::Ordering::Equal => *domain = domain.union(bounds),
                std::cmp::Ordering::Greater => {}
            }
        }
        for &op in ops.iter().rev() {
            if let Some(store) = op.cast::<Store>(ir) {
                let domain = domains[&groups.leader(store.field(ir))].clone();
                all.add(store.temp(ir), Footprint::in_place(domain, store.bounds(ir).rank()));
            } else if let Some(apply) = op.cast::<Apply>(ir) {
                all.add_reads(ir, apply);
            } else if let Some(combine) = op.cast::<Combine>(ir) {
                combine.parts(ir).into_iter().for_each(|part| all.pass_on(ir, part.result, part.source));
            } else if let (&[source], Some(result)) = (op.operands(ir), op.results(ir).next()) {
                all.pass_on(ir, result, source);
            }
        }
        all
    }

    /// The footprint of a temp, if it leads to a store or to a stencil with bounds.
    pub fn get(&self, temp: Value) -> Option<&Footprint> {
        self.0.get(&temp)
    }

    /// The footprints of the results of `apply`, as one.
    pub fn of_apply(&self, ir: &Ir, apply: Apply) -> Option<Footprint> {
        apply.results(ir).filter_map(|result| self.get(result).cloned()).reduce(merged)
    }

    fn add(&mut self, temp: Value, new: Footprint) {
        let both = self.0.remove(&temp).into_iter().chain([new]).reduce(merged);
        self.0.extend(both.map(|it| (temp, it)));
    }

    fn pass_on(&mut self, ir: &Ir, result: Value, source: Value) {
        let is_like = |it: &&Footprint| is_temp(ir, source) && Grid::of(ir, source).rank == it.axes.len();
        self.get(result).filter(is_like).cloned().into_iter().for_each(|it| self.add(source, it));
    }

    fn add_reads(&mut self, ir: &Ir, apply: Apply) {
        let own = || apply.domain(ir).map(|domain| Footprint::in_place(domain.clone(), domain.rank()));
        let Some(outer) = self.of_apply(ir, apply).or_else(own) else { return };
        for (temp, read) in apply.reads(ir).filter(|&(grid, _)| is_temp(ir, grid)) {
            let axes: Vec<_> = read.dims.iter().map(|&dim| outer.axes[dim]).collect();
            let moved = (0..axes.len()).filter(|&dim| read.least[dim] != 0 || read.most[dim] != 0);
            let bits = moved.fold(0, |bits, dim| bits | 1 << axes[dim]);
            let directions = outer.directions.iter().map(|earlier| earlier | bits).collect();
            self.add(temp, Footprint { domain: outer.domain.clone(), axes, directions, ..outer });
        }
    }
}

fn merged(mut first: Footprint, second: Footprint) -> Footprint {
    first.has_other_axes |= second.has_other_axes || first.axes != second.axes;
    first.directions.extend(second.directions);
    first.directions.sort_unstable();
    first.directions.dedup();
    first
}

/// Sets of fields and temps that an op, a branch or a call brings together, as a union-find forest.
#[derive(Default)]
struct Groups(FxHashMap<Value, Value>);

impl Groups {
    fn new(ir: &Ir, root: Op) -> Self {
        let (mut groups, tables) = (Self::default(), SymbolTables::default());
        let mut returns = FxHashMap::default();
        let is_grid = |value: &Value| Grid::of_type(ir, value.ty(ir)).is_some();
        for op in root.walk(ir).filter(|op| !op.is::<AnyFunctionLike>(ir)) {
            if let Some(call) = op.cast::<AnyCallLike>(ir)
                && let Callee::Symbol(name) = call.called(ir)
            {
                let Some(callee) = tables.lookup(ir, op, name).and_then(|it| it.cast::<AnyFunctionLike>(ir)) else {
                    continue;
                };
                let body = callee.function_body(ir);
                let passed = call.call_arguments(ir).iter().copied().zip(body.arguments(ir));
                let is_end = |op: &Op| op.has_trait::<ReturnLike>(ir);
                let all = || body.blocks(ir).filter_map(|block| block.last_op(ir)).filter(is_end).collect::<Vec<_>>();
                let ends = returns.entry(body).or_insert_with(all);
                let returned = ends.iter().flat_map(|end| op.results(ir).zip(end.operands(ir)));
                passed.chain(returned).filter(|(it, _)| is_grid(it)).for_each(|(a, &b)| groups.join(a, b));
                // They are joined now, so one stands for all.
                ends.truncate(1);
                continue;
            }
            let parent = op.parent(ir).filter(|_| op.has_trait::<Terminator>(ir) && op.successors(ir).is_empty());
            if parent.is_some_and(|parent| parent.is::<AnyFunctionLike>(ir)) {
                continue;
            }
            let targets = op.successors(ir).iter().flat_map(|block| block.arguments(ir));
            let outputs = defined_values(ir, op).chain(parent.into_iter().flat_map(|parent| parent.results(ir)));
            let mut grids = op.operands(ir).iter().chain(targets).copied().chain(outputs).filter(is_grid);
            if let Some(first) = grids.next() {
                grids.for_each(|other| groups.join(other, first));
            }
        }
        groups
    }

    fn leader(&mut self, mut value: Value) -> Value {
        while let Some(&parent) = self.0.get(&value) {
            let next = self.0.get(&parent).copied().unwrap_or(parent);
            self.0.insert(value, next);
            value = next;
        }
        value
    }

    fn join(&mut self, a: Value, b: Value) {
        let (a, b) = (self.leader(a), self.leader(b));
        if a != b {
            self.0.insert(a, b);
        }
    }
}

//! Adds up what ops cost, through calls, loops and conditionals.

use std::hash::Hash;
use std::rc::Rc;

use indexmap::IndexMap;
use regiolect::OpKind;
use regiolect::interfaces::{AnyCallLike, AnyFunctionLike, CallLike, FunctionLike};
use regiolect::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::calls::CallGraph;
use crate::interfaces::*;
use crate::{Classifiers, Constants, Count, Transfer, dialects};

/// How many conditionals and calls deep the answer is refined. Below that it stays right, but can be unknown.
const MAX_DEPTH: usize = 48;

/// How many functions are measured again for the constants that a call passes.
const MAX_REFINEMENTS: usize = 10_000;

type Tally<Key, Amount = Count> = IndexMap<Key, Amount, FxBuildHasher>;

/// What one run of some ops costs on one device. The tables are in the order in which things first appear.
#[derive(Clone, Debug, Default)]
pub struct Costs {
    /// The floating-point operations.
    pub flops: Count,
    /// How often each different transfer happens.
    pub transfers: Tally<Transfer>,
    /// How many ops of each kind run, and their FLOPs. Terminators, and calls that are followed, are left out.
    pub ops: Tally<OpKind, [Count; 2]>,
    /// How many ops of each class run.
    pub classes: Tally<String>,
}

impl Costs {
    /// The bytes of all transfers.
    pub fn bytes(&self) -> Count {
        self.transfers.iter().map(|(transfer, &count)| count * transfer.bytes.into()).sum()
    }

    fn is_exact(&self) -> bool {
        self.flops.is_exact && self.ops.values().all(|[count, _]| count.is_exact)
    }

    fn add(&mut self, other: &Self, times: Count) {
        self.flops += other.flops * times;
        add_tally(&mut self.transfers, &other.transfers, times);
        add_tally(&mut self.classes, &other.classes, times);
        other.ops.iter().for_each(|(&kind, amounts)| self.add_op(kind, amounts.map(|amount| amount * times)));
    }

    fn add_op(&mut self, kind: OpKind, [count, flops]: [Count; 2]) {
        let total = self.ops.entry(kind).or_default();
        *total = [total[0] + count, total[1] + flops];
    }

    /// The costs of one of the two, whichever runs.
    fn either(self, other: Self) -> Self {
        Self {
            flops: self.flops.either(other.flops),
            transfers: either_tally(self.transfers, other.transfers, Count::either),
            classes: either_tally(self.classes, other.classes, Count::either),
            ops: either_tally(self.ops, other.ops, |one, other| [0, 1].map(|at| one[at].either(other[at]))),
        }
    }
}

fn add_tally<Key: Clone + Eq + Hash>(total: &mut Tally<Key>, other: &Tally<Key>, times: Count) {
    other.iter().for_each(|(key, &count)| *total.entry(key.clone()).or_default() += count * times);
}

fn either_tally<Key: Clone + Eq + Hash, Amount: Copy + Default>(
    mut one: Tally<Key, Amount>,
    other: Tally<Key, Amount>,
    either: impl Fn(Amount, Amount) -> Amount,
) -> Tally<Key, Amount> {
    other.keys().for_each(|key| _ = one.entry(key.clone()).or_default());
    one.iter_mut().for_each(|(key, amount)| *amount = either(*amount, other.get(key).copied().unwrap_or_default()));
    one
}

/// Measures ops, and remembers what each function costs.
pub(crate) struct Meter<'a> {
    ir: &'a Ir,
    calls: &'a CallGraph,
    classifiers: Option<&'a Classifiers>,
    functions: FxHashMap<Op, Rc<Costs>>,
    /// What a function costs when some of its arguments are these constants.
    refined: FxHashMap<(Op, Vec<Option<i128>>), Rc<Costs>>,
    depth: usize,
}

/// How an op is reached.
#[derive(Clone, Copy)]
struct Reach {
    times: Count,
    /// Whether it counts as an op of its own.
    is_listed: bool,
}

const ONCE: Reach = Reach { times: Count::ONE, is_listed: true };

impl<'a> Meter<'a> {
    pub fn new(ir: &'a Ir, calls: &'a CallGraph, classifiers: Option<&'a Classifiers>) -> Self {
        let mut meter = Self { ir, calls, classifiers, functions: <_>::default(), refined: <_>::default(), depth: 0 };
        let called = calls.called();
        // In the first round a recursive call has no costs yet. The second adds what the cycle holds.
        for &function in called.iter().cycle().take(called.len() * (1 + usize::from(calls.has_recursion()))) {
            let costs = meter.function(function, &[]);
            meter.functions.insert(function.op(), costs.into());
        }
        meter
    }

    pub fn function(&mut self, function: AnyFunctionLike, arguments: &[Option<i128>]) -> Costs {
        let (ir, body) = (self.ir, function.function_body(self.ir));
        let constants = body.entry(ir).map_or(Constants::new(ir), |entry| Constants::in_call(ir, entry, arguments));
        self.measure(contents(ir, body, ONCE).collect(), &constants)
    }

    pub fn ops(&mut self, ops: &[Op]) -> Costs {
        self.measure(ops.iter().map(|&op| (op, ONCE)).collect(), &Constants::new(self.ir))
    }

    fn measure(&mut self, mut pending: Vec<(Op, Reach)>, constants: &Constants) -> Costs {
        let (ir, mut costs) = (self.ir, Costs::default());
        self.depth += 1;
        pending.reverse();
        while let Some((op, reach)) = pending.pop() {
            if let Some(called) = self.called(op, constants) {
                costs.add(&called, reach.times);
                continue;
            }
            self.add_own(&mut costs, op, reach);
            let regions = op.regions(ir);
            if regions.is_empty() {
                continue;
            }
            let is_listed = reach.is_listed && !op.has_trait::<ScalarRegions>(ir);
            let runs = match runs(ir, op, constants) {
                Runs::Exactly(runs) => runs,
                Runs::OneOf if self.depth < MAX_DEPTH => {
                    let once = Reach { is_listed, ..ONCE };
                    let branches = regions.iter().map(|&it| self.measure(contents(ir, it, once).collect(), constants));
                    costs.add(&branches.reduce(Costs::either).unwrap_or_default(), reach.times);
                    continue;
                }
                Runs::OneOf | Runs::Unknown => Vec::new(),
            };
            let start = pending.len();
            for (index, &region) in regions.iter().enumerate() {
                let times = reach.times * runs.get(index).copied().into();
                pending.extend(contents(ir, region, Reach { times, is_listed }));
            }
            pending[start..].reverse();
        }
        self.depth -= 1;
        costs
    }

    fn add_own(&self, costs: &mut Costs, op: Op, Reach { times, is_listed }: Reach) {
        let ir = self.ir;
        let flops = times * own_flops(ir, op).into();
        costs.flops += flops;
        if let Some(transfer) = Transfer::of(ir, op) {
            *costs.transfers.entry(transfer).or_default() += times;
        }
        if is_listed && !op.has_trait::<Terminator>(ir) {
            costs.add_op(op.kind(ir), [times, flops]);
            for class in self.classifiers.into_iter().flat_map(|all| all.classes(ir, op)) {
                *costs.classes.entry(class.into()).or_default() += times;
            }
        }
    }

    /// What the function costs that `op` calls, unless the op states its own costs.
    fn called(&mut self, op: Op, constants: &Constants) -> Option<Rc<Costs>> {
        let (ir, function) = (self.ir, self.calls.callee(self.ir, op).filter(|_| !op.is::<AnyFlops>(self.ir))?);
        if self.calls.is_recursive(function) {
            let mut costs = Costs { flops: Count::UNKNOWN, ..Costs::default() };
            self.functions.get(&function.op()).into_iter().for_each(|known| costs.add(known, Count::UNKNOWN));
            return Some(costs.into());
        }
        let general = self.functions.get(&function.op())?.clone();
        if general.is_exact() || self.calls.has_recursion() {
            return Some(general);
        }
        let arguments = op.cast::<AnyCallLike>(ir)?.call_arguments(ir).iter().map(|&it| constants.integer(it));
        let key = (function.op(), arguments.collect::<Vec<_>>());
        let can_refine = self.depth < MAX_DEPTH && self.refined.len() < MAX_REFINEMENTS;
        if can_refine && key.1.iter().any(Option::is_some) && !self.refined.contains_key(&key) {
            let costs = self.function(function, &key.1);
            self.refined.insert(key.clone(), costs.into());
        }
        Some(self.refined.get(&key).cloned().unwrap_or(general))
    }
}

/// The ops directly in `region`. Only the entry block is sure to run just once.
fn contents(ir: &Ir, region: Region, reach: Reach) -> impl Iterator<Item = (Op, Reach)> {
    region.blocks(ir).flat_map(move |block| {
        let times = if block.is_entry(ir) { reach.times } else { reach.times * Count::UNKNOWN };
        block.ops(ir).map(move |op| (op, Reach { times, ..reach }))
    })
}

fn runs(ir: &Ir, op: Op, constants: &Constants) -> Runs {
    match op.cast::<AnyControlFlow>(ir) {
        Some(flow) => flow.runs(ir, constants),
        None if op.has_trait::<Wrapper>(ir) => Runs::Exactly(vec![1]),
        None => Runs::Unknown,
    }
}

fn own_flops(ir: &Ir, op: Op) -> Option<u128> {
    if let Some(op) = op.cast::<AnyFlops>(ir) {
        return op.flops(ir);
    }
    let is_free = op.has_trait::<Elementwise>(ir)
        || op.has_trait::<ConstantLike>(ir)
        || op.has_trait::<Terminator>(ir)
        || dialects::states_all_flops(ir, op) && !op.is::<AnyCallLike>(ir)
        || op.has_trait::<NoFlops>(ir)
        || op.is::<AnyExchange>(ir)
        || op.is::<AnyControlFlow>(ir);
    is_free.then_some(0)
}

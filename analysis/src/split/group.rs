//! Decides which ops share a part.

use std::collections::BTreeMap;

use regiolect::prelude::*;
use rustc_hash::FxHashMap;

use super::flatten::Step;

/// How the ops that do not communicate are grouped. An op that does is always alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Strategy {
    /// In the order of the text, and each part depends on the one before.
    #[default]
    Linear,
    /// By the communication that they wait for and that waits for them, so that all else can overlap with it.
    Dataflow,
}

impl Strategy {
    /// Its name on the command line and in a manifest.
    pub fn name(self) -> &'static str {
        match self {
            Self::Linear => "linear",
            Self::Dataflow => "dataflow",
        }
    }
}

/// Gives the steps of each part, in an order in which they can run.
pub(super) fn group(ir: &Ir, steps: &[Step], strategy: Strategy, max_ops: usize) -> Vec<Vec<Step>> {
    let groups = match strategy {
        Strategy::Linear => {
            let is_alike = |one: &Step, other: &Step| {
                !one.nature.communicates && !other.nature.communicates && one.is_boundary == other.is_boundary
            };
            steps.chunk_by(is_alike).map(<[_]>::to_vec).collect()
        }
        Strategy::Dataflow => by_dataflow(ir, steps),
    };
    let mut parts: Vec<Vec<Step>> = Vec::new();
    for group in groups {
        let mut room = None;
        for step in group {
            room = room.and_then(|room: usize| room.checked_sub(step.nature.size));
            match parts.last_mut().filter(|_| room.is_some()) {
                Some(part) => part.push(step),
                None => {
                    parts.push(vec![step]);
                    room = Some(max_ops.saturating_sub(step.nature.size));
                }
            }
        }
    }
    parts
}

/// Where an op lies between the ops that communicate, which are numbered from 1. Since those keep their order, two
/// numbers tell all of them that it waits for and all that wait for it. No field falls along a dependency, but for one
/// that a field before it outweighs, so places sort into an order in which they can run.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    /// The first that waits for it, or is it.
    before: usize,
    /// The last that it waits for, or is.
    after: usize,
    /// How many times a path to it enters or leaves a run of boundary casts. It is odd for those casts.
    layer: usize,
}

fn by_dataflow(ir: &Ir, steps: &[Step]) -> Vec<Vec<Step>> {
    let needs = dependencies(ir, steps);
    let mut places: Vec<Place> = Vec::with_capacity(steps.len());
    let mut is_constant = Vec::with_capacity(steps.len());
    let mut count = 0;
    for (step, needs) in steps.iter().zip(&needs) {
        let most = |field: fn(&Place) -> usize| needs.iter().map(|&it| field(&places[it])).max().unwrap_or(0);
        let (after, layer) = (most(|it| it.after), most(|it| it.layer));
        let layer = layer + usize::from((layer % 2 == 1) != step.is_boundary);
        count += usize::from(step.nature.communicates);
        let (before, after) = if step.nature.communicates { (count, count) } else { (usize::MAX, after) };
        places.push(Place { before, after, layer });
        let takes_results = || step.op.operands(ir).iter().all(|operand| operand.defining_op(ir).is_some());
        let is_plain = !step.nature.is_ordered && !step.is_boundary;
        is_constant.push(is_plain && needs.iter().all(|&it| is_constant[it]) && takes_results());
    }

    // The place of all users, while they agree and compute. A constant joins them, rather than make a part of its own.
    let mut users: Vec<Option<Option<Place>>> = vec![None; steps.len()];
    for index in (0..steps.len()).rev() {
        if let Some(Some(shared)) = users[index].filter(|_| is_constant[index]) {
            places[index] = shared;
        }
        let place = places[index];
        let offered = (!steps[index].nature.communicates && !steps[index].is_boundary).then_some(place);
        for &need in &needs[index] {
            places[need].before = places[need].before.min(place.before);
            users[need] = Some(offered.filter(|_| users[need].is_none_or(|others| others == offered)));
        }
    }

    let mut groups: BTreeMap<Place, Vec<Step>> = BTreeMap::new();
    places.into_iter().zip(steps).for_each(|(place, &step)| groups.entry(place).or_default().push(step));
    groups.into_values().collect()
}

/// For each step, the earlier ones whose results it uses or whose effects it follows.
fn dependencies(ir: &Ir, steps: &[Step]) -> Vec<Vec<usize>> {
    let positions: FxHashMap<Op, usize> = steps.iter().map(|step| step.op).zip(0..).collect();
    let mut last_ordered = None;
    let needs = |(index, step): (usize, &Step)| {
        let operands = step.op.walk(ir).flat_map(|op| op.operands(ir));
        let producers = operands.filter_map(|operand| positions.get(&operand.defining_op(ir)?).copied());
        producers.chain(step.nature.is_ordered.then(|| last_ordered.replace(index)).flatten()).collect()
    };
    steps.iter().enumerate().map(needs).collect()
}

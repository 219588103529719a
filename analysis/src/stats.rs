//! What a whole program costs, for people and as JSON.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use regiolect::builtin::Module;
use regiolect::prelude::*;
use serde::Serialize;

use crate::calls::CallGraph;
use crate::measure::Meter;
use crate::table::table;
use crate::{Classifiers, Costs, Count, Transfer, entry_function, json};

/// What one run of a program costs on one device. It displays as tables.
pub struct Stats {
    /// The costs of its entry function.
    pub costs: Costs,
    context: Context,
}

/// A transfer, and how often it happens.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Repeated<'a> {
    #[serde(flatten)]
    transfer: &'a Transfer,
    count: Count,
}

impl Costs {
    pub(crate) fn repeated_transfers(&self) -> Vec<Repeated<'_>> {
        self.transfers.iter().map(|(transfer, &count)| Repeated { transfer, count }).collect()
    }
}

#[derive(Serialize)]
struct Report<'a> {
    version: u32,
    flops: Count,
    flops_at_least: u128,
    bytes: Count,
    bytes_at_least: u128,
    ops: BTreeMap<&'a str, Count>,
    flops_by_op: BTreeMap<&'a str, Count>,
    classes: BTreeMap<&'a str, Count>,
    collectives: Vec<Repeated<'a>>,
}

impl Stats {
    /// Measures the [entry function](entry_function) of `module`, which must be verified.
    pub fn new(ir: &Ir, module: Module, classifiers: &Classifiers) -> Result<Self> {
        let entry = entry_function(ir, module)?;
        let calls = CallGraph::new(ir, entry);
        Ok(Self {
            costs: Meter::new(ir, &calls, Some(classifiers)).function(entry, &[]),
            context: ir.context().clone(),
        })
    }

    /// The name, count and FLOPs of each kind of op.
    fn ops(&self) -> impl Iterator<Item = (&str, Count, Count)> {
        self.costs.ops.iter().map(|(kind, &[count, flops])| (kind.name(&self.context), count, flops))
    }

    /// The same facts as JSON.
    pub fn to_json(&self) -> String {
        let (costs, bytes) = (&self.costs, self.costs.bytes());
        json::to_text(&Report {
            version: 1,
            flops: costs.flops,
            flops_at_least: costs.flops.at_least,
            bytes,
            bytes_at_least: bytes.at_least,
            ops: self.ops().map(|(name, count, _)| (name, count)).collect(),
            flops_by_op: self.ops().filter(|op| op.2 != Count::ZERO).map(|(name, _, flops)| (name, flops)).collect(),
            classes: costs.classes.iter().map(|(name, &count)| (name.as_str(), count)).collect(),
            collectives: costs.repeated_transfers(),
        })
    }
}

impl fmt::Display for Stats {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let costs = &self.costs;
        writeln!(f, "FLOPs: {}\nBytes communicated: {}", costs.flops, costs.bytes())?;

        let mut ops: Vec<_> = self.ops().collect();
        ops.sort_by_key(|&(name, count, _)| (Reverse(count.at_least), name));
        let shown = |flops: Count| if flops == Count::ZERO { String::new() } else { flops.to_string() };
        let ops = ops.into_iter().map(|(name, count, flops)| [name.into(), count.to_string(), shown(flops)]);
        table(f, ["Op", "Count", "FLOPs"], ops)?;

        let classes: BTreeMap<_, _> = costs.classes.iter().collect();
        table(f, ["Class", "Count"], classes.into_iter().map(|(name, count)| [name.clone(), count.to_string()]))?;

        let transfers = costs.transfers.iter().map(|(it, count)| {
            [it.kind.clone(), count.to_string(), Count::from(it.bytes).to_string(), it.members().to_string()]
        });
        table(f, ["Collective", "Count", "Bytes each", "Among"], transfers)
    }
}

//! Cuts a program into parts that compute and parts that communicate.

mod flatten;
mod group;
mod manifest;
mod nature;

use std::num::NonZeroUsize;

use flatten::{Step, flatten};
pub use group::Strategy;
use indexmap::IndexSet;
pub use manifest::Manifest;
use nature::Natures;
use regiolect::builtin::Module;
use regiolect::extract::{Extractor, Run};
use regiolect::interfaces::FunctionLike;
use regiolect::prelude::*;
use regiolect_dialects::func::Func;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::calls::CallGraph;
use crate::measure::Meter;
use crate::{Costs, NodeType, entry_function};

/// How to split.
#[derive(Clone, Copy, Debug, Default)]
pub struct SplitOptions {
    /// Which ops share a part.
    pub strategy: Strategy,
    /// The most ops in a part. A call counts as the ops of its function, and an op with regions as one.
    pub max_ops: Option<NonZeroUsize>,
}

/// One part of a program.
#[derive(Clone, Debug)]
pub struct Part {
    /// Whether it computes or communicates.
    pub node_type: NodeType,
    /// Its ops, inputs and outputs.
    pub run: Run,
    /// The numbers of the parts that must finish first, in rising order.
    pub depends_on: Vec<usize>,
    /// What it costs.
    pub costs: Costs,
}

/// A program in parts. Each op is in exactly one.
pub struct Split {
    /// How it was made.
    pub options: SplitOptions,
    /// The arguments of the program.
    pub inputs: Vec<Value>,
    /// What the program returns.
    pub outputs: Vec<Value>,
    /// The parts, in an order in which they can run.
    pub parts: Vec<Part>,
    /// The inputs, then the outputs of each part. A value's id is its position.
    values: IndexSet<Value, FxBuildHasher>,
}

impl Split {
    /// Splits the [entry function](entry_function) of `module`, which must be verified.
    ///
    /// This changes that function: it inlines the [wrappers](crate::interfaces::Wrapper), and the calls that
    /// communicate or are too large for a part.
    pub fn new(ir: &mut Ir, module: Module, options: SplitOptions) -> Result<Self> {
        let entry = entry_function(ir, module)?;
        let Some(block) = entry.function_body(ir).single_block(ir) else {
            return Err(entry.error(ir, "has several blocks, and only a function of one block can be split"));
        };
        let calls = CallGraph::new(ir, entry);
        if calls.is_recursive(entry) {
            return Err(entry.error(ir, "calls itself, so it cannot be split"));
        }
        let max_ops = options.max_ops.map_or(usize::MAX, NonZeroUsize::get);
        let natures = Natures::new(ir, &calls);
        let steps = flatten(ir, block, &natures, max_ops)?;

        let (inputs, ir) = (block.arguments(ir).to_vec(), &*ir);
        let outputs = block.last_op(ir).map_or(Vec::new(), |exit| exit.operands(ir).to_vec());
        let mut split = Self { options, values: inputs.iter().copied().collect(), inputs, outputs, parts: Vec::new() };
        let (mut meter, mut producers, mut last_ordered) = (Meter::new(ir, &calls, None), FxHashMap::default(), None);
        for (id, steps) in group::group(ir, &steps, options.strategy, max_ops).into_iter().enumerate() {
            let run = Run::new(ir, steps.iter().map(|step| step.op));
            let is_ordered = options.strategy == Strategy::Linear || steps.iter().any(|step| step.nature.is_ordered);
            let follows = is_ordered.then(|| last_ordered.replace(id)).flatten();
            let mut depends_on: Vec<_> =
                run.inputs.iter().filter_map(|it| producers.get(it).copied()).chain(follows).collect();
            depends_on.sort_unstable();
            depends_on.dedup();
            producers.extend(run.outputs.iter().map(|&output| (output, id)));
            split.values.extend(&run.outputs);
            let costs = meter.ops(&run.ops);
            split.parts.push(Part { node_type: node_type(steps[0], &costs), run, depends_on, costs });
        }
        Ok(split)
    }

    /// The id that the manifest gives `value`, if it enters or leaves the program or a part.
    pub fn value_id(&self, value: Value) -> Option<usize> {
        self.values.get_index_of(&value)
    }
}

/// A loop that only sends, or only receives, does that. Any other mixture counts as a collective.
fn node_type(first: Step, costs: &Costs) -> NodeType {
    let types = costs.transfers.keys().map(|transfer| transfer.node_type);
    match types.reduce(|one, other| if one == other { one } else { NodeType::CommColl }) {
        Some(shared) => shared,
        None if first.nature.communicates => NodeType::CommColl,
        None if first.is_boundary => NodeType::Metadata,
        None => NodeType::Comp,
    }
}

impl Part {
    /// Builds the part in `target` as a module that stands alone, with a public `@main`.
    pub fn module(&self, extractor: &mut Extractor, target: &mut Ir) -> Result<Module> {
        extractor.module(target, &self.run, |builder, types, body| {
            let main = Func::define(builder, "main", types, body);
            main.set_sym_visibility(builder, Some("public"));
            main
        })
    }
}

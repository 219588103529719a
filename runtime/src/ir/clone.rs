//! Copying ops, within one `Ir` or from one to another.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Block, Ir, KeptAttributes, Op, OpParts, Region, Value};
use crate::{Result, bail};

/// What the values and blocks of an original stand for in its copy. Copying reads it and adds to it.
#[derive(Clone, Debug, Default)]
pub struct Mapping {
    /// Each value's counterpart.
    pub values: FxHashMap<Value, Value>,
    /// Each block's counterpart.
    pub blocks: FxHashMap<Block, Block>,
}

impl Mapping {
    /// The counterpart of `value`, or `value` itself if it has none.
    pub fn value(&self, value: Value) -> Value {
        self.values.get(&value).copied().unwrap_or(value)
    }
}

struct Copier<'a> {
    /// `None` when the original is in `target` too.
    foreign: Option<&'a Ir>,
    target: &'a mut Ir,
    mapping: &'a mut Mapping,
    /// Each op with its copy. Operands are set last, since a use can come before its definition.
    copies: Vec<(Op, Op)>,
    pending: Vec<(Region, Region)>,
}

impl Copier<'_> {
    fn source(&self) -> &Ir {
        self.foreign.unwrap_or(self.target)
    }

    fn copy_op(&mut self, op: Op) -> Op {
        let ir = self.source();
        let (kind, location, attributes) = (op.kind(ir), op.location(ir), KeptAttributes::of(&ir.ops[op], ir));
        let types: SmallVec<_, 4> = op.results(ir).map(|result| result.ty(ir)).collect();
        let (results, originals) = (op.results(ir), SmallVec::<Region, 4>::from(op.regions(ir)));
        let regions: SmallVec<_, 4> = originals.iter().map(|_| self.target.new_region()).collect();
        self.pending.extend(originals.into_iter().zip(regions.iter().copied()));
        let (result_types, attributes, regions) = (&types, attributes.get(), &regions);
        let parts = OpParts { kind, location, operands: &[], result_types, attributes, regions, successors: &[] };
        let copy = self.target.push_op(parts);
        self.mapping.values.extend(results.zip(copy.results(self.target)));
        self.copies.push((op, copy));
        copy
    }

    fn copy_block(&mut self, block: Block, region: Region) {
        let copy = self.target.append_block(region, &[]);
        self.mapping.blocks.insert(block, copy);
        for index in 0..block.arguments(self.source()).len() {
            let argument = block.arguments(self.source())[index];
            let (ty, location) = (argument.ty(self.source()), argument.location(self.source()));
            self.mapping.values.insert(argument, self.target.add_argument(copy, ty, location));
        }
        let mut next = block.first_op(self.source());
        while let Some(op) = next {
            next = op.next(self.source());
            let op = self.copy_op(op);
            self.target.link(op, copy, None);
        }
    }

    fn finish(mut self) {
        while let Some((region, copy)) = self.pending.pop() {
            let blocks: SmallVec<_, 4> = region.blocks(self.source()).collect();
            blocks.into_iter().for_each(|block| self.copy_block(block, copy));
        }
        for (op, copy) in std::mem::take(&mut self.copies) {
            let block = |block: &Block| self.mapping.blocks.get(block).copied().unwrap_or(*block);
            let successors: SmallVec<_, 4> = op.successors(self.source()).iter().map(block).collect();
            let operands: SmallVec<_, 8> =
                op.operands(self.source()).iter().map(|&it| self.mapping.value(it)).collect();
            self.target.set_operands(copy, &operands);
            if !successors.is_empty() {
                self.target.set_successors(copy, &successors);
            }
        }
    }
}

impl Ir {
    fn copier<'a>(&'a mut self, foreign: Option<&'a Ir>, mapping: &'a mut Mapping) -> Copier<'a> {
        Copier { foreign, target: self, mapping, copies: Vec::new(), pending: Vec::new() }
    }

    /// Copies `op` and all that is in it; the copy is in no block. Operands from outside go through `mapping`.
    pub fn clone_op(&mut self, op: Op, mapping: &mut Mapping) -> Op {
        let mut copier = self.copier(None, mapping);
        let copy = copier.copy_op(op);
        copier.finish();
        copy
    }

    /// Copies the blocks of `source` into a new region that no op owns.
    pub fn clone_region(&mut self, source: Region, mapping: &mut Mapping) -> Region {
        let copy = self.new_region();
        Copier { pending: vec![(source, copy)], ..self.copier(None, mapping) }.finish();
        copy
    }

    /// Copies `op` from another `Ir` of the same context. `mapping` must cover all that it uses from outside.
    ///
    /// An op that is isolated from above uses nothing from outside, so a thread can import it, work on its own `Ir`,
    /// and hand that back to be imported again.
    pub fn import(&mut self, source: &Ir, op: Op, mapping: &mut Mapping) -> Result<Op> {
        assert!(self.is(source), "ops can be copied only between `Ir`s of one context");
        check_covered(source, op, mapping).map_err(|error| op.blame(source, error))?;
        let mut copier = self.copier(Some(source), mapping);
        let copy = copier.copy_op(op);
        copier.finish();
        Ok(copy)
    }
}

fn check_covered(ir: &Ir, root: Op, mapping: &Mapping) -> Result {
    let inside = root.walk(ir).flat_map(|op| op.inner_blocks(ir));
    let inside: rustc_hash::FxHashSet<Block> = inside.collect();
    let is_covered = |value: &Value| {
        value.block(ir).is_some_and(|block| inside.contains(&block))
            || value.defining_op(ir) == Some(root)
            || mapping.values.contains_key(value)
    };
    let is_reached = |block: &Block| inside.contains(block) || mapping.blocks.contains_key(block);
    match root.walk(ir).find(|op| !op.operands(ir).iter().all(is_covered) || !op.successors(ir).iter().all(is_reached))
    {
        Some(op) => bail!("cannot be copied: '{}' uses a value or block from outside that is not mapped", op.name(ir)),
        None => Ok(()),
    }
}

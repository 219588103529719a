//! Asking for memory before it is needed. A walk follows links, and so would wait at each step; but what was read or
//! built together is stored together, which tells what it will come to.

use super::{Handle, Ir, Op, OpData};
use crate::prefetch::{prefetch, prefetch_to_write};

/// How many ops ahead. It covers a small function, for a walk that takes a block before those nested in it.
const LEAD: usize = 192;

impl Ir {
    /// For a walk that is at `op`, and reads only the entries of ops.
    #[inline(always)]
    pub(crate) fn prefetch_op_after(&self, op: Op) {
        prefetch(self.ops.all(), op.id() + LEAD);
    }

    /// For a walk that is at `op`, whose entry is `data`.
    #[inline(always)]
    pub(crate) fn prefetch_after(&self, op: Op, data: &OpData) {
        self.prefetch_values_after(op, data);
        if !data.is_flat() {
            self.prefetch_regions_after(op);
        }
    }

    /// As [`prefetch_after`](Self::prefetch_after), for a walk that may pass over the regions of `op`.
    #[inline(always)]
    pub(crate) fn prefetch_values_after(&self, op: Op, data: &OpData) {
        self.prefetch_op_after(op);
        prefetch(&self.operands, data.operands.start as usize + 2 * LEAD);
        prefetch(self.values.all(), data.results.start as usize + LEAD);
        prefetch(&self.slots, data.record.position() + LEAD / 2);
    }

    /// For a walk that enters the regions of `op`.
    #[inline(never)]
    pub(crate) fn prefetch_regions_after(&self, op: Op) {
        const LEAD: usize = 48;
        let Some(index) = self.ops[op].structure.structure() else { return };
        prefetch(&self.structures, index + LEAD);
        for &region in &self.structures[index].regions {
            prefetch(self.regions.all(), region.id() + LEAD);
            let Some(block) = region.entry(self) else { continue };
            prefetch(self.blocks.all(), block.id() + LEAD);
            let first = block.arguments(self).first().and_then(|&first| self.values[first].owner.argument_index());
            first.into_iter().for_each(|first| prefetch(&self.arguments, first + 2 * LEAD));
        }
    }

    /// For a walk that looks at the attributes of `data`. Those of constants and symbols lie far apart.
    #[inline(always)]
    pub(crate) fn prefetch_attributes_after(&self, data: &OpData, done: &mut usize) {
        data.record.stored().into_iter().for_each(|position| self.prefetch_records(position, done));
    }

    #[inline(never)]
    fn prefetch_records(&self, position: usize, done: &mut usize) {
        const LEAD: usize = 24;
        let lead = position + LEAD;
        // A walk steps back a little for each op with a small region, since the ops in that are stored first.
        if (lead..lead + 2 * LEAD).contains(done) {
            return;
        }
        let start = if (position..lead).contains(done) { *done } else { position };
        *done = lead;
        self.slots.get(start..lead).into_iter().flatten().flatten().for_each(|it| self.0.attributes.prefetch(it.0));
    }

    /// For adding ops to arenas that another thread has read.
    #[inline(always)]
    pub(crate) fn prefetch_room(&self) {
        prefetch_to_write(self.ops.all(), self.ops.len() + 12);
        prefetch_to_write(&self.operands, self.operands.len() + 48);
        prefetch_to_write(self.values.all(), self.values.len() + 24);
        prefetch_to_write(&self.slots, self.slots.len() + 48);
    }

    /// Likewise, for ops with regions.
    #[inline(always)]
    pub(crate) fn prefetch_room_for_structure(&self) {
        prefetch_to_write(&self.structures, self.structures.len() + 4);
        prefetch_to_write(self.blocks.all(), self.blocks.len() + 4);
        prefetch_to_write(self.regions.all(), self.regions.len() + 8);
        prefetch_to_write(&self.arguments, self.arguments.len() + 16);
    }

    /// For a visit of ops that lie far apart, with `later` still to come.
    #[inline(always)]
    pub(crate) fn prefetch_scattered(&self, later: &[Op]) {
        let entry = |lead: usize| self.ops.all().get(later.get(lead)?.id());
        later.get(12).into_iter().for_each(|op| prefetch(self.ops.all(), op.id()));
        if let Some(data) = entry(8) {
            prefetch(&self.operands, data.operands.start as usize);
            prefetch(self.values.all(), data.results.start as usize);
            prefetch(&self.slots, data.record.position());
            prefetch(self.blocks.all(), data.block.map_or(0, Handle::position));
            data.structure.structure().into_iter().for_each(|index| prefetch(&self.structures, index));
        }
        if let Some(block) = entry(4).and_then(|data| self.blocks.all().get(data.block?.id())) {
            prefetch(self.regions.all(), block.region.map_or(0, Handle::position));
        }
    }
}

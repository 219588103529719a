//! Bringing an op's contents into the processor's cache. A walk follows links, and so waits for memory at each step;
//! reading the same entries in the order in which they are stored does not.

use super::{Ir, Op};
use crate::{Attribute, Item};

const CACHE_LINE: usize = 64;

/// More would not stay in the cache.
const MOST_OPS: usize = 4_000;

/// Reads one field in each cache line from `first` to `last`.
fn touch<T>(items: &[T], first: usize, last: usize, read: impl Fn(&T) -> u32) {
    let (mut at, end, mut sum) = (first, items.len().min(last + 1).min(first + 4 * MOST_OPS), 0);
    while at < end {
        (at, sum) = (at + CACHE_LINE / size_of::<T>(), sum ^ read(&items[at]));
    }
    std::hint::black_box(sum);
}

impl Op {
    /// It is only a guess at where the contents are: what was read or built together is stored together.
    pub(crate) fn warm(self, ir: &Ir) -> Option<()> {
        let (first, region) = (self.previous(ir)?, *self.regions(ir).first()?);
        let (low, high) = (&ir.ops[first], &ir.ops[self]);
        (self.id().checked_sub(first.id())? <= MOST_OPS).then_some(())?;
        touch(ir.ops.all(), first.id(), self.id(), |op| op.first_slot);
        touch(ir.values.all(), low.results.range().start, high.results.range().start, |value| value.ty.0.get());
        touch(&ir.operands, low.operands.range().start, high.operands.range().start, |value| value.id() as u32);
        ir.warm_slots(low.first_slot as usize..high.first_slot as usize);
        let (before, own) = (low.structure.structure()?, high.structure.structure()?);
        touch(&ir.structures, before, own, |structure| structure.regions.len() as u32);
        // Each op inside that has regions has about one, with about one block.
        let (count, block) = (2 * own.checked_sub(before)?, region.entry(ir)?);
        touch(ir.regions.all(), region.id(), region.id() + count, |region| region.index);
        touch(ir.blocks.all(), block.id(), block.id() + count, |block| block.references);
        Some(())
    }
}

impl Ir {
    /// The attributes too, since those of constants lie far apart.
    fn warm_slots(&self, slots: std::ops::Range<usize>) {
        let slots = self.slots.get(slots).filter(|slots| slots.len() <= 4 * MOST_OPS).unwrap_or_default();
        let size = |slot: &Option<Attribute>| Item::from(slot.unwrap_or(Attribute::UNIT)).summary(self).size;
        std::hint::black_box(slots.iter().fold(0, |sum, slot| sum ^ size(slot)));
    }

    /// For ops that lie far apart. These reads do not depend on each other, so the processor makes many at once.
    pub(crate) fn warm_ops(&self, ops: &[Op]) {
        let each = |read: &dyn Fn(Op) -> usize| std::hint::black_box(ops.iter().fold(0, |sum, &op| sum ^ read(op)));
        each(&|op| op.regions(self).len() + op.operands(self).first().map_or(0, |operand| operand.id()));
        each(&|op| op.block(self).map_or(0, |block| block.arguments(self).len()));
        each(&|op| {
            self.ops[op].operand_types(self).chain(self.ops[op].result_types(self)).map(|ty| ty.0.get() as usize).sum()
        });
    }
}

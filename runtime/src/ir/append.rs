//! Moving all of one `Ir` into another, arena by arena.

use super::form::Shape;
use super::record::Record;
use super::value::Owner;
use super::{Block, BlockData, Handle, Ir, Op, Region, Use, Value};

/// How far the handles of an appended `Ir` have moved.
#[derive(Clone, Copy)]
pub(crate) struct Shift {
    ops: usize,
    blocks: usize,
    regions: usize,
    values: usize,
}

/// Values of an appended `Ir` that stand for those of the other one.
pub(crate) struct StandIns {
    /// They are its arguments. It is in no region, and is erased.
    pub block: Option<Block>,
    /// Each that is in use, and what it stands for.
    pub meanings: Vec<(Value, Value)>,
}

macro_rules! shifts {
    ($($method:ident: $handle:ident by $field:ident),*) => {
        impl Shift {$(
            #[inline]
            pub fn $method(self, handle: $handle) -> $handle {
                $handle::at(handle.id() + self.$field)
            }
        )*}
    };
}

shifts!(op: Op by ops, block: Block by blocks, region: Region by regions, value: Value by values);

/// Moves `items` to the end of `target`, changing each on the way.
fn append<T>(target: &mut impl Extend<T>, items: impl IntoIterator<Item = T>, change: impl Fn(&mut T)) {
    target.extend(items.into_iter().map(|mut item| (change(&mut item), item).1));
}

fn shift_all<H: Copy, const N: usize>(handles: [&mut Option<H>; N], shift: impl Fn(H) -> H) {
    handles.into_iter().for_each(|handle| *handle = handle.map(&shift));
}

impl Ir {
    /// Forgets all that is in it, so that handles start anew.
    pub(crate) fn clear(&mut self) {
        let Self { ops, blocks, regions, values, arguments, operands, uses, slots, structures, .. } = self;
        drop((ops.drain(), blocks.drain(), regions.drain(), values.drain(), structures.drain(..)));
        drop((arguments.drain(..), operands.drain(..), slots.drain(..)));
        drop(uses.get_mut().map(|lists| (lists.firsts.drain(..), lists.links.drain(..))));
    }

    /// Takes all that is in `other`, which keeps its room. The ops of its block `from`, which has no arguments, go to the
    /// end of `to`.
    pub(crate) fn append(&mut self, other: &mut Ir, from: Block, to: Block, stand_ins: StandIns) -> Shift {
        other.uses.take();
        self.expect_ops(other.ops.len());
        other.kinds.iter().flatten().for_each(|info| self.keep_at_hand(info.kind));
        let Self { ops, blocks, regions, values, arguments, operands, slots, structures, .. } = self;
        let by = Shift { ops: ops.len(), blocks: blocks.len(), regions: regions.len(), values: values.len() };
        let (first_argument, first_structure) = (arguments.len(), structures.len());
        let (first_slot, first_operand) = (slots.len(), operands.len() as u32);
        // Panics if the positions have run out.
        Record::new(slots.len() + other.slots.len(), true);
        let mut take =
            |block| std::mem::replace(&mut other.blocks[block], BlockData { is_erased: true, ..Default::default() });
        let moved = take(from);
        for argument in stand_ins.block.map(take).into_iter().flat_map(|block| block.arguments) {
            other.values[argument].owner = Owner::ERASED;
        }
        let mut moved_values: Vec<_> = (0..other.values.len()).map(|id| by.value(Value::at(id))).collect();
        stand_ins.meanings.iter().for_each(|&(stand_in, value)| moved_values[stand_in.id()] = value);

        append(ops, other.ops.drain(), |op| {
            op.block = op.block.map(|block| if block == from { to } else { by.block(block) });
            shift_all([&mut op.previous, &mut op.next], |op| by.op(op));
            op.operands.start += first_operand;
            op.results.start += by.values as u32;
            op.record = op.record.shifted(first_slot);
            op.structure = op.structure.structure().map_or(op.structure, |it| Shape::structured(first_structure + it));
        });
        slots.append(&mut other.slots);
        append(structures, other.structures.drain(..), |structure| {
            structure.regions.iter_mut().for_each(|region| *region = by.region(*region));
            structure.successors.iter_mut().for_each(|block| *block = by.block(*block));
        });
        append(operands, other.operands.drain(..), |value| *value = moved_values[value.id()]);
        Use::checked(operands.len());
        append(values, other.values.drain(), |value| value.owner = value.owner.shifted(by.ops, first_argument));
        append(arguments, other.arguments.drain(..), |argument| argument.block = by.block(argument.block));
        append(blocks, other.blocks.drain(), |block| {
            shift_all([&mut block.region], |region| by.region(region));
            shift_all([&mut block.previous, &mut block.next], |block| by.block(block));
            shift_all([&mut block.first, &mut block.last], |op| by.op(op));
            block.arguments.iter_mut().for_each(|value| *value = by.value(*value));
        });
        append(regions, other.regions.drain(), |region| {
            shift_all([&mut region.op], |op| by.op(op));
            shift_all([&mut region.first, &mut region.last], |block| by.block(block));
        });

        if let Some(mut lists) = self.uses.take() {
            lists.add_ops(self, by.ops);
            self.uses = lists.into();
        }
        if let Some((first, last)) = moved.first.zip(moved.last).map(|(first, last)| (by.op(first), by.op(last))) {
            let second = self.ops[first].next;
            self.link(first, to, None);
            (self.ops[first].next, self.blocks[to].last) = (second, Some(last));
        }
        by
    }
}

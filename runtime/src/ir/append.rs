//! Moving all of one `Ir` into another, arena by arena.

use super::form::Shape;
use super::value::Owner;
use super::{Block, Handle, Ir, Op, Region, Use, Value};

/// How far the handles of an appended `Ir` have moved.
#[derive(Clone, Copy)]
pub(crate) struct Shift {
    ops: usize,
    blocks: usize,
    regions: usize,
    values: usize,
    uses: usize,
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

shifts!(op: Op by ops, block: Block by blocks, region: Region by regions, value: Value by values, use_: Use by uses);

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
        drop((arguments.drain(..), operands.drain(..), uses.drain(..), slots.drain(..)));
    }

    /// Takes all that is in `other`, which keeps its room. The ops of its block `from`, which has no arguments, go to the end of `to`.
    pub(crate) fn append(&mut self, other: &mut Ir, from: Block, to: Block) -> Shift {
        other.kinds.iter().flatten().for_each(|info| self.keep_at_hand(info.kind));
        let Self { ops, blocks, regions, values, arguments, operands, uses, slots, structures, .. } = self;
        let by = Shift {
            ops: ops.len(),
            blocks: blocks.len(),
            regions: regions.len(),
            values: values.len(),
            uses: uses.len(),
        };
        let (first_argument, first_structure) = (arguments.len(), structures.len());
        let first_slot = slots.len() as u32;
        assert!(u32::try_from(slots.len() + other.slots.len()).is_ok(), "an `Ir` holds under 2^32 properties");
        let moved =
            std::mem::replace(&mut other.blocks[from], super::BlockData { is_erased: true, ..Default::default() });

        append(ops, other.ops.drain(), |op| {
            op.block = op.block.map(|block| if block == from { to } else { by.block(block) });
            shift_all([&mut op.previous, &mut op.next], |op| by.op(op));
            op.operands.start += by.uses as u32;
            op.results.start += by.values as u32;
            op.first_slot += first_slot;
            op.structure = op.structure.structure().map_or(op.structure, |it| Shape::structured(first_structure + it));
        });
        slots.append(&mut other.slots);
        append(structures, other.structures.drain(..), |structure| {
            structure.regions.iter_mut().for_each(|region| *region = by.region(*region));
            structure.successors.iter_mut().for_each(|block| *block = by.block(*block));
        });
        append(uses, other.uses.drain(..), |link| {
            link.op = by.op(link.op);
            shift_all([&mut link.previous, &mut link.next], |it| by.use_(it));
        });
        append(operands, other.operands.drain(..), |value| *value = by.value(*value));
        append(values, other.values.drain(), |value| {
            shift_all([&mut value.first_use], |it| by.use_(it));
            value.owner = Owner::shifted(value.owner, by.ops, first_argument);
        });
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

        if let Some((first, last)) = moved.first.zip(moved.last).map(|(first, last)| (by.op(first), by.op(last))) {
            let second = self.ops[first].next;
            self.link(first, to, None);
            (self.ops[first].next, self.blocks[to].last) = (second, Some(last));
        }
        by
    }
}

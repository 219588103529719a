//! Blocks and their arguments.

use super::arena::Erasable;
use super::value::Owner;
use super::{ArgumentData, Block, BlockData, Ir, Op, Region, Value};
use crate::traits::Terminator;
use crate::{InsertPoint, Location, Type};

impl Erasable for BlockData {
    #[inline]
    fn is_erased(&self) -> bool {
        self.is_erased
    }
}

impl Block {
    /// Whether it was erased. This is the only thing that can be asked of an erased block.
    pub fn is_erased(self, ir: &Ir) -> bool {
        !ir.blocks.is_live(self)
    }

    /// The region that it is in.
    #[inline]
    pub fn region(self, ir: &Ir) -> Option<Region> {
        ir.blocks[self].region
    }

    /// The op whose region it is in.
    pub fn op(self, ir: &Ir) -> Option<Op> {
        self.region(ir)?.op(ir)
    }

    /// The block after it in its region.
    #[inline]
    pub fn next(self, ir: &Ir) -> Option<Block> {
        ir.blocks[self].next
    }

    /// Whether it is the first block of a region.
    pub fn is_entry(self, ir: &Ir) -> bool {
        self.region(ir).is_some() && ir.blocks[self].previous.is_none()
    }

    /// Its arguments.
    #[inline]
    pub fn arguments(self, ir: &Ir) -> &[Value] {
        &ir.blocks[self].arguments
    }

    /// Its ops, in order.
    #[inline]
    pub fn ops(self, ir: &Ir) -> impl Iterator<Item = Op> + Clone {
        std::iter::successors(self.first_op(ir), |op| op.next(ir))
    }

    /// Its first op.
    #[inline]
    pub fn first_op(self, ir: &Ir) -> Option<Op> {
        ir.blocks[self].first
    }

    /// Its last op.
    #[inline]
    pub fn last_op(self, ir: &Ir) -> Option<Op> {
        ir.blocks[self].last
    }

    /// Its last op, if that is a terminator or might be one.
    pub fn terminator(self, ir: &Ir) -> Option<Op> {
        self.last_op(ir).filter(|op| op.might_have_trait::<Terminator>(ir))
    }

    /// The blocks that its last op can branch to.
    pub fn successors(self, ir: &Ir) -> &[Block] {
        self.last_op(ir).map_or(&[], |op| op.successors(ir))
    }

    /// How many branches lead to it.
    pub fn predecessor_count(self, ir: &Ir) -> usize {
        ir.blocks[self].references as usize
    }

    /// The block of each branch that leads to it. This looks at every block of the region.
    pub fn predecessors(self, ir: &Ir) -> impl Iterator<Item = Block> {
        let siblings = self.region(ir).into_iter().flat_map(|region| region.blocks(ir));
        siblings.flat_map(move |block| block.successors(ir).iter().filter(move |&&it| it == self).map(move |_| block))
    }
}

impl Ir {
    /// Creates an empty block that is in no region.
    pub fn new_block(&mut self) -> Block {
        self.blocks.push(BlockData::default())
    }

    /// Adds an argument after those that `block` has.
    pub fn add_argument(&mut self, block: Block, ty: Type, location: Location) -> Value {
        let owner = Owner::argument(self.arguments.len());
        self.arguments.push(ArgumentData { block, index: block.arguments(self).len() as u32, location });
        let value = self.push_value(ty, owner);
        self.blocks[block].arguments.push(value);
        value
    }

    /// Erases the arguments of `block` that `is_kept` refuses, which must have no uses.
    pub fn retain_arguments(&mut self, block: Block, mut is_kept: impl FnMut(usize) -> bool) {
        for (index, argument) in std::mem::take(&mut self.blocks[block].arguments).into_iter().enumerate() {
            if is_kept(index) {
                self.argument_data(argument).index = block.arguments(self).len() as u32;
                self.blocks[block].arguments.push(argument);
            } else {
                self.erase_value(argument);
            }
        }
    }

    /// Changes where a block argument is said to come from.
    pub fn set_argument_location(&mut self, argument: Value, location: Location) {
        self.argument_data(argument).location = location;
    }

    fn argument_data(&mut self, argument: Value) -> &mut ArgumentData {
        &mut self.arguments[self.values[argument].owner.argument_index().expect("this value is not a block argument")]
    }

    /// Puts `block` in `region`, before `next` or else at the end, taking it from wherever it is.
    pub fn move_block(&mut self, block: Block, region: Region, next: Option<Block>) {
        assert!(next.is_none_or(|next| next.region(self) == Some(region)), "the block to insert before is elsewhere");
        if next == Some(block) {
            return;
        }
        if block.first_op(self).is_some() && block.region(self) != Some(region) {
            let mut around = region.op(self).into_iter().flat_map(|op| std::iter::once(op).chain(op.ancestors(self)));
            assert!(around.all(|op| op.block(self) != Some(block)), "a block cannot move into itself");
        }
        self.detach_block(block);
        let previous = match next {
            Some(next) => self.blocks[next].previous.replace(block),
            None => self.regions[region].last.replace(block),
        };
        match previous {
            Some(previous) => self.blocks[previous].next = Some(block),
            None => self.regions[region].first = Some(block),
        }
        let data = &mut self.blocks[block];
        (data.region, data.previous, data.next) = (Some(region), previous, next);
        self.note_reshape(block);
    }

    /// Takes `block` out of its region, and keeps it.
    pub fn detach_block(&mut self, block: Block) {
        self.note_reshape(block);
        let data = &mut self.blocks[block];
        let Some(region) = data.region.take() else { return };
        let (previous, next) = (data.previous.take(), data.next.take());
        match previous {
            Some(previous) => self.blocks[previous].next = next,
            None => self.regions[region].first = next,
        }
        match next {
            Some(next) => self.blocks[next].previous = previous,
            None => self.regions[region].last = previous,
        }
    }

    /// Moves `op` and all after it into a new block, which follows the old one.
    pub fn split_block(&mut self, op: Op) -> Block {
        let (old, new) = (op.block(self).expect("the op to split at is in no block"), self.new_block());
        if let Some(region) = old.region(self) {
            self.move_block(new, region, old.next(self));
        }
        self.move_ops_from(Some(op), InsertPoint::End(new));
        new
    }

    /// Moves the ops of `block` to `point`, replaces its arguments with `values`, and erases it.
    pub fn inline_block(&mut self, block: Block, point: InsertPoint, values: &[Value]) {
        let arguments = block.arguments(self).to_vec();
        assert!(arguments.len() == values.len(), "the block has {} arguments, not {}", arguments.len(), values.len());
        assert!(point.block(self) != Some(block), "a block cannot be inlined into itself");
        arguments.into_iter().zip(values).for_each(|(old, &new)| self.replace_all_uses(old, new));
        self.move_ops_from(block.first_op(self), point);
        self.erase_blocks(&[block]);
    }

    fn move_ops_from(&mut self, mut next: Option<Op>, point: InsertPoint) {
        while let Some(op) = next {
            next = op.next(self);
            self.move_op(op, point);
        }
    }

    /// Erases blocks, which can use and branch to each other, and all that is in them.
    ///
    /// # Panics
    /// If something outside them still uses one of their values, or branches to one of them.
    pub fn erase_blocks(&mut self, blocks: &[Block]) {
        let ops: Vec<_> = blocks.iter().flat_map(|block| block.ops(self)).flat_map(|op| op.walk(self)).collect();
        self.erase_all(&ops);
        for &block in blocks {
            self.detach_block(block);
            self.retire_block(block);
        }
    }

    pub(super) fn retire_block(&mut self, block: Block) {
        assert!(self.blocks[block].references == 0, "a block that is still branched to cannot be erased");
        self.retain_arguments(block, |_| false);
        self.blocks[block].is_erased = true;
    }
}

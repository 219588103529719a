//! Regions.

use super::arena::Erasable;
use super::{Block, Ir, Op, Region, RegionData, Value};
use crate::traits::GraphRegions;
use crate::{Location, Type};

impl Erasable for RegionData {
    #[inline]
    fn is_erased(&self) -> bool {
        self.is_erased
    }
}

impl Region {
    /// The op that owns it.
    #[inline]
    pub fn op(self, ir: &Ir) -> Option<Op> {
        ir.regions[self].op
    }

    /// Its position among its op's regions.
    #[inline]
    pub fn index(self, ir: &Ir) -> usize {
        ir.regions[self].index as usize
    }

    /// Its first block, where control enters.
    #[inline]
    pub fn entry(self, ir: &Ir) -> Option<Block> {
        ir.regions[self].first
    }

    /// Its last block.
    pub fn last_block(self, ir: &Ir) -> Option<Block> {
        ir.regions[self].last
    }

    /// Its blocks, in order.
    #[inline]
    pub fn blocks(self, ir: &Ir) -> impl Iterator<Item = Block> + Clone {
        std::iter::successors(self.entry(ir), |block| block.next(ir))
    }

    /// Whether it has no blocks.
    pub fn is_empty(self, ir: &Ir) -> bool {
        self.entry(ir).is_none()
    }

    /// Its block, if it has exactly one.
    #[inline]
    pub fn single_block(self, ir: &Ir) -> Option<Block> {
        self.entry(ir).filter(|block| block.next(ir).is_none())
    }

    /// The arguments of its entry block; none if it is empty.
    pub fn arguments(self, ir: &Ir) -> &[Value] {
        self.entry(ir).map_or(&[], |block| block.arguments(ir))
    }

    /// The ops of all its blocks, without those nested in them.
    pub fn ops(self, ir: &Ir) -> impl Iterator<Item = Op> {
        self.blocks(ir).flat_map(|block| block.ops(ir))
    }

    /// The last op of its last block: in a region of one block, the terminator.
    pub fn last_op(self, ir: &Ir) -> Option<Op> {
        self.last_block(ir)?.last_op(ir)
    }

    /// Whether `other` is this region or is nested in it.
    pub fn contains(self, ir: &Ir, other: Region) -> bool {
        std::iter::successors(Some(other), |region| region.op(ir)?.parent_region(ir)).any(|region| region == self)
    }

    /// Whether its ops can use values that are defined after them.
    pub fn is_graph(self, ir: &Ir) -> bool {
        self.single_block(ir).is_some() && self.op(ir).is_some_and(|op| op.might_have_trait::<GraphRegions>(ir))
    }
}

impl Ir {
    /// Creates an empty region that no op owns.
    pub fn new_region(&mut self) -> Region {
        self.regions.push(RegionData::default())
    }

    /// Adds a block with arguments of these types at the end of `region`.
    pub fn append_block(&mut self, region: Region, argument_types: &[Type]) -> Block {
        let location = region.op(self).map_or(Location::UNKNOWN, |op| op.location(self));
        let block = self.new_block();
        argument_types.iter().for_each(|&ty| _ = self.add_argument(block, ty, location));
        self.move_block(block, region, None);
        block
    }

    /// Moves all blocks of `source` into `target`, before `next` or else at the end.
    pub fn move_blocks(&mut self, source: Region, target: Region, next: Option<Block>) {
        source.blocks(self).collect::<Vec<_>>().into_iter().for_each(|block| self.move_block(block, target, next));
    }
}

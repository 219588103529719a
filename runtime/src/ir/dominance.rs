//! Whether a value is available at an op.

use rustc_hash::FxHashMap;

use super::{Block, Definition, DominatorTree, Ir, Op, Region, Value};

/// Answers questions of dominance, and remembers what it works out. Make a new one after blocks or ops move.
#[derive(Default)]
pub struct Dominance {
    trees: FxHashMap<Region, DominatorTree>,
    positions: FxHashMap<Op, usize>,
}

impl Dominance {
    fn tree(&mut self, ir: &Ir, block: Block) -> Option<&DominatorTree> {
        let region = block.region(ir)?;
        Some(self.trees.entry(region).or_insert_with(|| DominatorTree::new(ir, region)))
    }

    /// Whether control can get from the entry of its region to `block`.
    pub fn is_reachable(&mut self, ir: &Ir, block: Block) -> bool {
        self.tree(ir, block).is_none_or(|tree| tree.is_reachable(block))
    }

    /// The closest other block of its region that every path to `block` goes through.
    pub fn immediate_dominator(&mut self, ir: &Ir, block: Block) -> Option<Block> {
        self.tree(ir, block)?.immediate_dominator(block)
    }

    /// Whether every path to `lower`, which can be nested deeper, goes through `upper`. A block dominates itself.
    pub fn block_dominates(&mut self, ir: &Ir, upper: Block, lower: Block) -> bool {
        let mut around = std::iter::successors(Some(lower), |block| block.op(ir)?.block(ir));
        around.find(|block| block.region(ir) == upper.region(ir)).is_some_and(|lower| {
            lower == upper || self.tree(ir, upper).is_some_and(|tree| tree.dominates(upper, lower))
        })
    }

    /// Whether `first` stands before `second` in the same block.
    pub fn is_before(&mut self, ir: &Ir, first: Op, second: Op) -> bool {
        let Some(block) = first.block(ir).filter(|&block| second.block(ir) == Some(block)) else { return false };
        if !self.positions.contains_key(&first) || !self.positions.contains_key(&second) {
            self.positions.extend(block.ops(ir).zip(0..));
        }
        self.positions[&first] < self.positions[&second]
    }

    /// Whether `user` can have `value` as an operand, as far as dominance goes.
    pub fn value_dominates(&mut self, ir: &Ir, value: Value, user: Op) -> bool {
        let (Some(home), Some(block)) = (value.block(ir), user.block(ir)) else { return false };
        let sibling = std::iter::once(user).chain(user.ancestors(ir)).find(|op| op.block(ir) == Some(home));
        match (value.definition(ir), sibling) {
            (Definition::Result(op, _), Some(sibling)) => {
                home.region(ir).is_some_and(|region| region.is_graph(ir)) || self.is_before(ir, op, sibling)
            }
            _ => self.block_dominates(ir, home, block),
        }
    }
}

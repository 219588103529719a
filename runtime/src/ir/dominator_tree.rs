//! Which blocks of a region dominate which, by the semi-NCA algorithm.

use smallvec::SmallVec;

use super::{Block, Ir, Region};
use crate::scoped_table::ScopedTable;

type Predecessors = SmallVec<usize, 2>;

pub(crate) struct DominatorTree {
    /// The blocks that control can reach, depth first. Their ids are their hashes, which keeps neighbours together.
    blocks: ScopedTable<Block>,
    dominators: Vec<usize>,
    /// Each block's subtree, as a range in a preorder of the tree.
    subtrees: Vec<(usize, usize)>,
}

impl DominatorTree {
    pub fn new(ir: &Ir, region: Region) -> Self {
        let (mut blocks, mut parents) = (ScopedTable::default(), Vec::new());
        let mut predecessors: Vec<Predecessors> = Vec::new();
        let mut pending: Vec<_> = region.entry(ir).map(|entry| (entry, 0)).into_iter().collect();
        while let Some((block, from)) = pending.pop() {
            let number = number_of(&blocks, block).unwrap_or(blocks.len());
            if number == blocks.len() {
                blocks.push(block.id() as u32, block);
                parents.push(from);
                predecessors.push(Predecessors::new());
                let inside = block.successors(ir).iter().rev().filter(|next| next.region(ir) == Some(region));
                pending.extend(inside.map(|&next| (next, number)));
            }
            predecessors[number].push(from);
        }
        let dominators = immediate_dominators(parents, &predecessors);
        Self { blocks, subtrees: subtrees(&dominators), dominators }
    }

    pub fn is_reachable(&self, block: Block) -> bool {
        number_of(&self.blocks, block).is_some()
    }

    /// Every block dominates one that control cannot reach.
    pub fn dominates(&self, upper: Block, lower: Block) -> bool {
        match (number_of(&self.blocks, upper), number_of(&self.blocks, lower)) {
            (_, None) => true,
            (None, _) => false,
            (Some(upper), Some(lower)) => {
                let (start, size) = self.subtrees[upper];
                (start..start + size).contains(&self.subtrees[lower].0)
            }
        }
    }

    pub fn immediate_dominator(&self, block: Block) -> Option<Block> {
        let number = number_of(&self.blocks, block).filter(|&number| number > 0)?;
        self.blocks.items(self.dominators[number]).next().copied()
    }
}

fn number_of(blocks: &ScopedTable<Block>, block: Block) -> Option<usize> {
    blocks.find_with_index(block.id() as u32, |&other| other == block).map(|(number, _)| number)
}

/// `parents` is the depth-first tree; all blocks are given by their depth-first numbers.
fn immediate_dominators(parents: Vec<usize>, predecessors: &[Predecessors]) -> Vec<usize> {
    let count = parents.len();
    let (mut ancestors, mut dominators) = (parents.clone(), parents);
    let mut semis: Vec<usize> = (0..count).collect();
    // For each finished block, the lowest semidominator on the path up to its entry in `ancestors`.
    let mut lowest = semis.clone();
    let mut path = Vec::new();
    for block in (1..count).rev() {
        for &predecessor in &predecessors[block] {
            let mut top = predecessor;
            while top > block && ancestors[top] > block {
                path.push(top);
                top = ancestors[top];
            }
            while let Some(below) = path.pop() {
                lowest[below] = lowest[below].min(lowest[ancestors[below]]);
                ancestors[below] = ancestors[top];
            }
            semis[block] = semis[block].min(lowest[predecessor]);
        }
        lowest[block] = semis[block];
    }
    for block in 1..count {
        while dominators[block] > semis[block] {
            dominators[block] = dominators[dominators[block]];
        }
    }
    dominators
}

/// A dominator's number is below those of the blocks it dominates, so two sweeps stand in for a walk of the tree.
fn subtrees(dominators: &[usize]) -> Vec<(usize, usize)> {
    let mut subtrees = vec![(0, 1); dominators.len()];
    (1..dominators.len()).rev().for_each(|block| subtrees[dominators[block]].1 += subtrees[block].1);
    let mut next_free = vec![1; dominators.len()];
    for block in 1..dominators.len() {
        subtrees[block].0 = next_free[dominators[block]];
        next_free[dominators[block]] += subtrees[block].1;
        next_free[block] = subtrees[block].0 + 1;
    }
    subtrees
}

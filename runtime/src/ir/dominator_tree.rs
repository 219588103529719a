//! Which blocks of a region dominate which, by the semi-NCA algorithm.

use rustc_hash::FxHashMap;

use super::{Block, Ir, Region};

pub(crate) struct DominatorTree {
    /// The depth-first number of each block that control can reach.
    numbers: FxHashMap<Block, usize>,
    blocks: Vec<Block>,
    dominators: Vec<usize>,
    /// Each block's subtree, as a range in a preorder of the tree.
    subtrees: Vec<(usize, usize)>,
}

impl DominatorTree {
    pub fn new(ir: &Ir, region: Region) -> Self {
        let (mut numbers, mut blocks, mut parents) = (FxHashMap::default(), Vec::new(), Vec::new());
        let mut predecessors: Vec<Vec<usize>> = Vec::new();
        let mut pending: Vec<_> = region.entry(ir).map(|entry| (entry, 0)).into_iter().collect();
        while let Some((block, from)) = pending.pop() {
            let number = *numbers.entry(block).or_insert(blocks.len());
            if number == blocks.len() {
                blocks.push(block);
                parents.push(from);
                predecessors.push(Vec::new());
                let inside = block.successors(ir).iter().rev().filter(|next| next.region(ir) == Some(region));
                pending.extend(inside.map(|&next| (next, number)));
            }
            predecessors[number].push(from);
        }
        let dominators = immediate_dominators(parents, &predecessors);
        Self { numbers, blocks, subtrees: subtrees(&dominators), dominators }
    }

    pub fn is_reachable(&self, block: Block) -> bool {
        self.numbers.contains_key(&block)
    }

    /// Every block dominates one that control cannot reach.
    pub fn dominates(&self, upper: Block, lower: Block) -> bool {
        match (self.numbers.get(&upper), self.numbers.get(&lower)) {
            (_, None) => true,
            (None, _) => false,
            (Some(&upper), Some(&lower)) => {
                let (start, size) = self.subtrees[upper];
                (start..start + size).contains(&self.subtrees[lower].0)
            }
        }
    }

    pub fn immediate_dominator(&self, block: Block) -> Option<Block> {
        self.numbers.get(&block).filter(|&&number| number > 0).map(|&number| self.blocks[self.dominators[number]])
    }
}

/// `parents` is the depth-first tree; all blocks are given by their depth-first numbers.
fn immediate_dominators(parents: Vec<usize>, predecessors: &[Vec<usize>]) -> Vec<usize> {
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

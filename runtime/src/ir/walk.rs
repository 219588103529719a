//! Visiting nested and enclosing ops. The links in the IR are enough, so no depth needs a stack.

use super::{Block, Handle, Ir, Op, Region, Value};
use crate::define::OpView;

struct Walk<'a> {
    ir: &'a Ir,
    root: Op,
    next: Option<Op>,
}

impl Iterator for Walk<'_> {
    type Item = Op;

    #[inline(always)]
    fn next(&mut self) -> Option<Op> {
        let op = self.next?;
        let (neighbour, data) = (Some(Op::at(op.id() + 1)), &self.ir.ops[op]);
        // Guessing that the next op is stored next lets the processor go on before the link has been read.
        let is_guess_right = data.next() == neighbour && data.is_flat() && op != self.root;
        self.next = if is_guess_right { neighbour } else { op.next_within(self.ir, self.root) };
        Some(op)
    }
}

/// As `filter_map`, whose `next` the compiler leaves as a call that takes longer than the step itself.
struct OfType<'a, T>(Walk<'a>, std::marker::PhantomData<T>);

impl<T: OpView> Iterator for OfType<'_, T> {
    type Item = T;

    #[inline(always)]
    fn next(&mut self) -> Option<T> {
        loop {
            if let Some(found) = self.0.next()?.cast(self.0.ir) {
                return Some(found);
            }
        }
    }
}

impl Op {
    /// This op and all nested in it, each before its contents. To change the IR on the way, collect first.
    #[inline]
    pub fn walk(self, ir: &Ir) -> impl Iterator<Item = Op> {
        Walk { ir, root: self, next: Some(self) }
    }

    /// The op that a walk of `root` comes to after this one.
    #[inline(never)]
    fn next_within(self, ir: &Ir, root: Op) -> Option<Op> {
        if let Some(next) = self.next(ir).filter(|_| self.is_flat(ir) && self != root) {
            return Some(next);
        }
        let outward = std::iter::once(self).chain(self.ancestors(ir));
        first_op_in(ir, self.regions(ir))
            .or_else(|| outward.take_while(|&op| op != root).find_map(|op| op.next_in_parent(ir)))
    }

    /// This op and all nested in it, each after its contents.
    pub fn walk_post_order(self, ir: &Ir) -> impl Iterator<Item = Op> {
        let innermost = |op: Op| std::iter::successors(Some(op), |op| first_op_in(ir, op.regions(ir))).last();
        std::iter::successors(innermost(self), move |&op| match op.next_in_parent(ir) {
            _ if op == self => None,
            Some(next) => innermost(next),
            None => op.parent(ir),
        })
    }

    /// Every `T` among this op and those nested in it, each before its contents.
    #[inline]
    pub fn ops_of_type<T: OpView>(self, ir: &Ir) -> impl Iterator<Item = T> {
        OfType(Walk { ir, root: self, next: Some(self) }, std::marker::PhantomData)
    }

    /// The blocks of its regions.
    pub(crate) fn inner_blocks(self, ir: &Ir) -> impl Iterator<Item = Block> {
        let (mut regions, mut last) = (self.regions(ir).iter(), None::<Block>);
        std::iter::from_fn(move || {
            last = last.and_then(|block| block.next(ir)).or_else(|| regions.find_map(|region| region.entry(ir)));
            last
        })
    }

    /// The arguments of those blocks.
    pub(crate) fn inner_arguments(self, ir: &Ir) -> impl Iterator<Item = &Value> {
        self.inner_blocks(ir).flat_map(|block| block.arguments(ir))
    }

    /// The ops directly in those blocks.
    pub(crate) fn inner_ops(self, ir: &Ir) -> impl Iterator<Item = Op> {
        std::iter::successors(first_op_in(ir, self.regions(ir)), |op| op.next_in_parent(ir))
    }

    /// The op of each use of each of its results.
    pub(crate) fn result_users(self, ir: &Ir) -> impl Iterator<Item = Op> {
        self.results(ir).flat_map(|result| result.users(ir))
    }

    /// The ops around this one, the closest first.
    pub fn ancestors(self, ir: &Ir) -> impl Iterator<Item = Op> {
        std::iter::successors(self.parent(ir), |op| op.parent(ir))
    }

    /// The closest op around this one that is a `T`.
    pub fn parent_of_type<T: OpView>(self, ir: &Ir) -> Option<T> {
        self.ancestors(ir).find_map(|op| op.cast(ir))
    }

    /// Whether `other` is this op or is nested in it.
    pub fn contains(self, ir: &Ir, other: Op) -> bool {
        other == self || other.ancestors(ir).any(|op| op == self)
    }

    /// The next op that has the same parent, in this block or a later block or region.
    #[inline]
    fn next_in_parent(self, ir: &Ir) -> Option<Op> {
        self.next(ir).or_else(|| {
            let block = self.block(ir)?;
            let region = block.region(ir)?;
            first_op_from(ir, block.next(ir))
                .or_else(|| first_op_in(ir, &region.op(ir)?.regions(ir)[region.index(ir) + 1..]))
        })
    }
}

fn first_op_from(ir: &Ir, block: Option<Block>) -> Option<Op> {
    std::iter::successors(block, |block| block.next(ir)).find_map(|block| block.first_op(ir))
}

#[inline]
fn first_op_in(ir: &Ir, regions: &[Region]) -> Option<Op> {
    regions.iter().find_map(|region| first_op_from(ir, region.entry(ir)))
}

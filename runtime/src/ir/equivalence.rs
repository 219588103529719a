//! Whether two ops compute the same.

use smallvec::SmallVec;

use super::{Block, Ir, Mapping, Op, Value};
use crate::traits::Commutative;

impl Op {
    /// Whether the two have the same kind, attributes, result types, operands and contents. Locations do not count,
    /// and neither does the order of a commutative op's operands.
    pub fn is_equivalent(self, ir: &Ir, other: Op) -> bool {
        if self.is_flat(ir) && other.is_flat(ir) {
            return is_same_head(ir, self, other, |value| value);
        }
        let mut mapping = Mapping::default();
        // Equal shapes keep the two walks in step.
        self.walk(ir).zip(other.walk(ir)).all(|(left, right)| {
            let block = |block: &Block| mapping.blocks.get(block).copied().unwrap_or(*block);
            let is_same = is_same_head(ir, left, right, |value| mapping.value(value))
                && left.successors(ir).iter().map(block).eq(right.successors(ir).iter().copied());
            mapping.values.extend(left.results(ir).zip(right.results(ir)));
            is_same && pair_blocks(ir, left, right, &mut mapping)
        })
    }
}

#[inline]
fn is_same_head(ir: &Ir, left: Op, right: Op, counterpart: impl Fn(Value) -> Value) -> bool {
    let types = |op: Op| op.results(ir).map(|result| result.ty(ir));
    if !left.has_same_attributes(ir, right) || !types(left).eq(types(right)) {
        return false;
    }
    let operands = || left.operands(ir).iter().map(|&value| counterpart(value));
    let sorted = |mut values: SmallVec<Value, 4>| {
        crate::sort::sort_by(&mut values, Value::cmp);
        values
    };
    operands().eq(right.operands(ir).iter().copied())
        || left.has_trait::<Commutative>(ir) && sorted(operands().collect()) == sorted(right.operands(ir).into())
}

/// Maps the blocks of `left` and their arguments to those of `right`, if their shapes are the same.
fn pair_blocks(ir: &Ir, left: Op, right: Op, mapping: &mut Mapping) -> bool {
    let mut pair = |(left, right): (Block, Block)| {
        mapping.blocks.insert(left, right);
        mapping.values.extend(left.arguments(ir).iter().copied().zip(right.arguments(ir).iter().copied()));
        ir.types_of(left.arguments(ir)) == ir.types_of(right.arguments(ir))
            && left.ops(ir).count() == right.ops(ir).count()
    };
    left.regions(ir).len() == right.regions(ir).len()
        && left.regions(ir).iter().zip(right.regions(ir)).all(|(left, right)| {
            left.blocks(ir).count() == right.blocks(ir).count() && left.blocks(ir).zip(right.blocks(ir)).all(&mut pair)
        })
}

//! Gathers constants at the start of the function that they are in, one of each.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::traits::{ConstantLike, IsolatedFromAbove};
use crate::{Attribute, Block, InsertPoint, Ir, Op, OpKind, Type};

/// The entry block of the closest region around `op` that its value might not be able to enter from outside.
fn home(ir: &Ir, op: Op, root: Op) -> Option<Block> {
    let mut regions = std::iter::successors(op.parent_region(ir), |region| region.op(ir)?.parent_region(ir));
    let is_border = |owner: Op| owner == root || owner.might_have_trait::<IsolatedFromAbove>(ir);
    regions.find(|region| region.op(ir).is_none_or(is_border))?.entry(ir)
}

/// `constants` are in the order of the text.
pub(super) fn gather(ir: &mut Ir, root: Op, constants: &[Op]) {
    let mut known: FxHashMap<(Block, OpKind, Attribute, Attribute, Type), Op> = FxHashMap::default();
    let mut gathered = FxHashSet::default();
    for &op in constants {
        let Some(result) = (!op.is_erased(ir)).then(|| op.results(ir).get(0)).flatten() else { continue };
        let (Some(block), Some(value)) = (home(ir, op, root), result.constant(ir)) else { continue };
        let first = *known.entry((block, op.kind(ir), value, op.dictionary(ir), result.ty(ir))).or_insert(op);
        if first != op && first.is_equivalent(ir, op) {
            ir.replace_op(op, &first.results(ir).to_vec());
            continue;
        }
        // Those that stand at the start already keep their order.
        if op.block(ir) != Some(block) || op.previous(ir).is_some_and(|previous| !gathered.contains(&previous)) {
            ir.move_op(op, InsertPoint::start(ir, block));
        }
        gathered.insert(op);
    }
}

#[inline]
pub(super) fn is_constant(ir: &Ir, op: Op) -> bool {
    op.has_trait::<ConstantLike>(ir)
}

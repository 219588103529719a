//! Removing casts that undo each other.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use crate::builtin::UnrealizedConversionCast;
use crate::{Ir, Op, Type, Value};

fn defining_cast(ir: &Ir, value: Value) -> Option<Op> {
    value.defined_by::<UnrealizedConversionCast>(ir).map(|cast| *cast)
}

/// The cast before `cast` in a chain, which goes on while one takes exactly the results of another.
fn source(ir: &Ir, cast: Op) -> Option<Op> {
    let operands = cast.operands(ir);
    defining_cast(ir, *operands.first()?).filter(|source| source.results(ir).eq(operands.iter().copied()))
}

enum Step {
    Enter(Op),
    /// Puts back the cast that took these types before.
    Leave(Vec<Type>, Option<Op>),
}

/// Removes the casts among `ops` that only undo earlier ones, and those that are unused.
pub(crate) fn reconcile_casts(ir: &mut Ir, mut ops: Vec<Op>) {
    ops.retain(|op| op.is::<UnrealizedConversionCast>(ir));
    // Chains can fork, so they are trees. A ring, which a graph region allows, has no root and stays.
    let (mut is_chosen, mut steps) = (FxHashMap::default(), Vec::new());
    let mut followers: FxHashMap<Op, Vec<Op>> = FxHashMap::default();
    for &chosen in &ops {
        let mut next = is_chosen.insert(chosen, true).is_none().then_some(chosen);
        while let Some(cast) = next.take() {
            let Some(source) = source(ir, cast) else {
                steps.push(Step::Enter(cast));
                break;
            };
            followers.entry(source).or_default().push(cast);
            if let Entry::Vacant(unseen) = is_chosen.entry(source) {
                unseen.insert(false);
                next = Some(source);
            }
        }
    }
    // For each list of types, the nearest cast on the way from the root that takes it.
    let mut takers: FxHashMap<Vec<Type>, Option<Op>> = FxHashMap::default();
    while let Some(step) = steps.pop() {
        match step {
            Step::Leave(types, earlier) => _ = takers.insert(types, earlier),
            Step::Enter(cast) => {
                let taken: Vec<_> = cast.operands(ir).iter().map(|value| value.ty(ir)).collect();
                steps.push(Step::Leave(taken.clone(), takers.insert(taken, Some(cast)).flatten()));
                steps.extend(followers.remove(&cast).into_iter().flatten().map(Step::Enter));
                let given: Vec<_> = cast.results(ir).map(|value| value.ty(ir)).collect();
                if let Some(start) = takers.get(&given).copied().flatten().filter(|_| is_chosen[&cast]) {
                    let inputs = start.operands(ir).to_vec();
                    cast.results(ir).zip(inputs).for_each(|(result, input)| ir.replace_all_uses(result, input));
                }
            }
        }
    }
    while let Some(cast) = ops.pop() {
        if !cast.is_erased(ir) && !cast.is_used(ir) {
            ops.extend(cast.operands(ir).iter().filter_map(|&value| defining_cast(ir, value)));
            ir.erase(cast);
        }
    }
}

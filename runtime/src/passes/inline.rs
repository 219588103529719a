//! Inlining.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Canonicalizer;
use super::symbol_dce::erase_unreferenced;
use crate::interfaces::{AnyCallLike, AnyFunctionLike, CallLike, Callee, FunctionLike};
use crate::limits::MAX_NESTING;
use crate::prelude::*;
use crate::{Mapping, SymbolTables};

/// Replaces calls with the bodies of the functions that they call, then canonicalizes, and erases the private
/// functions that are no longer called.
///
/// It leaves calls that are recursive, that say `no_inline` or whose function does, and those of functions with
/// unknown ops, which could depend on where they stand.
#[derive(Pass)]
pub struct Inline {
    /// Functions of more ops than this, once their own calls are inlined, stay calls.
    #[field(default = 10_000)]
    pub max_ops: usize,
    /// Once it has copied this many ops, and 20 more for each that was there before, the other calls stay.
    #[field(default = 1_000_000)]
    pub max_growth: usize,
}

/// A location stops taking on call sites at this depth, so that it can be read back.
const DEEPEST_LOCATION: u32 = MAX_NESTING / 2;

impl Pass for Inline {
    fn run(&self, ir: &mut Ir, root: Op) -> Result {
        let tables = SymbolTables::default();
        let mut calls: FxHashMap<Op, Vec<(AnyCallLike, AnyFunctionLike)>> = FxHashMap::default();
        for call in root.ops_of_type::<AnyCallLike>(ir) {
            let Callee::Symbol(name) = call.called(ir) else { continue };
            let callee = tables.lookup(ir, *call, name).filter(|&it| root.contains(ir, it)).and_then(|it| it.cast(ir));
            if let Some((caller, callee)) = call.parent_of_type::<AnyFunctionLike>(ir).zip(callee) {
                calls.entry(*caller).or_default().push((call, callee));
            }
        }
        let functions: Vec<_> = root.ops_of_type::<AnyFunctionLike>(ir).map(|function| *function).collect();
        let mut finished: FxHashMap<Op, Option<Body>> = FxHashMap::default();
        let mut budget = self.max_growth.saturating_add(20 * root.walk(ir).count());
        for caller in callees_first(&functions, &calls) {
            let mut is_recursive = false;
            // Backward, so that splitting a block at a call moves only the ops up to the next one.
            for &(call, callee) in calls.get(&caller).into_iter().flatten().rev() {
                match finished.get(&*callee) {
                    Some(Some(body)) if body.size <= budget && can_inline(ir, call, body) => {
                        budget -= body.size;
                        inline(ir, call, callee);
                    }
                    found => is_recursive |= found.is_none(),
                }
            }
            finished.insert(caller, Body::of(ir, caller, self.max_ops).filter(|_| !is_recursive));
        }
        Canonicalizer.run(ir, root)?;
        if root.has_trait::<SymbolTable>(ir) {
            let defined = root.ops_of_type::<AnyFunctionLike>(ir).filter(|function| !function.is_declaration(ir));
            let defined: FxHashSet<_> = defined.map(|function| *function).collect();
            erase_unreferenced(ir, root, |symbol| defined.contains(&symbol));
        }
        Ok(())
    }
}

/// A depth-first order, in which a function comes after those it calls, unless they call it back.
fn callees_first(functions: &[Op], calls: &FxHashMap<Op, Vec<(AnyCallLike, AnyFunctionLike)>>) -> Vec<Op> {
    let (mut order, mut seen) = (Vec::new(), FxHashSet::default());
    let mut pending: Vec<_> = functions.iter().rev().map(|&function| (function, false)).collect();
    while let Some((function, is_done)) = pending.pop() {
        if is_done {
            order.push(function);
        } else if seen.insert(function) {
            pending.push((function, true));
            pending.extend(calls.get(&function).into_iter().flatten().map(|(_, callee)| (callee.op(), false)));
        }
    }
    order
}

/// What matters of a body that can be inlined.
struct Body {
    size: usize,
    has_branches: bool,
    /// Whether something in it relies on standing in a function of its own.
    needs_scope: bool,
    allocates_on_stack: bool,
}

impl Body {
    fn of(ir: &Ir, function: Op, max_ops: usize) -> Option<Self> {
        let region = function.cast::<AnyFunctionLike>(ir)?.function_body(ir);
        let ops = || function.walk(ir).skip(1);
        let mut exits =
            region.blocks(ir).filter_map(|block| block.last_op(ir)).filter(|last| last.successors(ir).is_empty());
        let is_plain = !region.is_empty(ir)
            && function.attribute(ir, "no_inline").is_none()
            && ops().nth(max_ops).is_none()
            && ops().all(|op| op.def(ir).is_some())
            && exits.all(|exit| exit.has_trait::<ReturnLike>(ir));
        is_plain.then(|| Self {
            size: ops().count(),
            has_branches: region.single_block(ir).is_none_or(|block| !block.successors(ir).is_empty()),
            needs_scope: ops().any(|op| op.has_trait::<UsesAffineScope>(ir)),
            allocates_on_stack: ops().any(|op| op.has_trait::<AllocatesOnStack>(ir)),
        })
    }
}

fn can_inline(ir: &Ir, call: AnyCallLike, body: &Body) -> bool {
    let Some(parent) = call.parent(ir).filter(|parent| parent.def(ir).is_some()) else { return false };
    // Stack memory would pile up in a loop of branches, where returning freed it each time.
    let runs_once =
        parent.has_trait::<AutomaticAllocationScope>(ir) && call.block(ir).is_some_and(|block| block.is_entry(ir));
    call.attribute(ir, "no_inline").is_none()
        && (!body.has_branches || parent.is::<AnyFunctionLike>(ir) && call.branch_builder(ir).is_some())
        && (!body.needs_scope || parent.has_trait::<AffineScope>(ir))
        && (!body.allocates_on_stack || runs_once)
}

fn inline(ir: &mut Ir, call: AnyCallLike, callee: AnyFunctionLike) {
    let (site, arguments) = (call.location(ir), call.call_arguments(ir).to_vec());
    let copy = ir.clone_region(callee.function_body(ir), &mut Mapping::default());
    let blocks: Vec<_> = copy.blocks(ir).collect();
    for op in copy.ops(ir).collect::<Vec<_>>() {
        ir.map_locations(op, |context, own| {
            if own.depth(context) < DEEPEST_LOCATION { Location::call_site(context, own, site) } else { own }
        });
    }
    let exits: Vec<_> =
        blocks.iter().filter_map(|block| block.last_op(ir)).filter(|last| last.has_trait::<ReturnLike>(ir)).collect();
    if let ([only], [exit]) = (&blocks[..], &exits[..]) {
        ir.inline_block(*only, InsertPoint::Before(*call), &arguments);
        let returned = exit.operands(ir).to_vec();
        ir.replace_op(*call, &returned);
        return ir.erase(*exit);
    }
    let (Some(build_branch), Some(before), Some(region)) =
        (call.branch_builder(ir), call.block(ir), call.parent_region(ir))
    else {
        return;
    };
    let after = ir.split_block(*call);
    let results: Vec<_> = call.results(ir).map(|result| ir.add_argument(after, result.ty(ir), site)).collect();
    ir.replace_op(*call, &results);
    ir.move_blocks(copy, region, Some(after));
    let mut builder = Builder::new(ir);
    builder.location = Some(site);
    for exit in exits {
        let values = exit.operands(&builder).to_vec();
        builder.with_point(InsertPoint::Before(exit), |builder| build_branch(builder, after, &values));
        builder.erase(exit);
    }
    builder.inline_block(blocks[0], InsertPoint::End(before), &arguments);
}

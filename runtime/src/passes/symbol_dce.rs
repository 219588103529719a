//! Removing symbols that nothing needs.

use rustc_hash::FxHashSet;

use crate::ir::References;
use crate::prelude::*;
use crate::{SymbolTables, Visibility};

/// Erases the private symbols that no public one refers to, directly or through others.
#[derive(Default, Pass)]
pub struct SymbolDce;

impl Pass for SymbolDce {
    fn run(&self, ir: &mut Ir, root: Op) -> Result {
        if !root.has_trait::<SymbolTable>(ir) {
            return Err(root.error(ir, "is no symbol table, so it has no symbols to remove"));
        }
        erase_unreferenced(ir, root, |_| true);
        Ok(())
    }
}

/// Erases the symbols in `root` that nothing needs and that `is_candidate` accepts.
pub(super) fn erase_unreferenced(ir: &mut Ir, root: Op, is_candidate: impl Fn(Op) -> bool) {
    let is_discardable = |op: Op| {
        let is_hidden = match op.visibility(ir) {
            Visibility::Public => false,
            Visibility::Private => true,
            Visibility::Nested => root.block(ir).is_none(),
        };
        let is_in_table = op.parent(ir).is_some_and(|parent| parent.has_trait::<SymbolTable>(ir));
        op.has_trait::<Symbol>(ir)
            && is_in_table
            && is_hidden
            && op.symbol_name(ir).is_some()
            && !op.is_used(ir)
            && is_candidate(op)
    };
    let (tables, mut searched) = (SymbolTables::default(), FxHashSet::default());
    // Each op comes with the closest table around it, throughout which a reference means the same.
    let (mut pending, mut live, mut candidates) = (vec![(root, None)], FxHashSet::default(), Vec::new());
    while let Some((op, outer_table)) = pending.pop() {
        let table = if op.might_be_symbol_table(ir) { Some(op) } else { outer_table };
        for inner in op.inner_ops(ir) {
            if inner.has_trait::<Symbol>(ir) && is_discardable(inner) {
                candidates.push(inner)
            } else {
                pending.push((inner, table))
            }
        }
        for reference in References::new_in(ir, op, |item| searched.insert((table, op.might_be_symbol_table(ir), item)))
        {
            // An op's own attributes can also mean what is in it, as those of a module do.
            let own =
                op.might_be_symbol_table(ir).then(|| tables.table(ir, op).get(ir, reference.root.as_str(ir))).flatten();
            for first in tables.lookup(ir, op, reference.root.as_str(ir)).into_iter().chain(own) {
                let path = reference.nested.iter().scan(first, |table, name| {
                    tables.table(ir, *table).get(ir, name.as_str(ir)).inspect(|&symbol| *table = symbol)
                });
                let reached = std::iter::once(first).chain(path);
                pending.extend(
                    reached
                        .filter(|&symbol| root.contains(ir, symbol) && is_discardable(symbol) && live.insert(symbol))
                        .map(|symbol| (symbol, symbol.parent(ir))),
                );
            }
        }
    }
    candidates.retain(|symbol| !live.contains(symbol));
    candidates.into_iter().for_each(|symbol| ir.erase(symbol));
}

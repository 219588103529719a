//! Removing symbols that nothing needs.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::prelude::*;
use crate::{AttrData, Item, SymbolRef, SymbolTables, TypeData, Visibility};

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
    let (tables, mut references) = (SymbolTables::default(), References::default());
    let (mut pending, mut live, mut candidates) = (vec![root], FxHashSet::default(), Vec::new());
    while let Some(op) = pending.pop() {
        for inner in op.regions(ir).iter().flat_map(|region| region.ops(ir)) {
            if inner.has_trait::<Symbol>(ir) && is_discardable(inner) {
                candidates.push(inner)
            } else {
                pending.push(inner)
            }
        }
        for reference in references.of(ir, op) {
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
                        .filter(|&symbol| root.contains(ir, symbol) && is_discardable(symbol) && live.insert(symbol)),
                );
            }
        }
    }
    candidates.retain(|symbol| !live.contains(symbol));
    candidates.into_iter().for_each(|symbol| ir.erase(symbol));
}

/// The symbols that each type and attribute refers to.
#[derive(Default)]
struct References(FxHashMap<Item, Vec<SymbolRef>>);

impl References {
    fn of(&mut self, ir: &Ir, op: Op) -> Vec<SymbolRef> {
        let attributes = op.slots(ir, op.info(ir)).iter().flatten().copied().chain([op.dictionary(ir)]).map(Item::from);
        let arguments = op.regions(ir).iter().flat_map(|region| region.arguments(ir)).copied();
        let types = op.results(ir).chain(arguments).map(|value| Item::from(value.ty(ir)));
        let mut found = Vec::new();
        attributes
            .chain(types)
            .for_each(|item| found.extend_from_slice(self.0.entry(item).or_insert_with(|| search(ir, item))));
        found
    }
}

fn search(context: &Context, root: Item) -> Vec<SymbolRef> {
    let (mut found, mut pending, mut seen) = (Vec::new(), vec![root], FxHashSet::default());
    while let Some(item) = pending.pop() {
        match item {
            Item::Attribute(it) if let AttrData::SymbolRef(reference) = it.data(context) => {
                found.push(reference.clone())
            }
            Item::Attribute(it) if let AttrData::Opaque(opaque, _) = it.data(context) => {
                found.extend(mentions(context, &opaque.body))
            }
            Item::Type(ty) if let TypeData::Opaque(opaque) = ty.data(context) => {
                found.extend(mentions(context, &opaque.body))
            }
            _ => {}
        }
        item.for_each_child(context, &mut |child| pending.extend(seen.insert(child).then_some(child)));
    }
    found
}

/// Whatever looks like a reference in the text of an unknown dialect may be one.
fn mentions(context: &Context, text: &[u8]) -> Vec<SymbolRef> {
    let reference = |at: usize| context.parse_attribute_prefix(&text[at..]).ok()?.get::<SymbolRef>(context).cloned();
    memchr::memchr_iter(b'@', text).filter_map(reference).collect()
}

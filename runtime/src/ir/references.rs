//! Finding the symbols that an op refers to.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{AttrData, Context, Ir, Item, Op, SymbolRef, TypeData, Value};

/// The symbols that each type and attribute refers to.
#[derive(Default)]
pub(crate) struct References(FxHashMap<Item, Vec<SymbolRef>>);

impl References {
    pub fn of(&mut self, ir: &Ir, op: Op) -> Vec<SymbolRef> {
        let search_whole = |root| {
            let mut seen = FxHashSet::default();
            search(ir, vec![root], &mut |item| seen.insert(item))
        };
        let mut found = Vec::new();
        items(ir, op)
            .into_iter()
            .for_each(|item| found.extend_from_slice(self.0.entry(item).or_insert_with(|| search_whole(item))));
        found
    }

    /// Those of `op`, but only from the types and attributes that `is_new` accepts, at any depth.
    pub fn new_in(ir: &Ir, op: Op, mut is_new: impl FnMut(Item) -> bool) -> Vec<SymbolRef> {
        search(ir, items(ir, op), &mut is_new)
    }
}

fn items(ir: &Ir, op: Op) -> Vec<Item> {
    let mut items = Vec::new();
    op.slots(ir, op.info(ir)).iter().for_each(|slot| items.extend(slot.map(Item::from)));
    items.push(op.dictionary(ir).into());
    let mut add = |value: Value| items.push(value.ty(ir).into());
    op.results(ir).for_each(&mut add);
    op.regions(ir).iter().for_each(|region| region.arguments(ir).iter().copied().for_each(&mut add));
    items
}

fn search(context: &Context, mut pending: Vec<Item>, is_new: &mut dyn FnMut(Item) -> bool) -> Vec<SymbolRef> {
    let mut found = Vec::new();
    pending.retain(|&root| is_new(root));
    while let Some(item) = pending.pop() {
        // Whatever looks like a reference in the text of an unknown dialect may be one.
        let (own, text) = match item {
            Item::Attribute(it) if let AttrData::Opaque(opaque, _) = it.data(context) => (None, &*opaque.body),
            Item::Type(ty) if let TypeData::Opaque(opaque) = ty.data(context) => (None, &*opaque.body),
            Item::Attribute(it) => (Some(it), &[][..]),
            Item::Type(_) => (None, &[][..]),
        };
        let candidates = own.into_iter().chain(context.symbols_mentioned(text));
        found.extend(candidates.filter_map(|it| it.get::<SymbolRef>(context).cloned()));
        item.for_each_child(context, &mut |child| pending.extend(is_new(child).then_some(child)));
    }
    found
}

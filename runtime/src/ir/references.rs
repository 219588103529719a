//! Finding the symbols that an op refers to.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{AttrData, Context, Ir, Item, Op, SymbolRef, TypeData};

/// The symbols that each type and attribute refers to.
#[derive(Default)]
pub(crate) struct References(FxHashMap<Item, Vec<SymbolRef>>);

impl References {
    pub fn of(&mut self, ir: &Ir, op: Op) -> Vec<SymbolRef> {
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

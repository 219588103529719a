//! How much text types and attributes stand for. They are shared, so a few can spell out to terabytes.

use rustc_hash::FxHashSet;

use super::Summary;
use crate::limits::{MAX_ALIAS_EXPANSION, MAX_ALIAS_REUSE};
use crate::{AffineExpr, AttrData, Context, Ir, Item, LocationData, Name, Op, Opaque, TypeData};

/// This many bytes of a string or of data count as one more node.
const BYTES_PER_NODE: usize = 16;

/// Smaller trees cannot make text explode, however often they are used.
pub(crate) const SMALL_TREE: u32 = 1 << 10;

fn nodes(bytes: usize) -> u32 {
    u32::try_from(1 + bytes / BYTES_PER_NODE).unwrap_or(u32::MAX)
}

fn text_len(context: &Context, names: impl IntoIterator<Item = Name>) -> usize {
    names.into_iter().map(|name| name.as_bytes(context).len() + 1).sum()
}

fn opaque_len(context: &Context, opaque: &Opaque) -> usize {
    opaque.body.len() + text_len(context, opaque.aliases.iter().filter_map(|it| it.name).chain([opaque.dialect]))
}

fn affine_len<'a>(variables: [u32; 2], exprs: impl Iterator<Item = &'a AffineExpr>) -> usize {
    exprs.map(AffineExpr::size).chain(variables).fold(0, |sum, count| sum.saturating_add(4 * count as usize))
}

impl TypeData {
    /// How many nodes it counts for, apart from the types and attributes in it.
    pub(crate) fn own_size(&self, context: &Context) -> u32 {
        let shape_len = |shape: Option<&Vec<i64>>| 2 * shape.map_or(0, Vec::len);
        nodes(match self {
            Self::Vector(vector) => shape_len(Some(&vector.shape)),
            Self::Tensor(tensor) => shape_len(tensor.shape.as_ref()),
            Self::MemRef(memref) => shape_len(memref.shape.as_ref()),
            Self::Dialect(instance) => instance.parameters().iter().map(|it| it.byte_len()).sum(),
            Self::Opaque(opaque) => opaque_len(context, opaque),
            _ => 0,
        })
    }
}

impl AttrData {
    /// How many nodes it counts for, apart from the types and attributes in it.
    pub(crate) fn own_size(&self, context: &Context) -> u32 {
        nodes(match self {
            Self::Integer(_, value) => value.byte_len(),
            Self::String(text, _) => text.as_bytes().len(),
            Self::Dictionary(entries) => text_len(context, entries.iter().map(|entry| entry.name)),
            Self::SymbolRef(it) => text_len(context, it.nested.iter().copied().chain([it.root])),
            Self::AffineMap(map) => affine_len([map.dims, map.symbols], map.results.iter()),
            Self::IntegerSet(set) => affine_len([set.dims, set.symbols], set.constraints.iter().map(|it| &it.expr)),
            Self::Strided(layout) => size_of_val(&layout.strides[..]),
            Self::DenseArray(array) => array.bytes.len(),
            Self::Dense(dense) => dense.bytes.len(),
            Self::DenseStrings(dense) => text_len(context, dense.strings.iter().copied()),
            Self::Sparse(sparse) => [sparse.indices, sparse.values]
                .map(|part| BYTES_PER_NODE * Item::from(part).summary(context).size as usize)
                .iter()
                .sum(),
            Self::Resource(_, handle) => text_len(context, [handle.key(context)]),
            Self::Location(LocationData::File(range)) => text_len(context, [range.file]),
            Self::Location(LocationData::Named(name, _)) => text_len(context, [*name]),
            Self::Dialect(instance) => instance.parameters().iter().map(|it| it.byte_len()).sum(),
            Self::Opaque(opaque, _) => opaque_len(context, opaque),
            Self::Unit | Self::Float(_) | Self::Type(_) | Self::Array(_) | Self::Distinct(..) | Self::Location(_) => 0,
        })
    }
}

impl Context {
    /// Whether `items` spell out to far more than they hold. `size` says how much each does, or 0 if it is no matter.
    pub(crate) fn explodes(&self, items: impl IntoIterator<Item = Item>, size: fn(Summary) -> u32) -> bool {
        let (mut total, mut pending) = (0u64, Vec::new());
        for item in items {
            match size(item.summary(self)) {
                ..SMALL_TREE => {}
                u32::MAX => return true,
                large => {
                    total += u64::from(large);
                    pending.push(item);
                }
            }
        }
        let (mut allowed, mut seen) = (u64::from(MAX_ALIAS_EXPANSION), FxHashSet::default());
        while total > allowed {
            let Some(item) = pending.pop() else { return true };
            if seen.insert(item) {
                let own = match item {
                    Item::Type(ty) => ty.data(self).own_size(self),
                    Item::Attribute(attribute) => attribute.data(self).own_size(self),
                };
                allowed += u64::from(own) * u64::from(MAX_ALIAS_REUSE);
                item.for_each_child(self, &mut |child| pending.push(child));
            }
        }
        false
    }
}

impl Op {
    /// The types and attributes in the text of this op and of all that is in it, each as often as it is there.
    pub(crate) fn spelled_items(self, ir: &Ir, with_locations: bool) -> impl Iterator<Item = Item> {
        self.walk(ir).flat_map(move |op| {
            let arguments = move || op.inner_arguments(ir).copied();
            let values = op.operands(ir).iter().copied().chain(op.results(ir)).chain(arguments());
            let locations = with_locations.then(|| arguments().map(|it| it.location(ir)).chain([op.location(ir)]));
            let attributes = op.slots(ir, op.info(ir)).iter().flatten().copied().chain([op.dictionary(ir)]);
            let attributes = attributes.chain(locations.into_iter().flatten().map(|it| it.attribute(ir)));
            values.map(|value| Item::from(value.ty(ir))).chain(attributes.map(Item::from))
        })
    }
}

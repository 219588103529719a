//! Chooses the aliases: which types and attributes get one, their names, and their order.

use std::borrow::Cow;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Printer;
use super::attributes::Suffix;
use super::names::sanitize;
use super::put::Put;
use crate::scoped_table::ScopedTable;
use crate::{AliasUse, AttrData, Context, Item, TypeData, sort};

/// The position of each of some items. With locations there is one for nearly each op, and their ids come in a row.
#[derive(Default)]
struct Positions(ScopedTable<Item>);

impl Positions {
    fn hash(item: Item) -> u32 {
        match item {
            Item::Type(ty) => !ty.0.get(),
            Item::Attribute(attribute) => attribute.0.get(),
        }
    }

    #[inline]
    fn get(&self, item: Item) -> Option<usize> {
        self.0.find_with_index(Self::hash(item), |&other| other == item).map(|(position, _)| position)
    }

    fn of(&self, item: Item) -> usize {
        self.get(item).expect("the children of a node are nodes")
    }
}

#[derive(Default)]
pub(super) struct Aliases {
    nodes: Vec<Node>,
    positions: Positions,
    /// With their sigils.
    stems: Vec<String>,
    /// The nodes that have an alias, in the order of their definitions.
    order: Vec<u32>,
}

/// The types and attributes that have an alias somewhere in them, in the order they are first printed.
#[derive(Default)]
pub(super) struct Collector {
    found: Aliases,
    searched: FxHashSet<Item>,
    /// By whether it is of a type, and by the name that was suggested.
    stems: FxHashMap<(bool, Cow<'static, str>), u32>,
}

struct Node {
    item: Item,
    /// The start of its alias, if it has one.
    stem: Option<u32>,
    /// What follows that, unless it is 0.
    number: u32,
    /// Whether the alias is there only for the text of unknown dialects, and the item prints in full anywhere else.
    is_for_text: bool,
    /// Whether the alias is defined after the op, as those of the locations of ops are.
    is_deferred: bool,
    /// How deep its tree is, so that sorting by this puts children before parents.
    height: u16,
}

fn own_name(context: &Context, item: Item) -> Option<Cow<'static, str>> {
    let (builtin, instance) = match item {
        Item::Type(ty) => (ty.data(context).builtin_alias(), ty.instance(context)),
        Item::Attribute(attribute) => (attribute.data(context).builtin_alias(), attribute.instance(context)),
    };
    let suggested = || instance?.def().hooks.alias?(instance?, context).map(Cow::Owned);
    builtin.map(Cow::Borrowed).or_else(suggested).filter(|name| !name.is_empty())
}

/// Visits those children of `item` that are nodes.
fn for_each_child(context: &Context, item: Item, mut visit: impl FnMut(Item)) {
    let is_text = !aliases_in_text(context, item).is_empty();
    item.for_each_child(context, &mut |child| {
        if is_text || child.summary(context).has_alias {
            visit(child);
        }
    });
}

fn aliases_in_text(context: &Context, item: Item) -> &[AliasUse] {
    match item {
        Item::Type(ty) if let TypeData::Opaque(opaque) = ty.data(context) => &opaque.aliases,
        Item::Attribute(attribute) if let AttrData::Opaque(opaque, _) = attribute.data(context) => &opaque.aliases,
        _ => &[],
    }
}

impl Collector {
    /// Whether printing `item` in an op would add nothing.
    #[inline]
    pub fn has_seen(&self, context: &Context, item: Item) -> bool {
        !item.summary(context).has_alias || self.found.node(item).is_some_and(|node| !node.is_deferred)
    }

    #[inline]
    pub fn visit(&mut self, context: &Context, item: Item, is_deferred: bool) {
        let is_due = |node: &Node| node.is_deferred && !is_deferred;
        if item.summary(context).has_alias && self.found.node(item).is_none_or(is_due) {
            self.visit_tree(context, item, is_deferred);
        }
    }

    /// Visits only the types and attributes in `root` whose text uses aliases.
    pub fn visit_text_aliases(&mut self, context: &Context, root: Item) {
        let mut pending = vec![root];
        while let Some(item) = pending.pop() {
            if !aliases_in_text(context, item).is_empty() {
                self.visit(context, item, false);
            } else if item.summary(context).has_alias && self.searched.insert(item) {
                item.for_each_child(context, &mut |child| pending.push(child));
            }
        }
    }

    /// Takes in what another thread found in the text that follows.
    pub fn continue_with(&mut self, context: &Context, later: Self) {
        later.found.nodes.into_iter().for_each(|node| self.visit(context, node.item, node.is_deferred));
    }

    fn stem(&mut self, item: Item, name: Cow<'static, str>) -> u32 {
        *self.stems.entry((matches!(item, Item::Type(_)), name)).or_insert_with_key(|(is_type, name)| {
            sanitize(name, "$_-", self.found.stems.push_mut(if *is_type { "!" } else { "#" }.into()));
            self.found.stems.len() as u32 - 1
        })
    }

    fn visit_tree(&mut self, context: &Context, root: Item, is_deferred: bool) {
        let (mut next, mut pending, first_new) = (Some(root), Vec::new(), self.found.nodes.len());
        while let Some(item) = next.take().or_else(|| pending.pop()) {
            match self.found.positions.get(item) {
                Some(known) if is_deferred || !std::mem::take(&mut self.found.nodes[known].is_deferred) => continue,
                Some(_) => {}
                None => {
                    let (stem, height) =
                        (own_name(context, item).map(|name| self.stem(item, name)), item.summary(context).depth);
                    self.found.positions.0.push(Positions::hash(item), item);
                    self.found.nodes.push(Node { item, stem, number: 0, is_for_text: false, is_deferred, height });
                }
            }
            let first_child = pending.len();
            for_each_child(context, item, |child| pending.push(child));
            pending[first_child..].reverse();
        }
        // The text of an unknown dialect may read only an alias at that place, and expanding each could be exponential.
        for position in first_new..self.found.nodes.len() {
            for &AliasUse { item, name, .. } in aliases_in_text(context, self.found.nodes[position].item) {
                let used = self.found.positions.of(item);
                if let Some(name) = name.filter(|_| self.found.nodes[used].stem.is_none()) {
                    let stem = Some(self.stem(item, name.as_str(context).to_owned().into()));
                    (self.found.nodes[used].stem, self.found.nodes[used].is_for_text) = (stem, true);
                }
            }
        }
    }

    /// Each alias is defined after those in it: they sort by depth, then types first, then by name.
    pub fn finish(self, context: &Context) -> Aliases {
        let mut aliases = self.found;
        let Aliases { nodes, positions, stems, order } = &mut aliases;
        let mut depths: Vec<_> = nodes.iter().map(|node| u32::from(node.stem.is_some())).collect();
        let mut inner: Vec<_> = (0..nodes.len()).filter(|&position| nodes[position].height > 1).collect();
        sort::sort_by_key(&mut inner, |&position| nodes[position].height);
        for position in inner {
            let mut below = 0;
            for_each_child(context, nodes[position].item, |child| below = depths[positions.of(child)].max(below));
            depths[position] = depths[position].max(below + u32::from(below > 0));
        }
        // Different suggestions can have become one name.
        let mut sorted = stems.clone();
        sort::sort_by(&mut sorted, String::cmp);
        sorted.dedup();
        let ranks: Vec<_> = stems.iter().map(|stem| sorted.partition_point(|other| other < stem) as u32).collect();
        nodes.iter_mut().for_each(|node| node.stem = node.stem.map(|stem| ranks[stem as usize]));
        *stems = sorted;
        order.extend((0..nodes.len() as u32).filter(|&position| nodes[position as usize].stem.is_some()));
        sort::sort_by_key(order, |&position| (depths[position as usize], nodes[position as usize].stem));
        aliases.number_namesakes();
        aliases
    }
}

fn ends_in_digit(name: &str) -> bool {
    name.ends_with(|last: char| last.is_ascii_digit())
}

impl Aliases {
    #[inline]
    fn node(&self, item: Item) -> Option<&Node> {
        self.positions.get(item).map(|position| &self.nodes[position])
    }

    fn number_namesakes(&mut self) {
        let (mut counts, mut taken) = (vec![0; self.stems.len()], FxHashSet::default());
        // A numbered name can collide only with one that was suggested with a digit at its end.
        let can_collide = self.stems.iter().any(|stem| ends_in_digit(stem));
        for position in self.order.iter().map(|&position| position as usize) {
            let count = &mut counts[self.nodes[position].stem.unwrap_or_default() as usize];
            loop {
                (self.nodes[position].number, *count) = (*count, *count + 1);
                let mut name = Vec::new();
                if !can_collide || self.write(&self.nodes[position], &mut name) && taken.insert(name) {
                    break;
                }
            }
        }
    }

    /// Returns whether `node` has an alias.
    fn write(&self, node: &Node, out: &mut Vec<u8>) -> bool {
        let Some(stem) = node.stem.map(|stem| &self.stems[stem as usize]) else { return false };
        out.extend_from_slice(stem.as_bytes());
        if node.number > 0 {
            let before = if ends_in_digit(stem) { Some(b'_') } else { out.pop() };
            out.put_number(before.unwrap_or_default(), node.number);
        }
        true
    }
}

impl Printer<'_> {
    /// Prints the alias of `item` if it has one. In the first run, notes `item` instead, and says that it is done.
    #[inline]
    pub(super) fn alias(&mut self, item: Item) -> bool {
        if let Some(collector) = &mut self.collector {
            collector.visit(self.context, item, false);
            return true;
        }
        let aliases = &self.plan.aliases;
        aliases.node(item).is_some_and(|node| !node.is_for_text && aliases.write(node, &mut self.out))
    }

    /// Prints an item that the text of an unknown dialect holds.
    pub(super) fn item_in_text(&mut self, item: Item) {
        let aliases = &self.plan.aliases;
        match item {
            _ if aliases.node(item).is_some_and(|node| aliases.write(node, &mut self.out)) => {}
            Item::Type(ty) => self.ty(ty),
            Item::Attribute(attribute) => self.attribute(attribute),
        }
    }

    pub(super) fn alias_definitions(&mut self, are_deferred: bool) {
        let aliases = &self.plan.aliases;
        let nodes = aliases.order.iter().map(|&position| &aliases.nodes[position as usize]);
        for node in nodes.filter(|node| node.is_deferred == are_deferred) {
            aliases.write(node, &mut self.out);
            self.text(" = ");
            match node.item {
                Item::Type(ty) => self.type_in_place(ty),
                Item::Attribute(attribute) => self.attribute_in_place(attribute, Suffix::Always),
            }
            self.text("\n");
            self.flush_if_full();
        }
    }
}

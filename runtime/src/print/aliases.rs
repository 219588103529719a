//! Chooses the aliases: which types and attributes get one, their names, and their order.

use std::fmt::Write;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Printer;
use super::attributes::Suffix;
use super::names::sanitize;
use crate::{AliasUse, AttrData, Context, Item, TypeData, sort};

#[derive(Default)]
pub(super) struct Aliases {
    /// In the order of their definitions.
    all: Vec<Alias>,
    positions: FxHashMap<Item, usize>,
}

impl Aliases {
    #[inline]
    fn get(&self, item: Item) -> Option<&Alias> {
        self.positions.get(&item).map(|&position| &self.all[position])
    }
}

struct Alias {
    item: Item,
    /// With its sigil.
    name: String,
    /// Whether it is defined after the op, as those of the locations of ops are.
    is_deferred: bool,
    /// Whether it is there only for the text of unknown dialects, and the item prints in full anywhere else.
    is_for_text: bool,
}

/// The types and attributes that have an alias somewhere in them, in the order they are first printed.
#[derive(Default)]
pub(super) struct Collector {
    nodes: Vec<Node>,
    searched: FxHashSet<Item>,
    positions: FxHashMap<Item, usize>,
}

struct Node {
    item: Item,
    name: Option<String>,
    /// What the text of an unknown dialect called it.
    name_in_text: Option<String>,
    is_deferred: bool,
    children: Vec<Item>,
    /// How deep its tree is, so that sorting by this puts children before parents.
    height: u16,
}

fn own_name(context: &Context, item: Item) -> Option<String> {
    let (builtin, instance) = match item {
        Item::Type(ty) => (ty.data(context).builtin_alias(), ty.instance(context)),
        Item::Attribute(attribute) => (attribute.data(context).builtin_alias(), attribute.instance(context)),
    };
    builtin
        .map(String::from)
        .or_else(|| instance?.def().hooks.alias?(instance?, context))
        .filter(|name| !name.is_empty())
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
        !item.summary(context).has_alias || self.positions.get(&item).is_some_and(|&at| !self.nodes[at].is_deferred)
    }

    #[inline]
    pub fn visit(&mut self, context: &Context, item: Item, is_deferred: bool) {
        if !(self.has_seen(context, item) || is_deferred && self.positions.contains_key(&item)) {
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
        later.nodes.into_iter().for_each(|node| self.visit(context, node.item, node.is_deferred));
    }

    fn visit_tree(&mut self, context: &Context, root: Item, is_deferred: bool) {
        let (mut pending, first_new) = (vec![root], self.nodes.len());
        while let Some(item) = pending.pop() {
            let position = *self.positions.entry(item).or_insert(self.nodes.len());
            if position == self.nodes.len() {
                let (mut children, forced) = (Vec::new(), aliases_in_text(context, item));
                item.for_each_child(context, &mut |child| {
                    children.extend((!forced.is_empty() || child.summary(context).has_alias).then_some(child));
                });
                self.nodes.push(Node {
                    item,
                    name: own_name(context, item),
                    name_in_text: None,
                    is_deferred,
                    children,
                    height: item.summary(context).depth,
                });
            } else if is_deferred || !std::mem::take(&mut self.nodes[position].is_deferred) {
                continue;
            }
            pending.extend(self.nodes[position].children.iter().rev());
        }
        // The text of an unknown dialect may read only an alias at that place, and expanding each could be exponential.
        for position in first_new..self.nodes.len() {
            for used in aliases_in_text(context, self.nodes[position].item) {
                let name = &mut self.nodes[self.positions[&used.item]].name_in_text;
                *name = name.take().or_else(|| used.name.map(|name| name.as_str(context).into()));
            }
        }
    }

    /// Each alias is defined after those in it: they sort by depth, then types first, then by name.
    pub fn finish(self) -> Aliases {
        let mut order: Vec<usize> = (0..self.nodes.len()).collect();
        sort::sort_by_key(&mut order, |&position| self.nodes[position].height);
        let mut depths = vec![0u32; self.nodes.len()];
        for position in order {
            let node = &self.nodes[position];
            let below = node.children.iter().map(|child| depths[self.positions[child]]).max().unwrap_or(0);
            depths[position] = below + u32::from(below > 0 || node.name.is_some() || node.name_in_text.is_some());
        }
        let named = self.nodes.into_iter().zip(depths).filter_map(|(node, depth)| {
            let mut name = String::from(if matches!(node.item, Item::Type(_)) { '!' } else { '#' });
            let is_for_text = node.name.is_none();
            sanitize(&node.name.or(node.name_in_text)?, "$_-", &mut name);
            Some((depth, Alias { item: node.item, name, is_deferred: node.is_deferred, is_for_text }))
        });
        let mut named: Vec<_> = named.collect();
        sort::sort_by(&mut named, |(left_depth, left), (right_depth, right)| {
            (left_depth, &left.name).cmp(&(right_depth, &right.name))
        });
        let mut all: Vec<_> = named.into_iter().map(|(_, alias)| alias).collect();
        number_namesakes(&mut all);
        Aliases { positions: all.iter().zip(0..).map(|(alias, position)| (alias.item, position)).collect(), all }
    }
}

fn number_namesakes(aliases: &mut [Alias]) {
    let (mut counts, mut taken) = (FxHashMap::<String, usize>::default(), FxHashSet::default());
    // A numbered name can collide only with one that was suggested with a digit at its end.
    let ends_in_digit = |name: &str| name.ends_with(|last: char| last.is_ascii_digit());
    let can_collide = aliases.iter().any(|alias| ends_in_digit(&alias.name));
    for Alias { name, .. } in aliases {
        let (len, joiner) = (name.len(), if ends_in_digit(name) { "_" } else { "" });
        let count = counts.entry(name.clone()).or_default();
        loop {
            if *count > 0 {
                name.truncate(len);
                _ = write!(name, "{joiner}{count}");
            }
            *count += 1;
            if !can_collide || taken.insert(name.clone()) {
                break;
            }
        }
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
        self.plan.aliases.get(item).filter(|alias| !alias.is_for_text).map(|alias| self.text(&alias.name)).is_some()
    }

    /// Prints an item that the text of an unknown dialect holds.
    pub(super) fn item_in_text(&mut self, item: Item) {
        match (self.plan.aliases.get(item), item) {
            (Some(alias), _) => self.text(&alias.name),
            (None, Item::Type(ty)) => self.ty(ty),
            (None, Item::Attribute(attribute)) => self.attribute(attribute),
        }
    }

    pub(super) fn alias_definitions(&mut self, are_deferred: bool) {
        for alias in self.plan.aliases.all.iter().filter(|alias| alias.is_deferred == are_deferred) {
            self.text(&alias.name);
            self.text(" = ");
            match alias.item {
                Item::Type(ty) => self.type_in_place(ty),
                Item::Attribute(attribute) => self.attribute_in_place(attribute, Suffix::Always),
            }
            self.text("\n");
            self.flush_if_full();
        }
    }
}

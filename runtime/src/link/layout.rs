//! Where each field of an op lies among its operands, results, regions, successors and attribute slots.

use std::ops::Range;

use regiolect_model::Grouping;

use super::OpInfo;
use crate::constraint::{AttrKind, TypeRule};
use crate::define::{Arity, FieldDef, FieldKind, OpDef, Rule};
use crate::traits::{
    AttrSizedOperandSegments, AttrSizedResultSegments, SameVariadicOperandSize, SameVariadicResultSize,
    SegmentSizesInDictionary,
};
use crate::{Attribute, Context, Name, Result, sort};

const GROUP_KINDS: [FieldKind; 4] = [FieldKind::Operand, FieldKind::Result, FieldKind::Region, FieldKind::Successor];

#[derive(Default)]
pub(crate) struct Layout {
    /// One for each field, then one for the whole of each group.
    pub places: Vec<Place>,
    /// Operands, results, regions and successors.
    pub groups: [Group; 4],
    /// Sorted by name, which is the order they print in.
    pub slots: Vec<Slot>,
    /// What the slots of a new op hold. An unregistered op has one, for all its properties.
    pub initial: Vec<Option<Attribute>>,
    /// The fields that bear on types, those that bind variables before those that read them.
    pub check_order: Vec<u8>,
}

#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub kind: FieldKind,
    pub arity: Arity,
    /// An attribute's slot, or the field's position in its group.
    pub index: usize,
    varying_before: usize,
    pub is_whole_group: bool,
    /// Whether it holds all of its group from `index` on.
    is_rest: bool,
    /// For a list of lists, the slot that holds their lengths.
    pub lengths: Option<usize>,
}

/// The fields that share one of an op's flat lists.
#[derive(Default)]
pub(crate) struct Group {
    pub fields: Vec<u8>,
    /// How many of them hold exactly one, and how many do not.
    pub fixed: usize,
    pub varying: usize,
    /// The slot that holds each field's length, if one does.
    pub segments: Option<usize>,
}

pub(crate) struct Slot {
    pub name: Name,
    pub text: &'static str,
    /// `None` for a slot of segment sizes.
    pub field: Option<&'static FieldDef>,
    pub default: Option<Attribute>,
    is_in_dictionary: bool,
}

impl Slot {
    pub fn is_in_dictionary(&self) -> bool {
        self.is_in_dictionary
    }
}

fn group_index(kind: FieldKind) -> usize {
    match kind {
        FieldKind::Operand => 0,
        FieldKind::Result => 1,
        FieldKind::Region => 2,
        _ => 3,
    }
}

impl Layout {
    pub fn unregistered() -> Self {
        Self { initial: vec![None], ..Self::default() }
    }

    pub fn new(context: &Context, def: &'static OpDef, info: &OpInfo) -> Result<Self> {
        let outlines: Vec<_> = def.fields.iter().map(FieldDef::outline).collect();
        let segmented = |kind, same_size| Grouping::of(&outlines, kind, same_size) == Grouping::Segmented;
        let segment_names = [
            (info.has::<AttrSizedOperandSegments>()
                || segmented(FieldKind::Operand, info.has::<SameVariadicOperandSize>()))
            .then_some("operandSegmentSizes"),
            (info.has::<AttrSizedResultSegments>()
                || segmented(FieldKind::Result, info.has::<SameVariadicResultSize>()))
            .then_some("resultSegmentSizes"),
        ];
        let hidden = def.fields.iter().map(|field| field.segments).chain(segment_names).flatten();
        let mut layout = Self::default();
        layout.add_slots(context, def, hidden, info.has::<SegmentSizesInDictionary>())?;
        for (group, name) in segment_names.into_iter().enumerate() {
            layout.groups[group].segments = name.and_then(|name| layout.slot_named(name));
        }
        def.fields.iter().for_each(|field| layout.add_field(field));
        layout.places.extend(GROUP_KINDS.map(|kind| Place::new(kind, Arity::Variadic, true)));
        for group in layout.groups.iter().filter(|group| group.varying == 1 && group.segments.is_none()) {
            let last = &mut layout.places[usize::from(group.fields[group.fields.len() - 1])];
            last.is_rest = last.arity != Arity::One;
        }
        layout.order_checks(def);
        Ok(layout)
    }

    fn add_slots(
        &mut self,
        context: &Context,
        def: &'static OpDef,
        hidden: impl Iterator<Item = &'static str>,
        are_hidden_in_dictionary: bool,
    ) -> Result {
        let attributes = def.fields.iter().filter(|field| field.kind.is_attribute());
        for (text, field) in attributes.map(|field| (field.name, Some(field))).chain(hidden.map(|name| (name, None))) {
            let default = field.and_then(|field| field.default).map(|make| make.get(context)).transpose()?;
            let is_in_dictionary = field.map_or(are_hidden_in_dictionary, |field| field.is_in_dictionary);
            self.slots.push(Slot { name: context.name(text), text, field, default, is_in_dictionary });
        }
        sort::sort_by_key(&mut self.slots, |slot| slot.text);
        let is_stored = |slot: &Slot| slot.field.is_some_and(|field| field.arity == Arity::One);
        self.initial = self.slots.iter().map(|slot| slot.default.filter(|_| is_stored(slot))).collect();
        Ok(())
    }

    fn add_field(&mut self, field: &FieldDef) {
        let mut place = Place::new(field.kind, field.arity, false);
        place.lengths = field.segments.and_then(|name| self.slot_named(name));
        if field.kind.is_attribute() {
            place.index = self.slot_named(field.name).unwrap_or_default();
        } else {
            let group = &mut self.groups[group_index(field.kind)];
            (place.index, place.varying_before) = (group.fields.len(), group.varying);
            group.fields.push(self.places.len() as u8);
            *if field.arity == Arity::One { &mut group.fixed } else { &mut group.varying } += 1;
        }
        self.places.push(place);
    }

    fn order_checks(&mut self, def: &OpDef) {
        let variable_reads = |rule: &TypeRule| match *rule {
            TypeRule::Variable(index) => def.variables[index].rule.reads_variables(),
            _ => rule.reads_variables(),
        };
        let has_rule = |&field: &u8| !matches!(def.fields[usize::from(field)].rule, Rule::Region(_));
        self.check_order = (0..def.fields.len() as u8).filter(has_rule).collect();
        sort::sort_by_key(&mut self.check_order, |&field| variable_reads(def.fields[usize::from(field)].type_rule()));
    }

    pub fn slot_named(&self, name: &str) -> Option<usize> {
        self.slots.iter().position(|slot| slot.text == name)
    }

    #[inline]
    pub fn group(&self, kind: FieldKind) -> &Group {
        &self.groups[group_index(kind)]
    }

    /// The index that stands for all fields of `kind` together.
    pub fn whole(&self, kind: FieldKind) -> u8 {
        match self.group(kind).fields[..] {
            [only] => only,
            _ => (self.places.len() - GROUP_KINDS.len() + group_index(kind)) as u8,
        }
    }

    #[inline]
    pub fn place(&self, field: u8) -> &Place {
        &self.places[usize::from(field)]
    }

    /// Where `field` lies in a flat list of `total` things, on an op with these slots.
    #[inline(always)]
    pub fn range<'a>(
        &self,
        context: &Context,
        field: u8,
        total: usize,
        slots: impl FnOnce() -> &'a [Option<Attribute>],
    ) -> Range<usize> {
        let place = self.place(field);
        if place.arity == Arity::One && place.varying_before == 0 {
            return place.index..place.index + 1;
        }
        if place.is_rest {
            return place.index..total.max(place.index);
        }
        self.varying_range(context, place, total, slots)
    }

    /// Apart, so that finding the slots does not weigh on each accessor.
    #[inline(never)]
    fn varying_range<'a>(
        &self,
        context: &Context,
        place: &Place,
        total: usize,
        slots: impl FnOnce() -> &'a [Option<Attribute>],
    ) -> Range<usize> {
        let group = self.group(place.kind);
        if let Some(slot) = group.segments {
            let sizes = slots()[slot].and_then(|sizes| <[i32]>::read(context, sizes));
            let sizes = sizes.expect("the op has no segment sizes; verify it before using its fields");
            let start = sizes[..place.index].iter().map(|&size| size as usize).sum();
            return start..start + sizes[place.index] as usize;
        }
        let size = total.saturating_sub(group.fixed) / group.varying;
        let start = place.index - place.varying_before + place.varying_before * size;
        start..start + if place.arity == Arity::One { 1 } else { size }
    }
}

impl Place {
    fn new(kind: FieldKind, arity: Arity, is_whole_group: bool) -> Self {
        Self { kind, arity, index: 0, varying_before: 0, is_whole_group, is_rest: is_whole_group, lengths: None }
    }
}

impl Group {
    pub fn grouping(&self) -> Grouping {
        match self.segments {
            Some(_) => Grouping::Segmented,
            None if self.varying == 0 => Grouping::Fixed,
            None => Grouping::Even,
        }
    }

    /// Whether `total` things can be shared among the fields without segment sizes.
    #[inline]
    pub fn admits(&self, total: usize) -> bool {
        total.checked_sub(self.fixed).is_some_and(|spare| spare.is_multiple_of(self.varying))
    }
}

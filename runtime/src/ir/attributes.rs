//! The attributes of an op: inherent ones in slots, discardable ones in a dictionary.

use super::{Ir, Op};
use crate::diagnostic::or_panic;
use crate::link::OpInfo;
use crate::{Attribute, NamedAttribute};

impl Op {
    /// Whether it has no attributes but those that an op of its kind starts with.
    pub fn has_only_defaults(self, ir: &Ir) -> bool {
        let stored = ir.ops[self].own_attributes(ir);
        stored.is_none_or(|(dictionary, slots)| self.info(ir).own_attributes(dictionary, slots).is_none())
    }

    #[inline]
    pub(crate) fn slots<'a>(self, ir: &'a Ir, info: &'a OpInfo) -> &'a [Option<Attribute>] {
        ir.ops[self].slots(ir, info)
    }

    /// The attribute called `name`, whether it is a field, a property or a discardable attribute.
    pub fn attribute(self, ir: &Ir, name: &str) -> Option<Attribute> {
        let info = self.info(ir);
        let inherent = match info.def {
            Some(_) => info.layout.slot_named(name).and_then(|slot| self.slots(ir, info)[slot]),
            None => self.slots(ir, info)[0].and_then(|properties| properties.entry(ir, name)),
        };
        inherent.or_else(|| self.dictionary(ir).entry(ir, name))
    }

    /// The attributes that are none of its fields, as a dictionary.
    #[inline]
    pub fn dictionary(self, ir: &Ir) -> Attribute {
        ir.ops[self].dictionary(ir)
    }

    /// The attributes that are none of its fields, sorted by name.
    #[inline]
    pub fn discardable_attributes(self, ir: &Ir) -> &[NamedAttribute] {
        match self.dictionary(ir) {
            Attribute::EMPTY_DICTIONARY => &[],
            dictionary => dictionary.as_dictionary(ir).unwrap_or_default(),
        }
    }

    /// The attribute fields that are set, and any segment sizes, sorted by name. An unknown op has none.
    pub fn inherent_attributes(self, ir: &Ir) -> impl Iterator<Item = NamedAttribute> {
        let info = self.info(ir);
        let slots = info.layout.slots.iter().zip(self.slots(ir, info));
        slots.filter_map(|(slot, value)| Some(NamedAttribute { name: slot.name, value: (*value)? }))
    }

    /// What stands between `<` and `>` in its generic form, with the attribute fields that print outside too.
    pub fn properties(self, ir: &Ir) -> Option<Attribute> {
        let info = self.info(ir);
        if info.def.is_none() {
            return self.slots(ir, info)[0];
        }
        let entries: Vec<_> = self.inherent_attributes(ir).collect();
        (!entries.is_empty()).then(|| ir.sorted_dictionary(&entries))
    }

    /// Whether the two ops have the same kind, properties and attributes.
    pub fn has_same_attributes(self, ir: &Ir, other: Op) -> bool {
        let info = self.info(ir);
        self.kind(ir) == other.kind(ir)
            && self.dictionary(ir) == other.dictionary(ir)
            && self.slots(ir, info) == other.slots(ir, info)
    }
}

impl Ir {
    pub(crate) fn set_slot(&mut self, op: Op, slot: usize, value: Option<Attribute>) {
        self.note_change(op);
        let initial = op.info(self).layout.initial[slot];
        self.record_mut(op)[1 + slot] = value.or(initial);
    }

    /// Sets the attribute called `name`, or with `None` removes it, wherever [`Op::attribute`] would find it.
    /// Removing a field that has a default restores that.
    ///
    /// # Panics
    /// If `name` is empty.
    #[track_caller]
    pub fn set_attribute(&mut self, op: Op, name: &str, value: impl Into<Option<Attribute>>) {
        let (info, value) = (op.info(self), value.into());
        if let Some(slot) = info.layout.slot_named(name) {
            return self.set_slot(op, slot, value);
        }
        self.note_change(op);
        match op.properties(self).filter(|properties| properties.entry(self, name).is_some()) {
            Some(properties) => self.set_slot(op, 0, Some(self.with_entry(properties, name, value))),
            None => self.record_mut(op)[0] = Some(self.with_entry(op.dictionary(self), name, value)),
        }
    }

    /// Gives `target` the attributes of `source`, which is of the same kind.
    pub(crate) fn copy_attributes(&mut self, source: Op, target: Op) {
        let slots = source.slots(self, source.info(self)).to_vec();
        slots.into_iter().enumerate().for_each(|(slot, value)| self.set_slot(target, slot, value));
        self.record_mut(target)[0] = Some(source.dictionary(self));
    }

    #[track_caller]
    fn with_entry(&self, dictionary: Attribute, name: &str, value: Option<Attribute>) -> Attribute {
        let name = self.name(name);
        let others = dictionary.as_dictionary(self).into_iter().flatten().filter(|entry| entry.name != name);
        or_panic(
            self.context.dictionary(others.map(|entry| (entry.name, entry.value)).chain(value.map(|it| (name, it)))),
        )
    }
}

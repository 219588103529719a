//! Where an op's attributes are. Most ops have only those that their kind starts with, and then store none.

use smallvec::SmallVec;

use super::{Ir, Op, OpData};
use crate::link::OpInfo;
use crate::{Attribute, words};

/// A position in `Ir::slots`, and whether the op's dictionary and then its slots are there. If not, the position is that
/// of the next record, for prefetching.
#[derive(Clone, Copy)]
pub(super) struct Record(u32);

/// An op's dictionary and slots, or `None` for those that its kind starts with.
pub(crate) type OwnAttributes<'a> = Option<(Attribute, &'a [Option<Attribute>])>;

/// [`OwnAttributes`], kept for making more ops with.
pub(crate) struct KeptAttributes(Option<(Attribute, SmallVec<Option<Attribute>, 4>)>);

impl Record {
    #[inline(always)]
    pub fn new(position: usize, is_stored: bool) -> Self {
        Self(u32::try_from(2 * position + usize::from(is_stored)).expect("an `Ir` holds under 2^31 properties"))
    }

    #[inline(always)]
    pub fn position(self) -> usize {
        self.0 as usize / 2
    }

    #[inline(always)]
    pub fn stored(self) -> Option<usize> {
        (self.0 & 1 == 1).then_some(self.position())
    }

    /// The same record once `count` entries stand before those of its `Ir`.
    #[inline(always)]
    pub fn shifted(self, count: usize) -> Self {
        Self(self.0 + 2 * count as u32)
    }
}

impl OpData {
    #[inline(always)]
    pub fn dictionary(&self, ir: &Ir) -> Attribute {
        self.record.stored().and_then(|position| ir.slots[position]).unwrap_or(Attribute::EMPTY_DICTIONARY)
    }

    #[inline(always)]
    pub fn slots<'a>(&self, ir: &'a Ir, info: &'a OpInfo) -> &'a [Option<Attribute>] {
        let initial = &info.layout.initial;
        self.record.stored().map_or(initial, |position| &ir.slots[position + 1..][..initial.len()])
    }

    /// Its dictionary and its slots, unless it is known to have only what its kind starts with.
    #[inline(always)]
    pub fn own_attributes<'a>(&self, ir: &'a Ir) -> OwnAttributes<'a> {
        self.record.stored().map(|_| (self.dictionary(ir), self.slots(ir, self.info(ir))))
    }
}

impl OpInfo {
    /// What an op of this kind has to store of these.
    #[inline(always)]
    pub(crate) fn own_attributes<'a>(
        &self,
        dictionary: Attribute,
        slots: &'a [Option<Attribute>],
    ) -> OwnAttributes<'a> {
        let is_initial = dictionary == Attribute::EMPTY_DICTIONARY && words::are_equal(slots, &self.layout.initial);
        (!is_initial).then_some((dictionary, slots))
    }
}

impl KeptAttributes {
    pub fn of(op: &OpData, ir: &Ir) -> Self {
        Self(op.own_attributes(ir).map(|(dictionary, slots)| (dictionary, SmallVec::from(slots))))
    }

    #[inline(always)]
    pub fn get(&self) -> OwnAttributes<'_> {
        self.0.as_ref().map(|(dictionary, slots)| (*dictionary, &slots[..]))
    }
}

impl Ir {
    #[inline(always)]
    pub(super) fn push_record(&mut self, attributes: OwnAttributes) -> Record {
        let record = Record::new(self.slots.len(), attributes.is_some());
        if let Some((dictionary, slots)) = attributes {
            self.slots.push(Some(dictionary));
            slots.iter().for_each(|&slot| self.slots.push(slot));
        }
        record
    }

    /// As [`push_record`](Self::push_record), but in place of an `old` record of the same op if that was stored.
    #[inline(always)]
    pub(super) fn put_record(&mut self, old: Option<Record>, attributes: OwnAttributes) -> Record {
        let Some((position, (dictionary, slots))) = old.and_then(Record::stored).zip(attributes) else {
            return self.push_record(attributes);
        };
        self.slots[position] = Some(dictionary);
        self.slots[position + 1..][..slots.len()].copy_from_slice(slots);
        Record::new(position, true)
    }

    /// The dictionary of `op` and then its slots, to change them.
    pub(super) fn record_mut(&mut self, op: Op) -> &mut [Option<Attribute>] {
        self.drop_form(op);
        let position = self.ops[op].record.stored().unwrap_or_else(|| {
            let initial = SmallVec::<_, 8>::from(&op.info(self).layout.initial[..]);
            self.ops[op].record = self.push_record(Some((Attribute::EMPTY_DICTIONARY, &initial)));
            self.ops[op].record.position()
        });
        &mut self.slots[position..]
    }
}

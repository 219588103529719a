//! Reading and writing an op's fields by slot. Generated accessors are one call to these.

use std::ops::Range;

use super::{Block, Ir, Op, Region, Value, Values};
use crate::constraint::{AttrKind, Solver};
use crate::define::{AttrSlot, FieldDef, FieldKind, OperandSlot, RegionSlot, SuccessorSlot, TypeSlot};
use crate::diagnostic::or_panic;
use crate::link::OpInfo;
use crate::verify::{check_attribute, check_types};
use crate::{Attribute, Result, Type};

const UNVERIFIED: &str = "the op breaks its definition; verify it before using its fields";

impl Op {
    #[inline(always)]
    fn field_range(self, ir: &Ir, field: u8, total: usize) -> Range<usize> {
        self.range_with(ir, self.info(ir), field, total)
    }

    #[inline(always)]
    fn range_with(self, ir: &Ir, info: &OpInfo, field: u8, total: usize) -> Range<usize> {
        info.layout.range(ir, field, total, move || self.slots(ir, info))
    }

    /// The operands of one field.
    #[inline]
    pub fn operands_in(self, ir: &Ir, slot: OperandSlot) -> &[Value] {
        self.operands_with(ir, self.info(ir), slot)
    }

    #[inline]
    pub(crate) fn operands_with<'a>(self, ir: &'a Ir, info: &OpInfo, slot: OperandSlot) -> &'a [Value] {
        let operands = self.operands(ir);
        operands.get(self.range_with(ir, info, slot.0, operands.len())).expect(UNVERIFIED)
    }

    /// Where the operands of one field lie among all of the op's.
    #[inline]
    pub fn operand_range(self, ir: &Ir, slot: OperandSlot) -> Range<usize> {
        self.field_range(ir, slot.0, self.operands(ir).len())
    }

    /// The lists of a field that is a list of lists.
    pub fn operand_lists_in(self, ir: &Ir, slot: OperandSlot) -> Vec<&[Value]> {
        let mut rest = self.operands_in(ir, slot);
        self.list_lengths(ir, slot.0).iter().map(|&len| rest.split_off(..len as usize).expect(UNVERIFIED)).collect()
    }

    pub(crate) fn list_lengths(self, ir: &Ir, field: u8) -> &[i32] {
        let info = self.info(ir);
        let lengths = info.layout.place(field).lengths.and_then(|slot| self.slots(ir, info)[slot]);
        lengths.and_then(|lengths| <[i32]>::read(ir, lengths)).expect(UNVERIFIED)
    }

    /// The results of one field.
    #[inline]
    pub fn results_in(self, ir: &Ir, slot: TypeSlot) -> Values {
        let results = self.results(ir);
        results.slice(self.field_range(ir, slot.0, results.len()))
    }

    /// The result of a field that holds exactly one.
    #[doc(hidden)]
    #[inline]
    pub fn result_in(self, ir: &Ir, slot: TypeSlot) -> Value {
        self.results_in(ir, slot).next().expect(UNVERIFIED)
    }

    /// The operand at `index`, for a field that always holds that one.
    #[doc(hidden)]
    #[inline]
    pub fn operand_at(self, ir: &Ir, index: usize) -> Value {
        *self.operands(ir).get(index).expect(UNVERIFIED)
    }

    /// The result at `index`, likewise.
    #[doc(hidden)]
    #[inline]
    pub fn result_at(self, ir: &Ir, index: usize) -> Value {
        self.results(ir).get(index).expect(UNVERIFIED)
    }

    /// The values of one operand or result field.
    #[inline]
    pub fn values_in(self, ir: &Ir, slot: TypeSlot) -> impl ExactSizeIterator<Item = Value> + Clone {
        self.values_with(ir, self.info(ir), slot)
    }

    #[inline]
    pub(crate) fn values_with<'a>(
        self,
        ir: &'a Ir,
        info: &OpInfo,
        slot: TypeSlot,
    ) -> impl ExactSizeIterator<Item = Value> + Clone + use<'a> {
        let is_operand = info.layout.place(slot.0).kind == FieldKind::Operand;
        let (operands, results) =
            if is_operand { (self.operands(ir), Values(0..0)) } else { (&[][..], self.results(ir)) };
        let range = self.range_with(ir, info, slot.0, operands.len() + results.len());
        range.map(move |index| {
            if is_operand { operands.get(index).copied() } else { results.get(index) }.expect(UNVERIFIED)
        })
    }

    /// The types of one operand or result field.
    #[inline]
    pub fn types_in(self, ir: &Ir, slot: TypeSlot) -> impl ExactSizeIterator<Item = Type> + Clone {
        self.values_in(ir, slot).map(|value| value.ty(ir))
    }

    /// The regions of one field.
    #[inline]
    pub fn regions_in(self, ir: &Ir, slot: RegionSlot) -> &[Region] {
        let regions = self.regions(ir);
        regions.get(self.field_range(ir, slot.0, regions.len())).expect(UNVERIFIED)
    }

    /// The successors of one field.
    pub fn successors_in(self, ir: &Ir, slot: SuccessorSlot) -> &[Block] {
        let successors = self.successors(ir);
        successors.get(self.field_range(ir, slot.0, successors.len())).expect(UNVERIFIED)
    }

    /// The attribute of one field, or else its default.
    #[inline]
    pub fn attribute_in(self, ir: &Ir, slot: AttrSlot) -> Option<Attribute> {
        let info = self.info(ir);
        let index = info.layout.place(slot.0).index;
        self.slots(ir, info)[index].or(info.layout.slots[index].default)
    }

    #[doc(hidden)]
    pub fn read_optional<K: AttrKind + ?Sized>(self, ir: &Ir, slot: AttrSlot) -> Option<K::Value<'_>> {
        self.attribute_in(ir, slot).map(|attribute| K::read(ir, attribute).expect(UNVERIFIED))
    }

    #[doc(hidden)]
    pub fn read<K: AttrKind + ?Sized>(self, ir: &Ir, slot: AttrSlot) -> K::Value<'_> {
        self.read_optional::<K>(ir, slot).expect(UNVERIFIED)
    }
}

impl Ir {
    /// Sets the attribute of one field, or with `None` removes it.
    pub fn set_attribute_in(&mut self, op: Op, slot: AttrSlot, value: Option<Attribute>) {
        self.set_slot(op, op.info(self).layout.place(slot.0).index, value);
    }

    #[doc(hidden)]
    #[track_caller]
    pub fn write<K: AttrKind + ?Sized>(&mut self, op: Op, slot: AttrSlot, value: Option<K::Value<'_>>) {
        let written = value.map(|value| K::write(self, value)).transpose();
        let attribute = self.checked(op, slot.0, |solver, field| {
            let attribute = written.map_err(|error| error.prefixed(format_args!("attribute `{}`: ", field.name)))?;
            check_attribute(solver, field, attribute).map(|()| attribute)
        });
        self.set_attribute_in(op, slot, attribute);
    }

    #[doc(hidden)]
    #[track_caller]
    pub fn write_operands(&mut self, op: Op, slot: OperandSlot, values: &[Value]) {
        self.check_operands(op, slot, values);
        self.set_operands_in(op, slot, values);
    }

    #[doc(hidden)]
    #[track_caller]
    pub fn write_operand_lists(&mut self, op: Op, slot: OperandSlot, lists: &[&[Value]]) {
        self.check_operands(op, slot, &lists.concat());
        self.set_operand_lists_in(op, slot, lists);
    }

    #[track_caller]
    fn check_operands(&self, op: Op, slot: OperandSlot, values: &[Value]) {
        let types = values.iter().map(|value| value.ty(self));
        self.checked(op, slot.0, |solver, field| check_types(solver, &[], field, types));
    }

    /// Panics unless a field's new contents pass `check`. The other fields are left out of it: those that a type
    /// variable ties together can only change one after the other.
    #[track_caller]
    fn checked<T>(&self, op: Op, field: u8, check: impl FnOnce(&mut Solver, &FieldDef) -> Result<T>) -> T {
        let def = op.def(self).expect("only a defined op has fields");
        let outcome = check(&mut Solver::new(self, def.variables), &def.fields[usize::from(field)]);
        or_panic(outcome.map_err(|error| error.prefixed(format_args!("'{}' op ", op.name(self)))))
    }

    /// Replaces the operands of one field, and keeps the segment sizes right.
    pub fn set_operands_in(&mut self, op: Op, slot: OperandSlot, values: &[Value]) {
        let (range, mut operands) = (op.operand_range(self, slot), op.operands(self).to_vec());
        let layout = &op.info(self).layout;
        let group = layout.group(FieldKind::Operand);
        if let Some(segments) = group.segments {
            let len = |&field: &u8| {
                if field == slot.0 { values.len() } else { op.operand_range(self, OperandSlot(field)).len() }
            };
            let sizes = self.segment_sizes(group.fields.iter().map(len));
            self.set_slot(op, segments, Some(sizes));
        }
        operands.splice(range, values.iter().copied());
        self.set_operands(op, &operands);
    }

    /// Replaces the lists of a field that is a list of lists.
    pub fn set_operand_lists_in(&mut self, op: Op, slot: OperandSlot, lists: &[&[Value]]) {
        self.set_operands_in(op, slot, &lists.concat());
        if let Some(lengths) = op.info(self).layout.place(slot.0).lengths {
            self.set_slot(op, lengths, Some(self.segment_sizes(lists.iter().map(|list| list.len()))));
        }
    }

    pub(crate) fn segment_sizes(&self, sizes: impl Iterator<Item = usize>) -> Attribute {
        self.attr(&sizes.map(|size| size as i32).collect::<smallvec::SmallVec<i32, 8>>()[..])
    }
}

//! Printing the fields of the current op. Formats, directives and hand-written syntax all go through these.

use super::Printer;
use super::regions::RegionStyle;
use crate::constraint::AttrKind;
use crate::define::{ArgumentSlot, AttrSlot, FieldDef, OperandSlot, RegionSlot, Rule, SuccessorSlot, TypeSlot};
use crate::link::{AttrSyntax, OpInfo, Slot};
use crate::{Attribute, Op, Region, Type, Value};

impl<'a> Printer<'a> {
    #[inline]
    pub(super) fn current(&self) -> (Op, &'a OpInfo) {
        self.current.expect("slots can be used only in the custom form of an op")
    }

    /// The op whose custom form is being printed.
    pub fn current_op(&self) -> Op {
        self.current().0
    }

    fn field_def(&self, field: u8) -> Option<&'static FieldDef> {
        self.current().1.def?.fields.get(usize::from(field))
    }

    /// The operands of a field.
    #[inline]
    pub fn operands_in(&self, slot: OperandSlot) -> &'a [Value] {
        self.templates.has_shown_operands.set(true);
        let ((op, info), ir) = (self.current(), self.local_ir());
        op.operands_with(ir, info, slot)
    }

    /// The types of an operand or result field.
    pub fn types_in(&self, slot: TypeSlot) -> impl ExactSizeIterator<Item = Type> + Clone + use<'a> {
        let ((op, info), ir) = (self.current(), self.local_ir());
        op.values_with(ir, info, slot).map(|value| value.ty(ir))
    }

    /// The entry arguments of a region field.
    pub fn arguments_in(&self, slot: ArgumentSlot) -> &'a [Value] {
        self.current_op()
            .regions_in(self.local_ir(), RegionSlot(slot.0))
            .first()
            .map_or(&[], |region| region.arguments(self.local_ir()))
    }

    /// What an attribute field holds, if it is of the kind `K`.
    pub fn get<K: AttrKind + ?Sized>(&self, slot: AttrSlot) -> Option<K::Value<'a>> {
        self.current_op().attribute_in(self.local_ir(), slot)?.get::<K>(self.context)
    }

    /// Prints the operands of a field, as `$field` does in a format.
    #[inline]
    pub fn write_operands(&mut self, slot: OperandSlot) {
        match self.current().1.layout.place(slot.0).lengths {
            None => {
                let op = self.current_op();
                self.separated(op.operand_range(self.local_ir(), slot), |printer, index| printer.operand(op, index));
            }
            Some(_) => self.operand_lists(slot, Self::value),
        }
    }

    fn operand_lists(&mut self, slot: OperandSlot, print: fn(&mut Self, Value)) {
        let lists = self.current_op().operand_lists_in(self.local_ir(), slot);
        self.separated(lists, |printer, list| printer.list("(", ")", list.iter().copied(), print));
    }

    /// Prints the types of a field, as `qualified(type($field))` does in a format.
    #[inline]
    pub fn write_types(&mut self, slot: TypeSlot) {
        match self.current().1.layout.place(slot.0).lengths {
            None => self.types(self.types_in(slot)),
            Some(_) => {
                self.operand_lists(OperandSlot(slot.0), |printer, value| printer.ty(value.ty(printer.local_ir())))
            }
        }
    }

    /// Prints an attribute field if it is set, as `$field` does in a format.
    pub fn write_attribute(&mut self, slot: AttrSlot) {
        let syntax =
            self.field_def(slot.0).map_or(AttrSyntax::Full, |field| AttrSyntax::of(self.context, field.attr_rule()));
        self.current_op()
            .attribute_in(self.local_ir(), slot)
            .into_iter()
            .for_each(|it| self.attribute_in_syntax(it, syntax));
    }

    /// Prints a space and the attribute dictionary, unless it is empty. It leaves out the fields in `shown`, those
    /// that the op's format shows, those that have their default, and segment sizes.
    #[inline]
    pub fn write_attr_dict(&mut self, shown: &[AttrSlot]) {
        self.attr_dict(" ", shown);
    }

    /// As [`write_attr_dict`](Self::write_attr_dict), with `attributes` before the dictionary.
    pub fn write_attr_dict_with_keyword(&mut self, shown: &[AttrSlot]) {
        self.attr_dict(" attributes ", shown);
    }

    #[inline]
    fn attr_dict(&mut self, before: &str, shown: &[AttrSlot]) {
        let (op, info) = self.current();
        let program = info.program.as_ref();
        if program.is_some_and(|it| it.shows_all_slots) && op.dictionary(self.local_ir()) == Attribute::EMPTY_DICTIONARY
        {
            return;
        }
        let has_prop_dict = program.is_some_and(|program| program.has_prop_dict);
        let is_listed = |slot: &Slot, index| {
            self.is_left_over(slot, index)
                && (!has_prop_dict || slot.is_in_dictionary())
                && shown.iter().all(|field| info.layout.place(field.0).index != index)
        };
        self.dictionary_after(before, &self.attributes_of(op, info, is_listed, true));
    }

    /// Whether a slot holds something that only a dictionary can show.
    pub(super) fn is_left_over(&self, slot: &Slot, index: usize) -> bool {
        let (op, info) = self.current();
        slot.field.is_some()
            && op.slots(self.local_ir(), info)[index] != slot.default
            && info.program.as_ref().is_none_or(|program| program.shown_slots >> index & 1 == 0)
    }

    /// Prints the regions of a field, as `$field` does in a format.
    pub fn write_regions(&mut self, slot: RegionSlot) {
        let shows_arguments = self.shows_arguments(slot);
        let regions = self.current_op().regions_in(self.local_ir(), slot);
        self.separated(regions, |printer, &region| printer.write_region(slot, region, shows_arguments));
    }

    /// As [`write_regions`](Self::write_regions), but an implicit terminator is never left out.
    pub fn write_regions_with_terminators(&mut self, slot: RegionSlot) {
        let style = RegionStyle { shows_arguments: self.shows_arguments(slot), ..RegionStyle::GENERIC };
        self.separated(self.current_op().regions_in(self.local_ir(), slot), |printer, &region| {
            printer.region(region, style)
        });
    }

    /// Whether the format leaves the entry arguments to the region's own text.
    fn shows_arguments(&self, slot: RegionSlot) -> bool {
        self.current().1.program.as_ref().is_none_or(|it| it.shown_arguments >> slot.0 & 1 == 0)
    }

    /// Prints one region of a field. Pass `false` if the syntax has already shown its entry arguments.
    pub fn write_region(&mut self, slot: RegionSlot, region: Region, shows_arguments: bool) {
        let (ir, field) = (self.local_ir(), self.field_def(slot.0));
        let is_implicit =
            matches!(field, Some(FieldDef { rule: Rule::Region(rule), .. }) if rule.is_terminator_implicit);
        let is_blank = |region: &Region| {
            region.single_block(ir).is_some_and(|block| block.arguments(ir).is_empty() && block.first_op(ir).is_none())
        };
        let carries_nothing = |op: &Op| {
            op.operands(ir).is_empty()
                && op.results(ir).is_empty()
                && op.regions(ir).iter().all(is_blank)
                && self.attributes_of(*op, op.info(ir), |slot, _| slot.field.is_some(), true).is_empty()
        };
        let implied =
            region.single_block(ir).and_then(|block| block.last_op(ir)).filter(|op| is_implicit && carries_nothing(op));
        self.region(
            region,
            RegionStyle { shows_arguments, labels_empty_block: !self.current().1.implies_block(field), implied },
        );
    }

    /// Prints the successors of a field, as `$field` does in a format.
    pub fn write_successors(&mut self, slot: SuccessorSlot) {
        self.separated(self.current_op().successors_in(self.local_ir(), slot).iter().copied(), Self::successor);
    }
}

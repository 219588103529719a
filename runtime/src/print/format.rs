//! Prints the custom form of an op by its format.

use super::Printer;
use crate::define::{ArgumentSlot, Arity, AttrSlot, FieldKind, OperandSlot, RegionSlot, SuccessorSlot, TypeSlot};
use crate::link::{Condition, Instruction, Step};

impl Printer<'_> {
    pub(super) fn run(&mut self, instructions: &[Instruction]) {
        for instruction in instructions {
            if instruction.is_spaced {
                self.text(" ");
            }
            match &instruction.step {
                Step::Literal(text) => match *text.as_bytes() {
                    [mark] => self.out.push(mark),
                    _ => self.text(text),
                },
                Step::Operands(field) => self.write_operands(OperandSlot(*field)),
                Step::Types(field, None) => self.write_types(TypeSlot(*field)),
                Step::AttrDict { keyword: false } => self.write_attr_dict(&[]),
                Step::Optional { condition, then, .. } if self.holds(condition) => self.run(then),
                Step::Optional { otherwise, .. } if otherwise.is_empty() => {}
                step => self.rare_step(step),
            }
        }
    }

    #[inline(never)]
    fn rare_step(&mut self, step: &Step) {
        let ((op, info), ir) = (self.current(), self.local_ir());
        match *step {
            Step::Space => self.text(" "),
            Step::Newline => self.newline(),
            Step::Types(field, def) => {
                self.separated(op.types_in(ir, TypeSlot(field)), |it, ty| it.type_or_stripped(ty, def))
            }
            Step::FunctionalType(inputs, results) => {
                self.functional_type(op.types_in(ir, TypeSlot(inputs)), op.types_in(ir, TypeSlot(results)));
            }
            Step::Attribute(field, syntax) => {
                op.attribute_in(ir, AttrSlot(field)).into_iter().for_each(|it| self.attribute_in_syntax(it, syntax));
            }
            Step::Regions(field) => self.write_regions(RegionSlot(field)),
            Step::Arguments(field) => {
                self.separated(self.arguments_in(ArgumentSlot(field)), |it, &value| it.typed_argument(value, &[]))
            }
            Step::Successors(field) => self.write_successors(SuccessorSlot(field)),
            Step::AttrDict { .. } => self.write_attr_dict_with_keyword(&[]),
            Step::PropDict => {
                let entries = self.attributes_of(
                    op,
                    info,
                    |slot, at| self.is_left_over(slot, at) && !slot.is_in_dictionary(),
                    false,
                );
                self.properties(entries);
            }
            Step::Custom(directive, ref fields) => (directive.print)(self, fields),
            Step::Optional { ref otherwise, .. } => self.run(otherwise),
            Step::AnyOrder(ref clauses) => {
                for (condition, clause) in clauses {
                    if self.holds(condition) {
                        self.run(clause);
                    }
                }
            }
            Step::Literal(_) | Step::Operands(_) | Step::Flag(_) => {}
        }
    }

    #[inline]
    fn holds(&self, condition: &Condition) -> bool {
        condition.fields.iter().any(|&field| self.is_present(field)) != condition.is_inverted
    }

    /// Whether a field holds anything that reading would not supply.
    #[inline]
    fn is_present(&self, field: u8) -> bool {
        let ((op, info), ir) = (self.current(), self.local_ir());
        let place = info.layout.place(field);
        match place.kind {
            FieldKind::Attribute | FieldKind::Flag => op.slots(ir, info)[place.index]
                .is_some_and(|value| Some(value) != info.layout.slots[place.index].default),
            FieldKind::Operand if place.lengths.is_some() => !op.list_lengths(ir, field).is_empty(),
            FieldKind::Operand => !op.operands(ir).is_empty() && !op.operand_range(ir, OperandSlot(field)).is_empty(),
            FieldKind::Result => !op.results(ir).is_empty() && !op.results_in(ir, TypeSlot(field)).is_empty(),
            FieldKind::Region => {
                op.regions_in(ir, RegionSlot(field)).iter().any(|it| place.arity != Arity::One || !it.is_empty(ir))
            }
            FieldKind::Successor => !op.successors_in(ir, SuccessorSlot(field)).is_empty(),
        }
    }

    /// Whether reading what `instructions` print would give the current op back.
    pub(super) fn is_lossless(&self, instructions: &[Instruction]) -> bool {
        instructions.iter().enumerate().filter(|(_, it)| it.can_lose).all(|(at, instruction)| match &instruction.step {
            Step::Custom(directive, fields) => (directive.is_lossless)(self, fields),
            step if self.would_take_dictionary(step, instructions.get(at + 1)) => false,
            Step::Regions(field) => self.are_regions_lossless(*field),
            Step::Attribute(field, syntax) if syntax.is_bare_string() => {
                let string = self.current_op().attribute_in(self.local_ir(), AttrSlot(*field));
                string.is_none_or(|it| it.ty(self.context) == Some(crate::Type::NONE))
            }
            Step::Optional { condition, then, otherwise } => {
                let (taken, skipped) = if self.holds(condition) { (then, 1) } else { (otherwise, 0) };
                !condition.riders[skipped].iter().any(|&field| self.is_present(field)) && self.is_branch_lossless(taken)
            }
            Step::AnyOrder(clauses) => {
                clauses.iter().all(|(condition, it)| !self.holds(condition) || self.is_branch_lossless(it))
            }
            _ => true,
        })
    }

    /// Reading a branch that is taken sets its flags, and expects its attributes.
    fn is_branch_lossless(&self, branch: &[Instruction]) -> bool {
        let is_readable = |instruction: &Instruction| match instruction.step {
            Step::Flag(field) | Step::Attribute(field, _) => {
                self.current_op().attribute_in(self.local_ir(), AttrSlot(field)).is_some()
            }
            _ => true,
        };
        branch.iter().all(is_readable) && self.is_lossless(branch)
    }

    /// With no region before it, the dictionary's `{` would be read as the start of one.
    fn would_take_dictionary(&self, step: &Step, next: Option<&Instruction>) -> bool {
        if !matches!(next, Some(Instruction { step: Step::AttrDict { keyword: false }, .. })) {
            return false;
        }
        let ((op, info), ir) = (self.current(), self.local_ir());
        let is_absent_region = || match step {
            Step::Regions(field) => op.regions_in(ir, RegionSlot(*field)).is_empty(),
            Step::Optional { condition, then, otherwise } => {
                matches!(then[0].step, Step::Regions(_)) && otherwise.is_empty() && !self.holds(condition)
            }
            _ => false,
        };
        let mut slots = info.layout.slots.iter().enumerate();
        (!op.discardable_attributes(ir).is_empty() || slots.any(|(at, slot)| self.is_left_over(slot, at)))
            && is_absent_region()
    }

    /// `{}` can stand for one empty block, and then not for none.
    fn are_regions_lossless(&self, field: u8) -> bool {
        let ((op, info), ir) = (self.current(), self.local_ir());
        op.regions(ir).iter().all(|region| !region.is_empty(ir))
            || !info.implies_block(info.def.and_then(|def| def.fields.get(usize::from(field))))
            || op.regions_in(ir, RegionSlot(field)).iter().all(|region| !region.is_empty(ir))
    }
}

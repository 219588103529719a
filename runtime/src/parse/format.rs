//! Reads the custom form of an op by its format.

use super::Parser;
use crate::define::{ArgumentSlot, AttrSlot, FieldKind, OperandSlot, RegionSlot, SuccessorSlot, TypeSlot};
use crate::link::{Condition, Instruction, OpInfo, Program, Step};
use crate::{Attribute, Result, counted, ensure};

impl<'a> Parser<'a> {
    #[inline]
    pub(super) fn run_program(&mut self, info: &'a OpInfo, program: &'a Program) -> Result {
        self.run(&program.instructions)?;
        if program.has_whole_groups { self.share_whole_groups(info) } else { Ok(()) }
    }

    fn run(&mut self, instructions: &'a [Instruction]) -> Result {
        for instruction in instructions {
            match &instruction.step {
                Step::Literal(text) => self.expect(text)?,
                Step::Operands(field) => self.read_operands(OperandSlot(*field))?,
                Step::Types(field, None) => self.read_types(TypeSlot(*field))?,
                Step::AttrDict { keyword: false } => self.read_attr_dict()?,
                Step::Optional { then, otherwise, .. } => self.optional_group(then, otherwise)?,
                step => self.rare_step(step)?,
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn rare_step(&mut self, step: &'a Step) -> Result {
        match *step {
            Step::Attribute(field, syntax) => {
                self.attribute_in_syntax(syntax).and_then(|it| self.set(AttrSlot(field), it))
            }
            Step::Flag(field) => self.set(AttrSlot(field), Attribute::UNIT),
            Step::Types(field, def) => self.repeat(
                field,
                |parser| parser.is_at_step(step),
                |parser| parser.type_or_stripped(def).map(|ty| parser.push_type(TypeSlot(field), ty)),
            ),
            Step::FunctionalType(inputs, results) => {
                let mut types = [inputs, results].map(|field| std::mem::take(&mut self.draft.field(field).types));
                let [input_types, result_types] = &mut types;
                self.signature_into(input_types, result_types)?;
                [inputs, results]
                    .into_iter()
                    .zip(types)
                    .for_each(|(field, types)| self.draft.field(field).types = types);
                Ok(())
            }
            Step::Regions(field) => {
                self.repeat(field, |it| it.is_at("{"), |it| it.read_region(RegionSlot(field)).map(drop))
            }
            Step::Arguments(field) if self.is_at("%") => self
                .separated(|it| it.typed_argument().map(|argument| it.push_argument(ArgumentSlot(field), argument)))
                .map(drop),
            Step::Successors(field) => self.read_successors(SuccessorSlot(field)),
            Step::AttrDict { .. } => self.read_attr_dict_with_keyword(),
            Step::PropDict if self.is_at("<") => {
                let properties = self.enclosed("<", ">", Self::attribute)?;
                self.current().store_properties(self.context, properties, &mut self.draft.slots)
            }
            Step::Custom(directive, ref fields) => (directive.parse)(self, fields),
            Step::AnyOrder(ref clauses) => self.any_order(clauses),
            _ => Ok(()),
        }
    }

    /// Whether the text that comes next is for `step` to read.
    #[inline]
    fn is_at_step(&self, step: &Step) -> bool {
        match *step {
            Step::Literal(ref text) => self.is_at(text),
            Step::Operands(field) if self.current().layout.place(field).lengths.is_some() => self.is_at("("),
            Step::Operands(_) => self.is_at_operand(),
            Step::Arguments(_) => self.is_at("%"),
            Step::Types(_, def) => self.is_at_type() || def.is_some_and(|def| self.is_at_stripped(def)),
            Step::Attribute(_, syntax) => self.is_at_syntax(syntax),
            Step::Regions(_) => self.is_at("{"),
            Step::Successors(_) => self.is_at_successor(),
            _ => false,
        }
    }

    #[inline]
    fn optional_group(&mut self, then: &'a [Instruction], otherwise: &'a [Instruction]) -> Result {
        let guard = then.iter().position(|it| !matches!(it.step, Step::Space | Step::Newline)).unwrap_or(0);
        let start = self.at;
        match &then[guard].step {
            step @ Step::Custom(..) => {
                self.rare_step(step)?;
                self.run(if self.at > start { &then[guard + 1..] } else { otherwise })
            }
            &Step::Regions(field) if self.is_at("{") => {
                self.run(then)?;
                // It would print as absent, which for a function is a declaration.
                let is_empty = self.draft.field(field).regions.first().copied().is_some_and(|it| it.is_empty(self.ir));
                let shows_arguments =
                    self.current().program.as_ref().is_some_and(|it| it.shown_arguments >> field & 1 == 1);
                if is_empty && shows_arguments {
                    Err(self.error_at(start, "expected a body with at least one op, or no braces"))
                } else {
                    Ok(())
                }
            }
            step if self.is_at_step(step) => self.run(then),
            _ if otherwise.is_empty() => Ok(()),
            _ => self.run(otherwise),
        }
    }

    fn any_order(&mut self, clauses: &'a [(Condition, Vec<Instruction>)]) -> Result {
        let mut seen = vec![false; clauses.len()];
        while let Some(index) = clauses.iter().position(|(_, clause)| self.is_at_step(&clause[0].step)) {
            if std::mem::replace(&mut seen[index], true) {
                return Err(self.error("this clause can appear only once"));
            }
            self.run(&clauses[index].1)?;
        }
        Ok(())
    }

    /// Shares what `operands`, `type(results)` and the like have read among the fields.
    fn share_whole_groups(&mut self, info: &OpInfo) -> Result {
        for kind in [FieldKind::Operand, FieldKind::Result, FieldKind::Region, FieldKind::Successor] {
            let (group, index) = (info.layout.group(kind), info.layout.whole(kind));
            if !info.layout.place(index).is_whole_group {
                continue;
            }
            let whole = std::mem::take(self.draft.field(index));
            let named_uses: usize = group.fields.iter().map(|&field| self.draft.field(field).uses.len()).sum();
            let listed = whole.uses.len().max(whole.types.len()) + whole.regions.len() + whole.successors.len();
            let uses = named_uses + whole.uses.len();
            let are_types_right = kind != FieldKind::Operand || whole.types.is_empty() || whole.types.len() == uses;
            ensure!(are_types_right, "has {}, but {}", counted(uses, "operand"), counted(whole.types.len(), "type"));
            ensure!(
                listed == 0 || named_uses > 0 || group.admits(listed),
                "cannot have {}",
                counted(listed, kind.noun())
            );
            let mut next = 0;
            for &field in group.fields.iter().filter(|_| listed > 0) {
                let target = self.draft.field(field);
                let range = if named_uses > 0 {
                    next..next + target.uses.len()
                } else {
                    info.layout.range(self.context, field, listed, || &[])
                };
                next = range.end;
                target.uses.extend(whole.uses.get(range.clone()).unwrap_or_default());
                target.types.extend(whole.types.get(range.clone()).unwrap_or_default());
                target.regions.extend(whole.regions.get(range.clone()).unwrap_or_default());
                target.successors.extend(whole.successors.get(range).unwrap_or_default());
            }
            *self.draft.field(index) = whole;
        }
        Ok(())
    }
}

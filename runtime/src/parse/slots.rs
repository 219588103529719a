//! Filling the fields of the op being read. Formats, directives and hand-written syntax all go through these.

use super::Parser;
use crate::constraint::{AttrKind, IntoAttribute, Solver};
use crate::define::{ArgumentSlot, Arity, AttrSlot, FieldDef, OperandSlot, RegionSlot, Rule, SuccessorSlot, TypeSlot};
use crate::link::{AttrSyntax, OpInfo};
use crate::verify::check_attribute;
use crate::{Block, EntryArgument, OperandUse, Region, Result, Type};

impl<'a> Parser<'a> {
    #[inline]
    pub(super) fn current(&self) -> &'a OpInfo {
        self.info.expect("slots can be used only in the custom form of an op")
    }

    fn field_def(&self, field: u8) -> Option<&'static FieldDef> {
        self.current().def?.fields.get(usize::from(field))
    }

    /// Reads as many things as `field` can hold. `is_next` says whether an optional one is there.
    #[inline(always)]
    pub(super) fn repeat(
        &mut self,
        field: u8,
        is_next: impl Fn(&Self) -> bool,
        mut read: impl FnMut(&mut Self) -> Result,
    ) -> Result {
        match self.current().layout.place(field).arity {
            Arity::One => read(self),
            _ if !is_next(self) => Ok(()),
            Arity::Optional => read(self),
            Arity::Variadic | Arity::Nested => self.separated(read).map(drop),
        }
    }

    /// Adds an operand to a field.
    #[inline]
    pub fn push_operand(&mut self, slot: OperandSlot, operand: OperandUse) {
        self.draft.field(slot.0).uses.push(operand);
    }

    /// Ends the current list of a field that is a list of lists.
    pub fn end_operand_list(&mut self, slot: OperandSlot) {
        let field = self.draft.field(slot.0);
        field.lengths.push(field.uses.len() - field.listed);
        field.listed = field.uses.len();
    }

    /// The operands that a field has so far.
    pub fn operands_in(&self, slot: OperandSlot) -> &[OperandUse] {
        &self.draft.fields[usize::from(slot.0)].uses
    }

    /// Checks the operands of a field against its types now, not at the end of the op, so that a wrong type is
    /// reported before what it causes in a region.
    pub fn check_operand_types(&mut self, slot: OperandSlot) -> Result {
        (0..self.operands_in(slot).len().min(self.types_in(slot.types()).len())).try_for_each(|index| {
            self.resolve(self.operands_in(slot)[index], self.types_in(slot.types())[index]).map(drop)
        })
    }

    /// Reads the operands of a field, as `$field` does in a format.
    #[inline]
    pub fn read_operands(&mut self, slot: OperandSlot) -> Result {
        let read = |parser: &mut Self| parser.operand().map(|operand| parser.push_operand(slot, operand));
        if self.current().layout.place(slot.0).arity != Arity::Nested {
            return self.repeat(slot.0, Self::is_at_operand, read);
        }
        self.repeat(slot.0, |parser| parser.is_at("("), |it| it.list("(", ")", read).map(|_| it.end_operand_list(slot)))
    }

    /// Adds a type to an operand or result field.
    #[inline]
    pub fn push_type(&mut self, slot: TypeSlot, ty: Type) {
        self.draft.field(slot.0).types.push(ty);
    }

    /// Adds types to an operand or result field.
    pub fn push_types(&mut self, slot: TypeSlot, types: &[Type]) {
        self.draft.field(slot.0).types.extend(types);
    }

    /// The types that a field has so far.
    pub fn types_in(&self, slot: TypeSlot) -> &[Type] {
        &self.draft.fields[usize::from(slot.0)].types
    }

    /// Reads the types of a field, as `qualified(type($field))` does in a format.
    #[inline]
    pub fn read_types(&mut self, slot: TypeSlot) -> Result {
        let read = |parser: &mut Self| parser.ty().map(|ty| parser.push_type(slot, ty));
        if self.current().layout.place(slot.0).arity != Arity::Nested {
            return self.repeat(slot.0, Self::is_at_type, read);
        }
        self.repeat(slot.0, |parser| parser.is_at("("), |parser| parser.list("(", ")", read).map(drop))
    }

    /// Sets an attribute field.
    #[inline]
    pub fn set(&mut self, slot: AttrSlot, value: impl IntoAttribute) -> Result {
        let index = self.current().layout.place(slot.0).index;
        self.draft.slots[index] = Some(value.into_attribute(self.context)?);
        Ok(())
    }

    /// What an attribute field holds so far, if it is of the kind `K`.
    pub fn get<K: AttrKind + ?Sized>(&self, slot: AttrSlot) -> Option<K::Value<'a>> {
        self.draft.slots[self.current().layout.place(slot.0).index]?.get::<K>(self.context)
    }

    /// Reads an attribute field, as `$field` does in a format.
    pub fn read_attribute(&mut self, slot: AttrSlot) -> Result {
        let syntax =
            self.field_def(slot.0).map_or(AttrSyntax::Full, |field| AttrSyntax::of(self.context, field.attr_rule()));
        self.attribute_in_syntax(syntax).and_then(|attribute| self.set(slot, attribute))
    }

    /// Reads the attribute dictionary if one is next, as `attr-dict` does in a format.
    #[inline]
    pub fn read_attr_dict(&mut self) -> Result {
        if self.is_at("{") { self.attr_dict() } else { Ok(()) }
    }

    /// Reads `attributes` and the dictionary if they are next, as `attr-dict-with-keyword` does in a format.
    pub fn read_attr_dict_with_keyword(&mut self) -> Result {
        if self.eat("attributes") { self.attr_dict() } else { Ok(()) }
    }

    fn attr_dict(&mut self) -> Result {
        let (start, info) = (self.position(), self.current());
        let entries = self.dictionary()?.as_dictionary(self.context).unwrap_or_default();
        self.draft.attributes.extend(entries);
        // A wrong field is reported here, since the dictionary can stand many lines below the op's name.
        entries.iter().try_for_each(|entry| {
            let field = info.layout.slots.iter().find(|slot| slot.name == entry.name).and_then(|slot| slot.field);
            let Some((field, def)) = field.zip(info.def) else { return Ok(()) };
            check_attribute(&mut Solver::new(self.context, def.variables), field, Some(entry.value))
                .map_err(|error| self.place(start, error.prefixed(format_args!("'{}' op ", info.text))))
        })
    }

    /// Adds an attribute as if the attribute dictionary had it.
    pub fn push_attribute(&mut self, entry: crate::NamedAttribute) {
        self.draft.attributes.push(entry);
    }

    /// Adds an entry argument to a region that is read later.
    pub fn push_argument(&mut self, slot: ArgumentSlot, argument: EntryArgument) {
        self.draft.field(slot.0).arguments.push(argument);
    }

    /// The entry arguments that a region has so far, to give them their types once those are known.
    pub fn arguments_in(&mut self, slot: ArgumentSlot) -> &mut [EntryArgument] {
        &mut self.draft.field(slot.0).arguments
    }

    /// Reads one region into a field, with the entry arguments that were pushed for it.
    pub fn read_region(&mut self, slot: RegionSlot) -> Result<Region> {
        let mut arguments = std::mem::take(&mut self.draft.field(slot.0).arguments);
        let region = self.region_with(&arguments)?;
        arguments.clear();
        self.draft.field(slot.0).arguments = arguments;
        if region.is_empty(self.ir) && self.current().implies_block(self.field_def(slot.0)) {
            self.ir.append_block(region, &[]);
        }
        self.draft.field(slot.0).regions.push(region);
        Ok(region)
    }

    /// Adds a region that was built with [`ir`](Self::ir) rather than read, for a short form that leaves it out.
    pub fn push_region(&mut self, slot: RegionSlot, region: Region) {
        self.draft.field(slot.0).regions.push(region);
    }

    /// The IR that is being read into.
    pub fn ir(&mut self) -> &mut crate::Ir {
        self.templates.end.set(None);
        self.ir
    }

    /// The location of an earlier [position](Self::position), for what is built rather than read.
    pub fn location_at(&self, position: usize) -> crate::Location {
        self.templates.end.set(None);
        self.file.location(self.context, position)
    }

    /// Adds a successor to a field.
    pub fn push_successor(&mut self, slot: SuccessorSlot, block: Block) {
        self.draft.field(slot.0).successors.push(block);
    }

    /// Reads the successors of a field, as `$field` does in a format.
    pub fn read_successors(&mut self, slot: SuccessorSlot) -> Result {
        self.repeat(slot.0, Self::is_at_successor, |it| it.successor().map(|block| it.push_successor(slot, block)))
    }
}

impl OpInfo {
    /// Whether `{}` stands for one empty block in this region field, rather than for no block.
    pub(crate) fn implies_block(&self, field: Option<&FieldDef>) -> bool {
        self.has::<crate::traits::SingleBlock>()
            || matches!(field, Some(FieldDef { rule: Rule::Region(rule), .. }) if rule.is_terminator_implicit || *rule.blocks.start() > 0)
    }
}

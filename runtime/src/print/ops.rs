//! Ops, in generic and in custom form.

use smallvec::SmallVec;

use super::Printer;
use super::put::WRITE_LEAD;
use super::regions::RegionStyle;
use crate::link::{OpInfo, Slot};
use crate::prefetch::prefetch_to_write;
use crate::{Attribute, NamedAttribute, Op, Value};

pub(super) type Entries = SmallVec<NamedAttribute, 8>;

impl<'a> Printer<'a> {
    pub(super) fn op(&mut self, op: Op) {
        let ir = self.local_ir();
        if self.collector.is_some() {
            return self.collect_aliases(op);
        }
        [0, 64, 128].into_iter().for_each(|more| prefetch_to_write(&self.out, self.out.len() + WRITE_LEAD + more));
        self.result_names(op.results(ir));
        self.by_template(op, Self::op_in_full);
        self.trailing_location(op.location(ir), true);
    }

    fn op_in_full(&mut self, op: Op) {
        let info = op.info(self.local_ir());
        if !self.custom_form(op, info) {
            self.generic_form(op, info);
        }
    }

    #[inline(never)]
    fn collect_aliases(&mut self, op: Op) {
        let ir = self.local_ir();
        self.trailing_location(op.location(ir), true);
        ir.prefetch_after(op, &ir.ops[op]);
        if !self.has_no_new_alias(op) {
            self.by_template(op, Self::collect_in_full);
        }
    }

    /// Visits types and attributes in the order in which MLIR does, since that numbers the aliases.
    fn collect_in_full(&mut self, op: Op) {
        let (ir, info) = (self.local_ir(), op.info(self.local_ir()));
        if self.custom_form(op, info) {
            return;
        }
        op.regions(ir).iter().for_each(|&region| self.region(region, RegionStyle::GENERIC));
        self.types(op.operands(ir).iter().copied().chain(op.results(ir)).map(|value| value.ty(ir)));
        let can_have_alias = |_: &Slot, index| !self.is_hidden_default(info, index, op.slots(ir, info)[index]);
        self.attributes_of(op, info, can_have_alias, true).into_iter().for_each(|entry| self.attribute(entry.value));
        // MLIR leaves the properties of an unknown op out, and so loses the aliases that only their text uses.
        if let (None, Some(collector), [Some(properties)]) = (info.def, &mut self.collector, op.slots(ir, info)) {
            collector.visit_text_aliases(ir, (*properties).into());
        }
    }

    /// A default that the format hides gets no alias of its own, even on an op that falls back to generic form. That
    /// spares finding out which ops do.
    fn is_hidden_default(&self, info: &OpInfo, index: usize, value: Option<Attribute>) -> bool {
        let program = info.program.as_ref().filter(|_| !self.options.generic);
        program.is_some_and(|it| it.hidden_defaults >> index & 1 == 1 && value == info.layout.slots[index].default)
    }

    /// A quick look at an op, and into small regions, that spares most ops a first printing.
    fn has_no_new_alias(&self, op: Op) -> bool {
        const MOST_OPS: usize = 16;
        let (ir, Some(collector)) = (self.local_ir(), &self.collector) else { return false };
        let looks_at_types = ir.0.types_have_aliases.load(std::sync::atomic::Ordering::Relaxed);
        let is_old_type = |value: Value| collector.has_seen(ir, value.ty(ir).into());
        let has_old_types = |op: Op| {
            op.operands(ir).iter().copied().chain(op.results(ir)).all(is_old_type)
                && op.inner_arguments(ir).copied().all(is_old_type)
        };
        let is_old_attribute = |it: Attribute| it == Attribute::EMPTY_DICTIONARY || collector.has_seen(ir, it.into());
        let is_old = |op: Op| {
            let info = op.info(ir);
            let is_old_slot = |(index, &value): (_, &Option<_>)| {
                value.is_none_or(|it| is_old_attribute(it) || self.is_hidden_default(info, index, value))
            };
            op.slots(ir, info).iter().enumerate().all(is_old_slot)
                && is_old_attribute(op.dictionary(ir))
                && (!looks_at_types || has_old_types(op))
        };
        if op.regions(ir).is_empty() {
            return is_old(op);
        }
        let is_old_leaf = |(count, inner): (usize, Op)| {
            count < MOST_OPS && {
                ir.prefetch_after(inner, &ir.ops[inner]);
                inner.is_flat(ir) && is_old(inner)
            }
        };
        let holds_only_old = |region: &crate::Region| {
            region.single_block(ir).map_or(region.is_empty(ir), |block| block.ops(ir).enumerate().all(is_old_leaf))
        };
        !self.options.debug_info && is_old(op) && op.regions(ir).iter().all(holds_only_old)
    }

    /// Prints the op's name and custom form, if it has one that loses nothing.
    #[inline(never)]
    fn custom_form(&mut self, op: Op, info: &'a OpInfo) -> bool {
        let Some(def) = info.def.filter(|_| !self.options.generic) else {
            return false;
        };
        let outer = self.current.replace((op, info));
        let is_lossless = match (&info.program, def.hooks.syntax) {
            (Some(program), _) => !program.can_lose || self.is_lossless(&program.instructions),
            (None, hooks) => hooks.is_some_and(|hooks| (hooks.is_lossless)(op, self.ir())),
        };
        if is_lossless {
            let is_short = def.dialect.name == self.default_dialect && !def.mnemonic.contains('.');
            self.text(if is_short { def.mnemonic } else { &info.text });
            match (&info.program, def.hooks.syntax) {
                (Some(program), _) => self.run(&program.instructions),
                (None, hooks) => hooks.into_iter().for_each(|hooks| (hooks.print)(op, self)),
            }
        }
        self.current = outer;
        is_lossless
    }

    fn generic_form(&mut self, op: Op, info: &OpInfo) {
        let ir = self.local_ir();
        let respelled = self.options.spelling.and_then(|spelling| spelling.op(op, ir));
        let is_property = |slot: &Slot| respelled.is_none() && !slot.is_in_dictionary();
        match &respelled {
            Some((name, _)) => self.string(name),
            None => self.quoted_name(info),
        }
        self.list("(", ")", 0..op.operands(ir).len(), |printer, index| printer.operand(op, index));
        if !op.successors(ir).is_empty() {
            self.list("[", "]", op.successors(ir).iter().copied(), Self::successor);
        }
        match op.slots(ir, info) {
            &[Some(properties)] if info.def.is_none() => self.unknown_properties(properties),
            _ => self.properties(self.attributes_of(op, info, |slot, _| is_property(slot), false)),
        }
        if !op.regions(ir).is_empty() {
            self.list(" (", ")", op.regions(ir), |printer, &region| printer.region(region, RegionStyle::GENERIC));
        }
        if respelled.is_some() || !info.layout.slots.iter().all(is_property) {
            let mut entries = self.attributes_of(op, info, |slot, _| !is_property(slot), true);
            entries.extend(respelled.into_iter().flat_map(|(_, further)| further));
            ir.sort_entries(&mut entries);
            self.dictionary_after(" ", &entries);
        } else {
            self.dictionary_after(" ", op.discardable_attributes(ir));
        }
        self.text(" : ");
        self.functional_type(
            op.operands(ir).iter().map(|value| value.ty(ir)),
            op.results(ir).map(|value| value.ty(ir)),
        );
    }

    fn quoted_name(&mut self, info: &OpInfo) {
        let name = info.name;
        self.memoized(name.attribute().into(), false, |it| it.string(name.as_bytes(it.context)));
    }

    fn unknown_properties(&mut self, properties: Attribute) {
        self.text(" <");
        self.memoized(properties.into(), false, |it| {
            it.attribute_in_place(properties, super::attributes::Suffix::Always)
        });
        self.text(">");
    }

    pub(super) fn properties(&mut self, entries: Entries) {
        if !entries.is_empty() {
            self.list(" <", ">", [entries], Self::entries);
        }
    }

    #[inline]
    pub(super) fn dictionary_after(&mut self, before: &str, entries: &[NamedAttribute]) {
        if !entries.is_empty() {
            self.text(before);
            self.entries(entries.iter().copied());
        }
    }

    /// The slots that are set and chosen, and if asked the discardable attributes too, sorted by name.
    #[inline]
    pub(super) fn attributes_of(
        &self,
        op: Op,
        info: &OpInfo,
        is_chosen: impl Fn(&Slot, usize) -> bool,
        with_discardable: bool,
    ) -> Entries {
        let (ir, mut entries) = (self.local_ir(), Entries::new());
        for (index, (slot, value)) in info.layout.slots.iter().zip(op.slots(ir, info)).enumerate() {
            entries.extend(
                value.filter(|_| is_chosen(slot, index)).map(|value| NamedAttribute { name: slot.name, value }),
            );
        }
        let (inherent, discardable) = (entries.len(), op.discardable_attributes(ir));
        if with_discardable && !discardable.is_empty() {
            entries.extend(discardable);
            if inherent > 0 {
                ir.sort_entries(&mut entries);
            }
        }
        entries
    }
}

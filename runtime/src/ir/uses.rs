//! Changing which values ops use.

use super::arena::Handle;
use super::{Ir, Op, Span, Use, Value};

impl Ir {
    /// Makes operand `index` of `op` use `value`.
    pub fn set_operand(&mut self, op: Op, index: usize, value: Value) {
        let position = self.ops[op].operands.range().nth(index).expect("the op has no operand at this index");
        self.set_use(Use::at(position), value);
    }

    /// Gives `op` a new list of operands. Segment sizes are left as they are; the setters of an op struct keep them.
    pub fn set_operands(&mut self, op: Op, values: &[Value]) {
        let old = self.ops[op].operands;
        values.iter().for_each(|&value| self.values.check(value));
        self.note_change(op);
        self.drop_form(op);
        self.unlink_operands(op);
        if values.len() > old.len as usize {
            self.ops[op].operands = self.push_operands(op, values);
            return;
        }
        self.ops[op].operands.len = values.len() as u32;
        for (position, &value) in old.range().zip(values) {
            self.link_use(position, op, value);
        }
    }

    /// Makes every use of `old` use `new`.
    #[inline]
    pub fn replace_all_uses(&mut self, old: Value, new: Value) {
        let is_retyped = old.ty(self) != new.ty(self);
        if old == new {
            return;
        }
        if is_retyped || self.journal.is_some() {
            self.note_replacement(old, is_retyped);
        }
        let (lists, operands) = self.use_lists_mut();
        lists.splice(old, new, operands);
    }

    #[cold]
    fn note_replacement(&mut self, old: Value, is_retyped: bool) {
        let Some(first) = old.first_use(self) else { return };
        if is_retyped {
            self.drop_forms_of_users(old);
        }
        let mut next = Some(first);
        while let Some(this) = next {
            self.note_change(this.op(self));
            next = this.next(self);
        }
        self.note_release(old);
    }

    /// Makes the uses of `old` that `is_chosen` accepts use `new`.
    pub fn replace_uses_if(&mut self, old: Value, new: Value, mut is_chosen: impl FnMut(&Ir, Use) -> bool) {
        let mut next = old.first_use(self).filter(|_| old != new);
        while let Some(this) = next {
            next = this.next(self);
            if is_chosen(self, this) {
                self.set_use(this, new);
            }
        }
    }

    #[inline]
    fn set_use(&mut self, this: Use, value: Value) {
        let (op, old) = (this.op(self), self.operands[this.id()]);
        if old.ty(self) != value.ty(self) {
            self.drop_form(op);
        }
        self.note_release(old);
        self.note_change(op);
        let (lists, operands) = self.use_lists_mut();
        lists.unlink(this.id(), operands);
        self.link_use(this.id(), op, value);
    }

    /// Makes the operand at `position`, which is in no list, use `value`.
    #[inline]
    fn link_use(&mut self, position: usize, op: Op, value: Value) {
        let (lists, operands) = self.use_lists_mut();
        (operands[position], lists.links[position]) = (value, lists.link(Use::at(position), op, value));
    }

    /// Leaves `op` with no operands.
    pub(super) fn unlink_operands(&mut self, op: Op) {
        self.unlink_uses(self.ops[op].operands);
        self.ops[op].operands.len = 0;
    }

    #[inline(always)]
    pub(super) fn unlink_uses(&mut self, span: Span) {
        if let Some(journal) = &mut self.journal {
            journal.note_releases(&self.operands[span.range()]);
        }
        let (lists, operands) = self.use_lists_mut();
        span.range().for_each(|position| lists.unlink(position, operands));
    }

    /// None of `values` may be erased.
    #[inline(always)]
    pub(super) fn push_operands(&mut self, op: Op, values: &[Value]) -> Span {
        let start = self.operands.len();
        Use::checked(start + values.len());
        values.iter().for_each(|&value| self.operands.push(value));
        if let Some(lists) = self.uses.get_mut() {
            for (position, &value) in (start..).zip(values) {
                let link = lists.link(Use::at(position), op, value);
                lists.links.push(link);
            }
        }
        Span { start: start as u32, len: values.len() as u32 }
    }
}

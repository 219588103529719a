//! Changing which values ops use.

use super::arena::Handle;
use super::{Ir, Op, Span, Use, UseLink, Value, ValueData};

/// The arenas that lists of uses run through. A value that is in use is never erased, so nothing here checks that.
struct UseLists<'a> {
    values: &'a mut [ValueData],
    operands: &'a mut [Value],
    links: &'a mut [UseLink],
}

impl UseLists<'_> {
    #[inline(always)]
    fn unlink(&mut self, position: usize) {
        let UseLink { previous, next, .. } = self.links[position];
        match previous {
            Some(previous) => self.links[previous.id()].next = next,
            None => self.values[self.operands[position].id()].first_use = next,
        }
        if let Some(next) = next {
            self.links[next.id()].previous = previous;
        }
    }

    /// Makes the list that starts at `first` use `new`, and puts it in front of `rest`.
    #[inline(always)]
    fn splice(&mut self, first: Use, new: Value, rest: Option<Use>) {
        let mut last = first;
        loop {
            let link = &mut self.links[last.id()];
            self.operands[last.id()] = new;
            let Some(next) = link.next else { break link.next = rest };
            last = next;
        }
        if let Some(rest) = rest {
            self.links[rest.id()].previous = Some(last);
        }
    }
}

impl Ir {
    #[inline(always)]
    fn use_lists(&mut self) -> UseLists<'_> {
        let operands = &mut self.operands[..self.uses.len()];
        UseLists { values: self.values.all_mut(), operands, links: &mut self.uses }
    }

    /// Makes operand `index` of `op` use `value`.
    pub fn set_operand(&mut self, op: Op, index: usize, value: Value) {
        let position = self.ops[op].operands.range().nth(index).expect("the op has no operand at this index");
        self.set_use(Use::at(position), value);
    }

    /// Gives `op` a new list of operands. Segment sizes are left as they are; the setters of an op struct keep them.
    pub fn set_operands(&mut self, op: Op, values: &[Value]) {
        let old = self.ops[op].operands;
        self.note_change(op);
        self.drop_form(op);
        self.unlink_operands(op);
        if values.len() > old.len as usize {
            self.ops[op].operands = self.push_operands(op, values);
            return;
        }
        self.ops[op].operands.len = values.len() as u32;
        for (position, &value) in old.range().zip(values) {
            self.operands[position] = value;
            self.uses[position] = self.link_use(Use::at(position), op, value);
        }
    }

    /// Makes every use of `old` use `new`.
    #[inline]
    pub fn replace_all_uses(&mut self, old: Value, new: Value) {
        let (ValueData { ty, first_use: first, .. }, ValueData { ty: new_ty, first_use: rest, .. }) =
            (self.values[old], self.values[new]);
        let Some(first) = first.filter(|_| old != new) else { return };
        if ty != new_ty || self.journal.is_some() {
            self.note_replacement(old, ty != new_ty);
        }
        let mut lists = self.use_lists();
        (lists.values[old.id()].first_use, lists.values[new.id()].first_use) = (None, Some(first));
        lists.splice(first, new, rest);
    }

    #[cold]
    fn note_replacement(&mut self, old: Value, is_retyped: bool) {
        if is_retyped {
            self.drop_forms_of_users(old);
        }
        let mut next = self.values[old].first_use;
        while let Some(link) = next.map(|this| self.uses[this.id()]) {
            self.note_change(link.op);
            next = link.next;
        }
        self.note_release(old);
    }

    /// Makes the uses of `old` that `is_chosen` accepts use `new`.
    pub fn replace_uses_if(&mut self, old: Value, new: Value, mut is_chosen: impl FnMut(&Ir, Use) -> bool) {
        let mut next = self.values[old].first_use.filter(|_| old != new);
        while let Some(this) = next {
            next = self.uses[this.id()].next;
            if is_chosen(self, this) {
                self.set_use(this, new);
            }
        }
    }

    #[inline]
    fn set_use(&mut self, this: Use, value: Value) {
        assert!(self.values.is_live(value), "this value was erased, or belongs to another `Ir`");
        if self.operands[this.id()].ty(self) != value.ty(self) {
            self.drop_form(self.uses[this.id()].op);
        }
        self.note_release(self.operands[this.id()]);
        self.use_lists().unlink(this.id());
        self.note_change(self.uses[this.id()].op);
        self.operands[this.id()] = value;
        self.uses[this.id()] = self.link_use(this, self.uses[this.id()].op, value);
    }

    /// Puts `this` first among the uses of `value`, and returns its link for the caller to store.
    #[inline]
    fn link_use(&mut self, this: Use, op: Op, value: Value) -> UseLink {
        let next = self.values[value].first_use.replace(this);
        if let Some(next) = next {
            self.uses[next.id()].previous = Some(this);
        }
        UseLink { op, previous: None, next }
    }

    /// Leaves `op` with no operands.
    pub(super) fn unlink_operands(&mut self, op: Op) {
        let operands = self.ops[op].operands;
        self.ops[op].operands.len = 0;
        self.unlink_uses(operands);
    }

    #[inline(always)]
    pub(super) fn unlink_uses(&mut self, operands: Span) {
        if let Some(journal) = &mut self.journal {
            journal.note_releases(&self.operands[operands.range()]);
        }
        let mut lists = self.use_lists();
        operands.range().for_each(|position| lists.unlink(position));
    }

    #[inline(always)]
    pub(super) fn push_operands(&mut self, op: Op, values: &[Value]) -> Span {
        let start = self.operands.len();
        for &value in values {
            let link = self.link_use(Use::checked(self.uses.len()), op, value);
            self.operands.push(value);
            self.uses.push(link);
        }
        Span { start: start as u32, len: values.len() as u32 }
    }
}

//! The list of each value's uses. The lists take a third of an `Ir`, and reading, verifying and printing need none of
//! them, so an `Ir` that is read from text has none until something asks.

use super::arena::{Erasable, Handle};
use super::{Ir, Op, Use, Value};

#[derive(Default)]
pub(super) struct UseLists {
    /// For each value.
    pub firsts: Vec<Option<Use>>,
    /// For each entry of `Ir::operands`.
    pub links: Vec<UseLink>,
}

#[derive(Clone, Copy)]
pub(super) struct UseLink {
    pub op: Op,
    pub previous: Option<Use>,
    pub next: Option<Use>,
}

impl UseLists {
    /// Makes room for this many values and uses. A use that is gone is never read, so any link will do for it.
    pub fn grow(&mut self, values: usize, uses: usize) {
        self.firsts.resize(self.firsts.len().max(values), None);
        self.links.resize(self.links.len().max(uses), UseLink { op: Op::at(0), previous: None, next: None });
    }

    /// Adds the uses of the ops of `ir` from the one with the id `first` on.
    pub fn add_ops(&mut self, ir: &Ir, first: usize) {
        self.grow(ir.values.len(), ir.operands.len());
        for (id, data) in ir.ops.all().iter().enumerate().skip(first).filter(|(_, data)| !data.is_erased()) {
            for (position, &value) in data.operands.range().zip(data.operands(ir)) {
                self.links[position] = self.link(Use::at(position), Op::at(id), value);
            }
        }
    }

    /// Puts `this` first among the uses of `value`, and returns its link for the caller to store.
    #[inline(always)]
    pub fn link(&mut self, this: Use, op: Op, value: Value) -> UseLink {
        let next = self.firsts[value.id()].replace(this);
        if let Some(next) = next {
            self.links[next.id()].previous = Some(this);
        }
        UseLink { op, previous: None, next }
    }

    #[inline(always)]
    pub fn unlink(&mut self, position: usize, operands: &[Value]) {
        let UseLink { previous, next, .. } = self.links[position];
        match previous {
            Some(previous) => self.links[previous.id()].next = next,
            None => self.firsts[operands[position].id()] = next,
        }
        if let Some(next) = next {
            self.links[next.id()].previous = previous;
        }
    }

    /// Makes the uses of `old` use `new`, and puts them in front of those that it has.
    #[inline(always)]
    pub fn splice(&mut self, old: Value, new: Value, operands: &mut [Value]) {
        let Some(mut last) = self.firsts[old.id()].take() else { return };
        let rest = self.firsts[new.id()].replace(last);
        loop {
            let link = &mut self.links[last.id()];
            operands[last.id()] = new;
            let Some(next) = link.next else { break link.next = rest };
            last = next;
        }
        if let Some(rest) = rest {
            self.links[rest.id()].previous = Some(last);
        }
    }
}

impl Ir {
    /// Stops keeping the lists until something asks for them, if there is nothing in them yet.
    pub(crate) fn postpone_use_lists(&mut self) {
        if self.values.len() == 0 {
            self.uses.take();
        }
    }

    #[inline(always)]
    pub(super) fn use_lists(&self) -> &UseLists {
        self.uses.get().unwrap_or_else(|| self.make_use_lists())
    }

    #[cold]
    fn make_use_lists(&self) -> &UseLists {
        self.uses.get_or_init(|| {
            let mut lists = UseLists::default();
            lists.add_ops(self, 0);
            lists
        })
    }

    /// The lists, and the operands that they run through. Call it before changing either.
    #[inline(always)]
    pub(super) fn use_lists_mut(&mut self) -> (&mut UseLists, &mut Vec<Value>) {
        if self.uses.get_mut().is_none() {
            self.make_use_lists();
        }
        (self.uses.get_mut().expect("they were just made"), &mut self.operands)
    }
}

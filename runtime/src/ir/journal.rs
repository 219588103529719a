//! A record of changes, so that a driver learns what a pattern did without the pattern telling it.

use super::{Block, Ir, Op, Value};

#[derive(Default)]
pub(crate) struct Journal {
    /// Ops that moved, or got other operands, attributes or successors.
    pub changed: Vec<Op>,
    /// Ops whose regions lost an op or had their blocks changed.
    pub reshaped: Vec<Op>,
    /// Values that lost a use.
    pub released: Vec<Value>,
    /// How many changes there have been in all.
    pub edits: u64,
}

impl Journal {
    #[inline(never)]
    pub(super) fn note_releases(&mut self, values: &[Value]) {
        self.released.extend(values);
    }
}

impl Ir {
    #[inline]
    pub(super) fn note_change(&mut self, op: Op) {
        if let Some(journal) = &mut self.journal {
            journal.changed.push(op);
            journal.edits += 1;
        }
    }

    #[inline]
    pub(super) fn note_reshape(&mut self, block: Block) {
        if self.journal.is_some() {
            self.note_reshape_now(block);
        }
    }

    #[inline(never)]
    fn note_reshape_now(&mut self, block: Block) {
        let owner = block.op(self);
        if let Some(journal) = &mut self.journal {
            journal.reshaped.extend(owner);
            journal.edits += 1;
        }
    }

    #[inline]
    pub(super) fn note_release(&mut self, value: Value) {
        if let Some(journal) = &mut self.journal {
            journal.released.push(value);
        }
    }
}

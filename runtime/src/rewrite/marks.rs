//! Which ops a run of the greedy driver is about. The `Ir` keeps the table between runs, so that one on a small
//! function takes no time for the ops of all the others.

use crate::{Ir, Op};

pub(super) enum Mark {
    Idle,
    Waiting,
}

#[derive(Default)]
pub(super) struct Marks {
    /// By the id of the op: `base` plus its mark, or less if it is outside this run.
    stamps: Vec<u32>,
    base: u32,
}

impl Marks {
    /// Makes every op an outsider.
    pub(super) fn restart(&mut self, ir: &Ir) {
        if self.base > u32::MAX - 4 {
            *self = Self::default();
        }
        self.base += 2;
        self.stamps.resize(ir.ops.len(), 0);
    }

    /// Marks the ops that are new since the last call.
    #[inline]
    pub(super) fn add_idle(&mut self, ir: &Ir) {
        self.stamps.resize(ir.ops.len(), self.base + Mark::Idle as u32);
    }

    #[inline]
    pub(super) fn set(&mut self, op: Op, mark: Mark) {
        self.stamps[op.id()] = self.base + mark as u32;
    }

    #[inline]
    pub(super) fn is_outsider(&self, op: Op) -> bool {
        self.stamps[op.id()] < self.base
    }

    #[inline]
    pub(super) fn is_idle(&self, op: Op) -> bool {
        self.stamps[op.id()] == self.base + Mark::Idle as u32
    }
}

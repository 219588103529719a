//! Reads an op whose text is its name and a number, as most constants are. Few are alike, so no template gives them.

use super::Parser;
use crate::ir::OpParts;
use crate::link::OpInfo;
use crate::{AttrData, Attribute, Op, OpKind, Result, Type};

const MOST_KNOWN: usize = 32;

#[derive(Default)]
pub(super) struct NumberOps {
    /// A kind of op with a type of number, and the type of result that those imply.
    known: Vec<((OpKind, Type), Type)>,
    /// The last op, with the hash of its number. Interning that waits for memory, so the next lines are read meanwhile.
    waiting: Option<(Op, u32, AttrData)>,
}

impl Parser<'_> {
    /// Reads what follows the name at `start`, if the op is like an earlier one but for its number.
    /// [`settle_number`](Self::settle_number) must run before anything looks at its attribute.
    #[inline(never)]
    pub(super) fn number_op(&mut self, info: &OpInfo, ty: Option<Type>, start: usize) -> Result<Option<Op>> {
        if !self.is_at_number() || self.templates.is_line_repeated() {
            return Ok(None);
        }
        let (before, (ty, number)) = ((self.at, self.last_end), self.typed_number(ty)?);
        let Some(result) = self.number_ops.result_of(info.kind, ty).filter(|_| !self.is_at("{")) else {
            (self.at, self.last_end) = before;
            return Ok(None);
        };
        let hash = number.table_hash();
        self.context.0.attributes.prefetch_slot(hash);
        let parts = OpParts {
            kind: info.kind,
            location: self.file.location(self.context, start),
            operands: &[],
            result_types: &[result],
            attributes: Some((Attribute::EMPTY_DICTIONARY, &[None])),
            regions: &[],
            successors: &[],
        };
        let op = self.ir.push_op_inline(parts, None, None);
        self.number_ops.waiting = Some((op, hash, number));
        Ok(Some(op))
    }

    /// Takes note of such an op that was read in full.
    #[inline(never)]
    pub(super) fn note_number_op(&mut self, op: Op, info: &OpInfo) -> Option<()> {
        let (number, result) = (op.slots(self.ir, info)[0]?, op.results(self.ir).next()?.ty(self.ir));
        let ty = matches!(number.data(self.context), AttrData::Integer(..) | AttrData::Float(_))
            .then(|| number.ty(self.context))??;
        let is_new = self.number_ops.known.len() < MOST_KNOWN && self.number_ops.result_of(info.kind, ty).is_none();
        is_new.then(|| self.number_ops.known.push(((info.kind, ty), result)))
    }

    /// Gives the last such op its attribute.
    #[inline(always)]
    pub(super) fn settle_number(&mut self) {
        if self.number_ops.waiting.is_some() {
            self.intern_waiting_number();
        }
    }

    #[inline(never)]
    fn intern_waiting_number(&mut self) {
        let Some((op, hash, number)) = self.number_ops.waiting.take() else { return };
        self.ir.set_slot(op, 0, Some(self.context.intern_hashed(hash, number)));
    }
}

impl NumberOps {
    #[inline]
    fn result_of(&self, kind: OpKind, ty: Type) -> Option<Type> {
        self.known.iter().find(|(key, _)| *key == (kind, ty)).map(|&(_, result)| result)
    }
}

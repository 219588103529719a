//! Reading an op's entry, for code that looks it up once and asks several things of it.

use super::{Ir, Op, OpData, Value, ValueData, Values};
use crate::Type;
use crate::link::OpInfo;

impl OpData {
    #[inline(always)]
    pub fn info<'a>(&self, ir: &'a Ir) -> &'a OpInfo {
        let kind = self.kind.expect("indexing checks that the op is not erased");
        ir.kind_at_hand(kind).unwrap_or_else(|| kind.info(ir))
    }

    #[inline(always)]
    pub fn next(&self) -> Option<Op> {
        self.next
    }

    /// Whether it has neither regions nor successors.
    #[inline(always)]
    pub fn is_flat(&self) -> bool {
        self.structure.structure().is_none()
    }

    #[inline(always)]
    pub fn operands<'a>(&self, ir: &'a Ir) -> &'a [Value] {
        &ir.operands[self.operands.range()]
    }

    #[inline(always)]
    pub fn operand_types(&self, ir: &Ir) -> impl ExactSizeIterator<Item = Type> {
        // A value that is in use cannot be erased.
        self.operands(ir).iter().map(|operand| ir.values.all()[operand.id()].ty)
    }

    #[inline(always)]
    pub fn results(&self) -> Values {
        Values(self.results.range())
    }

    #[inline(always)]
    pub(super) fn result_data<'a>(&self, ir: &'a Ir) -> &'a [ValueData] {
        &ir.values.all()[self.results.range()]
    }

    #[inline(always)]
    pub fn result_types(&self, ir: &Ir) -> impl ExactSizeIterator<Item = Type> {
        self.result_data(ir).iter().map(|result| result.ty)
    }
}

//! Reading ops, and moving and erasing them.

use std::any::Any;

use super::arena::Erasable;
use super::value::Owner;
use super::{Block, Ir, Op, OpData, Region, Value, Values};
use crate::define::{InterfaceDef, OpDef, OpTrait, OpView};
use crate::link::OpInfo;
use crate::{Diagnostic, InsertPoint, Location, OpKind};

impl Erasable for OpData {
    #[inline]
    fn is_erased(&self) -> bool {
        self.kind.is_none()
    }
}

impl Op {
    /// Whether it was erased. This is the only thing that can be asked of an erased op.
    #[inline]
    pub fn is_erased(self, ir: &Ir) -> bool {
        !ir.ops.is_live(self)
    }

    /// Its kind.
    #[inline]
    pub fn kind(self, ir: &Ir) -> OpKind {
        ir.ops[self].kind.expect("indexing checks that the op is not erased")
    }

    #[inline(always)]
    pub(crate) fn info(self, ir: &Ir) -> &OpInfo {
        ir.ops[self].info(ir)
    }

    /// Its full name: `arith.addi`.
    pub fn name(self, ir: &Ir) -> &str {
        self.kind(ir).name(ir)
    }

    /// Its definition; `None` for an op of an unknown dialect.
    #[inline]
    pub fn def(self, ir: &Ir) -> Option<&'static OpDef> {
        self.info(ir).def
    }

    /// The op as an op struct or as the handle of an interface, if it is one: `op.cast::<AddI>(ir)`.
    #[inline]
    pub fn cast<T: OpView>(self, ir: &Ir) -> Option<T> {
        T::cast(self, ir)
    }

    /// Whether the op is a `T`.
    #[inline]
    pub fn is<T: OpView>(self, ir: &Ir) -> bool {
        T::cast(self, ir).is_some()
    }

    /// Whether the op is known to have the trait `T`.
    #[inline]
    pub fn has_trait<T: OpTrait>(self, ir: &Ir) -> bool {
        self.info(ir).has::<T>()
    }

    /// Whether the op has the trait `T`, or is unknown and so might.
    #[inline]
    pub fn might_have_trait<T: OpTrait>(self, ir: &Ir) -> bool {
        self.info(ir).might_have::<T>()
    }

    /// Whether its definition is `def`, or stands for `def`.
    #[inline]
    pub fn is_defined_by(self, ir: &Ir, def: &OpDef) -> bool {
        self.def(ir).is_some_and(|own| own.is(def))
    }

    #[doc(hidden)]
    pub fn interface_table<Table: Any + Copy>(self, ir: &Ir) -> Option<Table> {
        InterfaceDef::find(&self.info(ir).interfaces)
    }

    /// Where it came from.
    #[inline]
    pub fn location(self, ir: &Ir) -> Location {
        ir.ops[self].location
    }

    /// Its operands.
    #[inline]
    pub fn operands(self, ir: &Ir) -> &[Value] {
        ir.ops[self].operands(ir)
    }

    /// Its results.
    #[inline]
    pub fn results(self, ir: &Ir) -> Values {
        ir.ops[self].results()
    }

    /// Its regions.
    #[inline]
    pub fn regions(self, ir: &Ir) -> &[Region] {
        ir.ops[self].structure.structure().map_or(&[], |index| &ir.structures[index].regions)
    }

    /// The blocks that it can branch to.
    #[inline]
    pub fn successors(self, ir: &Ir) -> &[Block] {
        ir.ops[self].structure.structure().map_or(&[], |index| &ir.structures[index].successors)
    }

    /// Whether it has neither regions nor successors.
    #[inline]
    pub(crate) fn is_flat(self, ir: &Ir) -> bool {
        ir.ops[self].is_flat()
    }

    /// Whether any of its results is used.
    #[inline]
    pub fn is_used(self, ir: &Ir) -> bool {
        ir.use_lists().firsts[ir.ops[self].results.range()].iter().any(Option::is_some)
    }

    /// The block that it is in.
    #[inline]
    pub fn block(self, ir: &Ir) -> Option<Block> {
        ir.ops[self].block
    }

    /// The region that it is in.
    #[inline]
    pub fn parent_region(self, ir: &Ir) -> Option<Region> {
        self.block(ir)?.region(ir)
    }

    /// The op whose region it is in.
    #[inline]
    pub fn parent(self, ir: &Ir) -> Option<Op> {
        self.parent_region(ir)?.op(ir)
    }

    /// The op after it in its block.
    #[inline]
    pub fn next(self, ir: &Ir) -> Option<Op> {
        ir.ops[self].next
    }

    /// The op before it in its block.
    #[inline]
    pub fn previous(self, ir: &Ir) -> Option<Op> {
        ir.ops[self].previous
    }

    /// An error at this op, which names it: `'arith.addi' op {message}`.
    pub fn error(self, ir: &Ir, message: impl Into<String>) -> Diagnostic {
        self.blame(ir, Diagnostic::new(message))
    }

    /// Makes `error` this op's, unless it is already another's.
    #[cold]
    pub fn blame(self, ir: &Ir, error: Diagnostic) -> Diagnostic {
        if error.op().is_some() {
            return error;
        }
        let place = std::iter::once(self).chain(self.ancestors(ir)).find_map(|op| op.location(ir).place(ir));
        error.prefixed(format_args!("'{}' op ", self.name(ir))).at(place).about(Some(self))
    }
}

impl Ir {
    /// Changes where `op` is said to come from.
    pub fn set_location(&mut self, op: Op, location: Location) {
        self.ops[op].location = location;
    }

    /// Gives `op` a new list of successors.
    pub fn set_successors(&mut self, op: Op, successors: &[Block]) {
        self.note_change(op);
        let Some(index) = self.ops[op].structure.structure() else {
            self.ops[op].structure = self.push_structure(op, &[], successors);
            return;
        };
        successors.iter().for_each(|&block| self.blocks[block].references += 1);
        let list = &mut self.structures[index].successors;
        for block in std::mem::replace(list, successors.into()) {
            self.blocks[block].references -= 1;
        }
    }

    /// Puts `op` at `point`, taking it from wherever it is.
    ///
    /// # Panics
    /// If `point` is inside `op`.
    #[inline]
    pub fn move_op(&mut self, op: Op, point: InsertPoint) {
        let (block, next) = match point {
            InsertPoint::Nowhere => return self.detach(op),
            InsertPoint::Before(next) if next == op => return,
            InsertPoint::Before(next) => {
                (next.block(self).expect("the op to insert before is in no block"), Some(next))
            }
            InsertPoint::End(block) => (block, None),
        };
        if !op.regions(self).is_empty() {
            assert!(!block.op(self).is_some_and(|owner| op.contains(self, owner)), "an op cannot move into itself");
        }
        self.detach(op);
        self.link(op, block, next);
        self.note_change(op);
    }

    /// Puts an op that is in no block before `next`, or at the end.
    #[inline(always)]
    pub(crate) fn link(&mut self, op: Op, block: Block, next: Option<Op>) {
        let previous = self.link_back(op, block, next);
        let data = &mut self.ops[op];
        (data.block, data.previous, data.next) = (Some(block), previous, next);
    }

    /// Makes the neighbours of `op` point at it, and returns the one before it.
    #[inline(always)]
    pub(super) fn link_back(&mut self, op: Op, block: Block, next: Option<Op>) -> Option<Op> {
        let previous = match next {
            Some(next) => self.ops[next].previous.replace(op),
            None => self.blocks[block].last.replace(op),
        };
        match previous {
            Some(previous) => self.ops[previous].next = Some(op),
            None => self.blocks[block].first = Some(op),
        }
        previous
    }

    /// Takes `op` out of its block, and keeps it.
    #[inline(always)]
    pub fn detach(&mut self, op: Op) {
        let data = &mut self.ops[op];
        if let Some(block) = data.block.take() {
            let (previous, next) = (data.previous.take(), data.next.take());
            self.close_gap(block, previous, next);
        }
    }

    /// Joins the neighbours of an op that has left `block`.
    #[inline(always)]
    fn close_gap(&mut self, block: Block, previous: Option<Op>, next: Option<Op>) {
        match previous {
            Some(previous) => self.ops[previous].next = next,
            None => self.blocks[block].first = next,
        }
        match next {
            Some(next) => self.ops[next].previous = previous,
            None => self.blocks[block].last = previous,
        }
        self.note_reshape(block);
    }

    /// Makes every use of a result of `op` use the matching one of `values`, then erases `op`.
    #[inline]
    pub fn replace_op(&mut self, op: Op, values: &[Value]) {
        let results = op.results(self);
        if results.len() != values.len() {
            self.refuse_replacement(op, values.len());
        }
        values.iter().zip(results).for_each(|(&new, old)| self.replace_all_uses(old, new));
        self.erase(op);
    }

    #[cold]
    fn refuse_replacement(&self, op: Op, count: usize) -> ! {
        panic!("'{}' has {} results to replace, not {count}", op.name(self), op.results(self).len())
    }

    /// Erases `op` and all that is in it.
    ///
    /// # Panics
    /// If something outside it still uses one of its values.
    #[inline]
    #[track_caller]
    pub fn erase(&mut self, op: Op) {
        let data = &mut self.ops[op];
        match self.uses.get_mut().filter(|_| data.is_flat()).map(|lists| &lists.firsts[data.results.range()]) {
            Some([]) => {}
            Some([None]) => self.values.all_mut()[data.results.start as usize].owner = Owner::ERASED,
            _ => return self.erase_whole(op),
        }
        data.kind = None;
        let OpData { block, previous, next, operands, .. } = *data;
        block.into_iter().for_each(|block| self.close_gap(block, previous, next));
        self.unlink_uses(operands);
    }

    #[inline(never)]
    #[track_caller]
    fn erase_whole(&mut self, op: Op) {
        self.check_only_inner_uses(op);
        self.erase_together(&[op]);
    }

    /// Erases ops that can use each other's results, and all that is in them.
    pub fn erase_together(&mut self, ops: &[Op]) {
        ops.iter().for_each(|&op| self.detach(op));
        self.erase_all(&ops.iter().flat_map(|op| op.walk(self)).collect::<Vec<_>>());
    }

    #[track_caller]
    fn check_only_inner_uses(&self, op: Op) {
        let mut users = op.result_users(self);
        if let Some(user) = users.find(|&user| !op.contains(self, user)) {
            panic!("'{}' cannot be erased: '{}' still uses its result", op.name(self), user.name(self));
        }
    }

    /// Erases ops that can use each other in any order. The list holds all that is nested in them.
    pub(super) fn erase_all(&mut self, ops: &[Op]) {
        for &op in ops {
            self.unlink_operands(op);
            if !op.successors(self).is_empty() {
                self.set_successors(op, &[]);
            }
        }
        for &op in ops {
            let structure = self.ops[op].structure.structure();
            for region in structure.map_or_default(|index| std::mem::take(&mut self.structures[index].regions)) {
                region.blocks(self).collect::<Vec<_>>().into_iter().for_each(|block| self.retire_block(block));
                self.regions[region].is_erased = true;
            }
            op.results(self).for_each(|result| self.erase_value(result));
            self.ops[op].kind = None;
        }
    }
}

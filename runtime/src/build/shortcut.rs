//! Building an op that takes only operands, by repeating what the same Rust line built from the same types.

use super::{Builder, Pending};
use crate::define::{FieldKind, OpDef, OperandSlot};
use crate::diagnostic::or_panic;
use crate::ir::{Form, OpParts};
use crate::{InsertPoint, Location, Op, OpKind, Type, Value};

const MOST_OPERANDS: usize = 3;
const CACHE_SIZE: usize = 64;

/// The addresses of the Rust line and of the definition, and the types of the operands.
type Key = (usize, usize, [Type; MOST_OPERANDS]);

#[derive(Clone, Copy)]
pub(super) struct Shortcut {
    key: Key,
    kind: OpKind,
    /// That of the Rust line.
    location: Location,
    result: Type,
    form: Option<Form>,
}

impl Builder<'_> {
    /// Builds an op whose required fields are these single operands, and that has no factories.
    #[doc(hidden)]
    #[inline]
    #[track_caller]
    pub fn build_from_operands(&mut self, def: &'static OpDef, operands: &[Value]) -> Op {
        let caller = std::ptr::from_ref(std::panic::Location::caller()).addr();
        let types = std::array::from_fn(|index| operands.get(index).map_or(Type::NONE, |value| value.ty(self)));
        let key: Key = (caller, std::ptr::from_ref(def).addr(), types);
        let place = (caller / size_of::<std::panic::Location>() + types[0].0.get() as usize * 7) % CACHE_SIZE;
        let scratch = &self.ir.scratch;
        let Some(known) =
            scratch.shortcuts.get(place).copied().flatten().filter(|it| it.key == key && scratch.tracebacks.is_none())
        else {
            return self.build_and_remember(def, operands, key, place);
        };
        let parts = OpParts {
            kind: known.kind,
            location: self.location.unwrap_or(known.location),
            operands,
            result_types: &[known.result],
            attributes: None,
            regions: &[],
            successors: &[],
        };
        let block = if let InsertPoint::End(block) = self.point { Some(block) } else { None };
        let op = self.ir.push_op_inline(parts, known.form, block);
        if block.is_none() {
            self.ir.move_op(op, self.point);
        }
        op
    }

    #[track_caller]
    fn build_and_remember(&mut self, def: &'static OpDef, operands: &[Value], key: Key, place: usize) -> Op {
        let mut pending = Pending::new(self, def);
        let fields = def.fields.iter().zip(0..).filter(|(field, _)| field.kind == FieldKind::Operand);
        fields.zip(operands).for_each(|((_, index), &value)| pending.operands(OperandSlot(index), &[value]));
        let (op, ir) = (or_panic(pending.finish()), &mut *self.ir);
        let (kind, mut results) = (op.kind(ir), op.results(ir));
        let is_simple = operands.len() <= MOST_OPERANDS
            && op.has_only_defaults(ir)
            && op.is_flat(ir)
            && def.hooks.infer.is_none()
            && op.info(ir).completions.is_empty();
        if let (true, Some(result), None) = (is_simple, results.next(), results.next()) {
            let result = result.ty(ir);
            let location = ir.location_of(std::panic::Location::caller());
            ir.scratch.shortcuts.resize(CACHE_SIZE, None);
            ir.scratch.shortcuts[place] = Some(Shortcut { key, kind, location, result, form: Form::new(ir) });
        }
        op
    }
}

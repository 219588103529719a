//! A small region as plain data, to make copies of or to compare others with.

use std::cell::Cell;

use smallvec::SmallVec;

use super::{Block, Form, Handle, Ir, KeptAttributes, Op, OpParts, Region, Signature, Value};
use crate::{Location, OpKind, Type};

const MOST_OPS: usize = 12;

/// For the block's arguments, and for the operands of each op.
const MOST_VALUES: usize = 16;

/// One block of ops that have no regions, at most one result, and use only its values. A location of `None` is that of the op around.
pub(crate) struct Body {
    arguments: Vec<(Type, Option<Location>)>,
    ops: Vec<BodyOp>,
}

struct BodyOp {
    kind: OpKind,
    /// Its own, or else the one that its copies got.
    form: Cell<Option<Form>>,
    location: Option<Location>,
    /// Positions among the arguments and then the results.
    operands: SmallVec<u8, MOST_VALUES>,
    result_type: Option<Type>,
    attributes: KeptAttributes,
}

fn only_block(owner: Op, ir: &Ir) -> Option<Block> {
    let (&[region], []) = (owner.regions(ir), owner.successors(ir)) else { return None };
    region.single_block(ir).filter(|block| block.arguments(ir).len() <= MOST_VALUES)
}

impl Body {
    /// The only region of `owner`, if it is that simple.
    pub fn of(owner: Op, ir: &Ir) -> Option<Self> {
        let (block, own) = (only_block(owner, ir)?, |location| Some(location).filter(|&it| it != owner.location(ir)));
        let mut values = SmallVec::<Value, MOST_VALUES>::from(block.arguments(ir));
        let arguments = values.iter().map(|value| (value.ty(ir), own(value.location(ir)))).collect();
        let mut ops = Vec::with_capacity(4);
        for op in block.ops(ir) {
            let data = &ir.ops[op];
            if !data.is_flat()
                || data.results.len > 1
                || data.operands.len as usize > MOST_VALUES
                || ops.len() == MOST_OPS
            {
                return None;
            }
            let position = |operand| Some(values.iter().position(|value| value == operand)? as u8);
            ops.push(BodyOp {
                kind: op.kind(ir),
                form: data.form().into(),
                location: own(data.location),
                operands: data.operands(ir).iter().map(position).collect::<Option<_>>()?,
                result_type: data.result_types(ir).next(),
                attributes: KeptAttributes::of(data, ir),
            });
            values.extend(data.results());
        }
        Some(Self { arguments, ops })
    }

    /// Goes on from `hash` with the kinds of op in the body of `owner`. It is quick to refuse most that have none.
    pub fn hash(owner: Op, ir: &Ir, mut hash: u32) -> Option<u32> {
        let block = only_block(owner, ir)?;
        let first = block.arguments(ir).first().copied().or_else(|| block.first_op(ir)?.results(ir).next())?;
        for (count, op) in block.ops(ir).enumerate() {
            if count == MOST_OPS || !op.is_flat(ir) || op.operands(ir).iter().any(|&operand| operand < first) {
                return None;
            }
            hash = Signature::mix(hash, op.kind(ir).0.get());
        }
        Some(hash)
    }

    /// Whether `owner` has this body, locations aside. If so, its values are added to `values`.
    pub fn is_that_of(&self, owner: Op, ir: &Ir, values: &mut Vec<Value>) -> bool {
        let (Some(block), first) = (only_block(owner, ir), values.len()) else { return false };
        values.extend(block.arguments(ir));
        let mut next = block.first_op(ir);
        let has_arguments = values[first..].iter().map(|it| it.ty(ir)).eq(self.arguments.iter().map(|it| it.0));
        let is_next = |known: &BodyOp| {
            let Some(data) = next.map(|op| &ir.ops[op]) else { return false };
            let has_signature = || {
                data.kind == Some(known.kind)
                    && data.is_flat()
                    && data.result_types(ir).eq(known.result_type)
                    && data.own_attributes(ir) == known.attributes.get()
            };
            let is_same = (data.form().is_some_and(|form| Some(form) == known.form.get()) || has_signature())
                && data.operands(ir).iter().eq(known.operands.iter().map(|&at| &values[first + usize::from(at)]));
            values.extend(data.results().next());
            next = data.next;
            is_same
        };
        has_arguments && self.ops.iter().all(is_next) && next.is_none()
    }
}

impl Ir {
    /// A new region with `body` in it, for an op at `location`.
    #[inline(never)]
    pub(crate) fn push_body(&mut self, body: &Body, location: Location) -> Region {
        let (region, first_value) = (self.new_region(), self.values.len());
        let block = self.append_block(region, &[]);
        body.arguments.iter().for_each(|&(ty, own)| _ = self.add_argument(block, ty, own.unwrap_or(location)));
        for BodyOp { kind, form, location: own, operands, result_type, attributes } in &body.ops {
            let mut values = [Value::PLACEHOLDER; MOST_VALUES];
            values.iter_mut().zip(operands).for_each(|(value, &at)| *value = Value::at(first_value + usize::from(at)));
            form.set(form.get().or_else(|| Form::new(self)));
            let parts = OpParts {
                kind: *kind,
                location: own.unwrap_or(location),
                operands: &values[..operands.len()],
                result_types: result_type.as_slice(),
                attributes: attributes.get(),
                regions: &[],
                successors: &[],
            };
            self.push_op_inline(parts, form.get(), Some(block));
        }
        region
    }
}

//! Brings communication to the top of the entry function, by inlining the calls and wrappers around it.

use regiolect::Mapping;
use regiolect::builtin::UnrealizedConversionCast;
use regiolect::interfaces::{AnyCallLike, CallLike, FunctionLike};
use regiolect::prelude::*;

use super::nature::{Nature, Natures};
use crate::interfaces::Wrapper;
use crate::is_communication;

/// Calls can double a program at each level, so inlining stops with an error here.
const MAX_INLINED_OPS: usize = 1 << 22;

/// The attribute of a cast between a whole tensor and one device's share: `"enter"` or `"leave"`.
const BOUNDARY: &str = "regiolect.boundary";

/// An op at the top of the entry function.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub op: Op,
    pub nature: Nature,
    /// Whether it only stands for the change of view at the edge of a wrapper.
    pub is_boundary: bool,
}

/// Gives the ops that `block` ends up with, but for its terminator.
pub(super) fn flatten(ir: &mut Ir, block: Block, natures: &Natures, max_ops: usize) -> Result<Vec<Step>> {
    let (mut steps, mut inlined) = (Vec::<Step>::new(), 0);
    while let Some(op) = steps.last().map_or(block.first_op(ir), |last| last.op.next(ir)) {
        if op.next(ir).is_none() {
            break;
        }
        if let Some(body) = wrapped_block(ir, op) {
            let arguments = op.operands(ir).to_vec();
            inline(ir, op, body, &arguments);
            continue;
        }
        let nature = natures.of(ir, op);
        let Some(body) = called_body(ir, op, natures).filter(|_| nature.communicates || nature.size > max_ops) else {
            let is_boundary = op.is::<UnrealizedConversionCast>(ir) && op.attribute(ir, BOUNDARY).is_some();
            steps.push(Step { op, nature, is_boundary });
            continue;
        };
        inlined += body.ops(ir).count();
        if inlined.max(nature.size / 16) > MAX_INLINED_OPS {
            return Err(op.error(ir, format!("cannot be split: it expands to more than {MAX_INLINED_OPS} ops")));
        }
        let arguments = op.cast::<AnyCallLike>(ir).map_or(Vec::new(), |call| call.call_arguments(ir).to_vec());
        let copy = ir.clone_region(body, &mut Mapping::default());
        copy.entry(ir).into_iter().for_each(|copy| inline(ir, op, copy, &arguments));
    }
    Ok(steps)
}

/// The one block of `region`, if it takes this many arguments and returns a value for each result of `op`.
fn matching_block(ir: &Ir, op: Op, region: Region, argument_count: usize) -> Option<Block> {
    let block = region.single_block(ir).filter(|block| block.arguments(ir).len() == argument_count)?;
    let exit = block.last_op(ir).filter(|last| last.might_have_trait::<Terminator>(ir))?;
    (exit.operands(ir).len() == op.results(ir).len()).then_some(block)
}

fn wrapped_block(ir: &Ir, op: Op) -> Option<Block> {
    let &[region] = op.regions(ir) else { return None };
    matching_block(ir, op, region, op.operands(ir).len()).filter(|_| op.has_trait::<Wrapper>(ir))
}

fn called_body(ir: &Ir, op: Op, natures: &Natures) -> Option<Region> {
    let function =
        natures.calls.callee(ir, op).filter(|&it| !natures.calls.is_recursive(it) && !is_communication(ir, op))?;
    matching_block(ir, op, function.function_body(ir), op.cast::<AnyCallLike>(ir)?.call_arguments(ir).len())?.region(ir)
}

/// Puts the ops of `body` in the place of `op`.
fn inline(ir: &mut Ir, op: Op, body: Block, arguments: &[Value]) {
    let exit = body.last_op(ir).expect("the block has a terminator");
    let arguments = cross(ir, op, "enter", arguments, &ir.types_of(body.arguments(ir)));
    ir.inline_block(body, InsertPoint::Before(op), &arguments);
    let returned = exit.operands(ir).to_vec();
    let results = cross(ir, op, "leave", &returned, &ir.types_of(op.results(ir)));
    ir.erase(exit);
    ir.replace_op(op, &results);
}

/// Each value as one of the matching type: itself, or a cast of it in front of `op`.
fn cross(ir: &mut Ir, op: Op, direction: &str, values: &[Value], types: &[Type]) -> Vec<Value> {
    let builder = &mut Builder::at(ir, InsertPoint::Before(op));
    builder.location = Some(op.location(builder));
    let convert = |(&value, &ty): (&Value, &Type)| {
        if value.ty(builder) == ty {
            return value;
        }
        let cast =
            UnrealizedConversionCast::builder(builder, &[value], &[ty]).with_attribute(BOUNDARY, direction).build();
        cast.op().results(builder).next().unwrap_or(value)
    };
    values.iter().zip(types).map(convert).collect()
}

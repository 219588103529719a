//! The passes that take any structured op, of any dialect, toward ops that every MLIR tool knows.

use regiolect::define::Registered;
use regiolect::limits::MAX_NESTING;
use regiolect::prelude::*;
use regiolect::rewrite::Repairs;
use regiolect::{AffineKind, NewOp, OpKind};
use rustc_hash::FxHashMap;

use super::structured::{inits_of, is_on_tensors, shape_of};
use super::{AnyStructured, Broadcast, Generic, IndexOf, LoopNest, Map, Reduce, Structured, Transpose};
use crate::{affine, arith, memref, scf};

/// Rewrites each structured op as a `linalg.generic`.
#[derive(Pass)]
pub struct LinalgGeneralizeNamedOps;

/// What the loops of an op follow from: its kind, its own attributes, and the rank of each operand.
type LoopKey = (OpKind, Vec<Attribute>, Vec<usize>);

impl Pass for LinalgGeneralizeNamedOps {
    fn run(&self, ir: &mut Ir, root: Op) -> Result {
        let named = root.ops_of_type::<AnyStructured>(ir).filter(|op| op.op() != root && !op.is::<Generic>(ir));
        let (named, generic): (Vec<_>, _) = (named.collect(), ir.kind_of(Generic::def())?);
        let mut known: FxHashMap<LoopKey, Vec<_>> = FxHashMap::default();
        for op in named {
            let attributes = op.inherent_attributes(ir).flat_map(|entry| [entry.name.attribute(), entry.value]);
            let key =
                (op.kind(ir), attributes.collect(), op.operands(ir).iter().map(|&it| shape_of(ir, it).len()).collect());
            let (location, body) = (op.location(ir), op.regions(ir)[0]);
            let mut builder = Builder::at(ir, InsertPoint::Before(op.op()));
            let new = if let Some(attributes) = known.get(&key) {
                let (operands, result_types) =
                    (&op.operands(&builder).to_vec(), &builder.types_of(op.results(&builder)));
                let regions = &[builder.new_region()];
                let new = builder.create(NewOp {
                    location,
                    operands,
                    result_types,
                    attributes,
                    regions,
                    ..NewOp::of(generic)
                })?;
                builder.insert(new)
            } else {
                let (operands, nest) = (op.operands(&builder).to_vec(), op.loop_nest(&builder)?.into_owned());
                let (inputs, outputs) = operands.split_at(operands.len() - inits_of(op.op(), &builder).len());
                let new = Generic::over(&mut builder, inputs, outputs, &nest).at(location).try_build()?;
                known.insert(key, new.inherent_attributes(&builder).collect());
                new.op()
            };
            ir.move_blocks(body, new.regions(ir)[0], None);
            ir.replace_op(op.op(), &new.results(ir).to_vec());
        }
        Greedy::new(Patterns::of::<Self>().and::<Repairs>()).apply(ir, root).map(drop)
    }
}

/// A cast of a memref changes only what is known of it, so the op can work on the source.
#[pattern(canonicalize, LinalgGeneralizeNamedOps)]
fn look_through_memref_casts(op: AnyStructured, rewriter: &mut Rewriter) -> Option<()> {
    let source = |value: Value| {
        let source = value.defined_by::<memref::Cast>(rewriter)?.operands(rewriter)[0];
        source.ty(rewriter).shape(rewriter).map(|_| source)
    };
    let operands = op.operands(rewriter);
    operands.iter().find_map(|&operand| source(operand))?;
    // These need sizes that are written alike, not just equal at run time.
    if op.is::<Map>(rewriter)
        || op.is::<Reduce>(rewriter)
        || op.is::<Transpose>(rewriter)
        || op.is::<Broadcast>(rewriter)
    {
        return None;
    }
    let sources: Vec<_> = operands.iter().map(|&operand| source(operand).unwrap_or(operand)).collect();
    rewriter.set_operands(op.op(), &sources);
    Some(())
}

/// Rewrites each structured op on memrefs as `scf.for` loops that load and store elements.
#[derive(Pass)]
pub struct ConvertLinalgToLoops;

impl Pass for ConvertLinalgToLoops {
    fn run(&self, ir: &mut Ir, root: Op) -> Result {
        let structured =
            root.ops_of_type::<AnyStructured>(ir).filter(|op| op.op() != root && !is_on_tensors(op.op(), ir));
        for op in structured.collect::<Vec<_>>() {
            let mut builder = Builder::new(ir);
            builder.focus(op);
            write_loops(&mut builder, op)?;
        }
        Greedy::new(Patterns::of::<Repairs>()).apply(ir, root).map(drop)
    }
}

fn write_loops(builder: &mut Builder, op: AnyStructured) -> Result {
    let (nest, operands) = (op.loop_nest(builder)?.into_owned(), op.operands(builder).to_vec());
    if op.ancestors(builder).count() + nest.iterators.len() >= MAX_NESTING as usize {
        return Err(op.error(builder, format!("would become loops that nest deeper than the limit of {MAX_NESTING}")));
    }
    let zero = arith::Constant::index(builder, 0);
    let length = |(operand, dimension): (usize, usize)| match shape_of(builder, operands[operand])[dimension] {
        DYNAMIC => {
            let dimension = arith::Constant::index(builder, dimension as i64);
            memref::Dim::build(builder, operands[operand], dimension).result(builder)
        }
        size => arith::Constant::index(builder, size),
    };
    let lengths: Vec<_> = nest.extents()?.into_iter().map(length).collect();
    let (one, mut counters) = (arith::Constant::index(builder, 1), Vec::new());
    for length in lengths {
        let body = scf::For::define(builder, zero..length, one, &[], |_, counter, _| {
            counters.push(counter);
            []
        });
        builder.point = body.body(builder).last_op(builder).map_or(builder.point, InsertPoint::Before);
    }
    write_iteration(builder, op.op(), &nest, &counters)?;
    builder.erase(op);
    Ok(())
}

/// Loads an element of each operand, moves the body of `op` here, and stores what it yields.
fn write_iteration(builder: &mut Builder, op: Op, nest: &LoopNest, counters: &[Value]) -> Result {
    let (operands, mut elements, mut places) = (op.operands(builder).to_vec(), Vec::new(), Vec::new());
    for (&operand, map) in operands.iter().zip(&nest.maps) {
        let place: Vec<_> = map.results.iter().map(|it| subscript(builder, it, counters)).collect();
        let is_memref = operand.ty(builder).is::<MemRefType>(builder);
        elements.push(if is_memref { memref::Load::build(builder, operand, &place).result(builder) } else { operand });
        places.push(place);
    }
    let body = op.regions(builder)[0];
    let (Some(block), Some(end)) = (body.entry(builder), body.last_op(builder)) else { bail!("has an empty body") };
    for index in block.ops(builder).filter_map(|inner| inner.cast::<IndexOf>(builder)).collect::<Vec<_>>() {
        builder.replace(index, &[counters[index.dim(builder) as usize]]);
    }
    let point = builder.point;
    builder.inline_block(block, point, &elements);
    let yielded = end.operands(builder).to_vec();
    for (value, position) in yielded.iter().zip(operands.len() - yielded.len()..) {
        memref::Store::build(builder, *value, operands[position], &places[position]);
    }
    builder.erase(end);
    Ok(())
}

fn subscript(builder: &mut Builder, expr: &AffineExpr, counters: &[Value]) -> Value {
    match expr.kind() {
        AffineKind::Dim(position) => counters[position as usize],
        AffineKind::Constant(value) => arith::Constant::index(builder, value),
        _ => {
            let (mut used, mut renumbered) = (Vec::new(), Vec::new());
            for (position, &counter) in (0..).zip(counters) {
                renumbered.push(AffineExpr::dim(used.len() as u32));
                used.extend(uses_dim(expr, position).then_some(counter));
            }
            let map = AffineMap { dims: used.len() as u32, symbols: 0, results: vec![expr.replace(&renumbered, &[])] };
            affine::Apply::build(builder, &map, &used).result(builder)
        }
    }
}

fn uses_dim(expr: &AffineExpr, position: u32) -> bool {
    match expr.kind() {
        AffineKind::Binary(_, lhs, rhs) => uses_dim(lhs, position) || uses_dim(rhs, position),
        leaf => leaf == AffineKind::Dim(position),
    }
}

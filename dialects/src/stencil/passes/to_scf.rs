//! `--convert-stencil-to-scf`.

use regiolect::builtin::UnrealizedConversionCast;
use regiolect::interfaces::{AnyFunctionLike, FunctionLike};
use regiolect::prelude::*;

use super::loops::FieldTypes;
use super::timeline::Order;
use super::{AnyRefresh, defined_values, temp_ops};
use crate::memref;
use crate::stencil::{Alloc, Apply, Cast, CellResult, ExternalLoad, ExternalStore, Field, Reduce};

/// Turns stencils on fields into `scf.parallel` loops on memrefs.
#[derive(Default, Pass)]
pub struct ConvertStencilToScf;

impl Pass for ConvertStencilToScf {
    fn run(&self, ir: &mut Ir, root: Op) -> Result {
        if let Some(op) = temp_ops(ir, root).first() {
            return Err(op.error(ir, "has a temp; run --stencil-bufferize first"));
        }
        if let Some(reduce) = root.ops_of_type::<Reduce>(ir).next() {
            return Err(reduce.error(ir, "has no place for its result, so it cannot become a loop"));
        }
        let (frees, ops) = (scratch_fields(ir, root), root.walk_post_order(ir).collect::<Vec<_>>());
        let mut fields = FieldTypes(Default::default());
        ops.iter().try_for_each(|&op| retype(ir, op, &mut fields).map_err(|error| op.blame(ir, error)))?;
        for (field, last) in frees {
            let (point, location) = (InsertPoint::after(ir, last), last.location(ir));
            memref::Dealloc::builder(&mut Builder::at(ir, point), field).at(location).build();
        }
        // Casts go last, since their results carry the bounds that the others look up.
        let (users, others): (Vec<_>, Vec<_>) =
            ops.iter().partition(|op| op.is::<Apply>(ir) || op.is::<AnyRefresh>(ir));
        for op in users.into_iter().chain(others) {
            if !Op::is_erased(op, ir) {
                let builder = &mut Builder::new(ir);
                builder.focus(op);
                lower(builder, op, &fields).map_err(|error| op.blame(ir, error))?;
            }
        }
        Ok(())
    }
}

/// The allocated fields that only stencils use, each with its last user.
fn scratch_fields(ir: &Ir, root: Op) -> Vec<(Value, Op)> {
    let order = Order::new(ir, root);
    let fields = root.ops_of_type::<Alloc>(ir).map(|alloc| alloc.field(ir));
    let scratch = fields.filter(|field| field.users(ir).all(|user| user.is::<Apply>(ir) || user.is::<AnyRefresh>(ir)));
    scratch.filter_map(|field| Some((field, order.last_user(ir, field)?))).collect()
}

fn converted(context: &Context, ty: Type) -> Result<Type> {
    if let Some(function) = ty.get::<FunctionType>(context) {
        let all = |types: &[Type]| types.iter().map(|&ty| converted(context, ty)).collect::<Result<Vec<_>>>();
        return Ok(context.function_type(&all(&function.inputs)?, &all(&function.results)?));
    }
    let cell = ty.get::<CellResult>(context).map_or(ty, |result| result.element);
    ty.get::<Field>(context).map_or(Ok(cell), |field| context.try_ty(field.memref()))
}

fn retype(ir: &mut Ir, op: Op, fields: &mut FieldTypes) -> Result {
    for value in defined_values(ir, op).collect::<Vec<_>>() {
        let (old, new) = (value.ty(ir), converted(ir, value.ty(ir))?);
        if new != old {
            fields.0.insert(value, old);
            ir.set_type(value, new);
        }
    }
    if let Some(function) = op.cast::<AnyFunctionLike>(ir) {
        let signature = converted(ir, ir.ty(function.signature(ir).clone()))?.get::<FunctionType>(ir).cloned();
        signature.into_iter().for_each(|signature| function.set_signature(ir, signature));
    }
    Ok(())
}

fn lower(b: &mut Builder, op: Op, fields: &FieldTypes) -> Result {
    let (source, result) = (op.operands(b).first().copied(), op.results(b).next());
    if let Some(apply) = op.cast::<Apply>(b) {
        fields.lower(b, apply)?;
    } else if let Some(alloc) = op.cast::<Alloc>(b) {
        let ty = alloc.field(b).ty(b);
        ensure!(ty.shaped(b).is_some_and(|it| it.is_static()), "needs a field with bounds");
        let memory = memref::Alloc::build(b, &[], ty).memref(b);
        b.replace_op(op, &[memory]);
    } else if let Some(store) = op.cast::<ExternalStore>(b) {
        if store.field(b) != store.target(b) {
            memref::Copy::builder(b, store.field(b), store.target(b)).try_build()?;
        }
        b.erase(op);
    } else if let Some(field) = source.filter(|_| op.is::<AnyRefresh>(b)) {
        // It stays an op on a field until its own dialect lowers it.
        let cast = UnrealizedConversionCast::build(b, &[field], &[fields.0[&field]]).outputs(b).to_vec();
        b.set_operands(op, &cast);
    } else if let (Some(source), Some(result)) = (source, result) {
        let (is_view, is_same) = (op.is::<Cast>(b) || op.is::<ExternalLoad>(b), source.ty(b) == result.ty(b));
        let is_plain_cast = op.is::<UnrealizedConversionCast>(b) && op.operands(b).len() + op.results(b).len() == 2;
        if is_same && (is_view || is_plain_cast) {
            b.replace_op(op, &[source]);
        } else if is_view {
            ensure!(source.ty(b).is::<MemRefType>(b), "can only be lowered if its operand is a memref");
            let view = memref::Cast::builder(b, source, result.ty(b)).try_build()?.dest(b);
            b.replace_op(op, &[view]);
        }
    }
    Ok(())
}

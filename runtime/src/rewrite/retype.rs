//! Converting the ops that only pass values along: functions, calls, branches, and structured control flow.

use super::Rewriter;
use crate::builtin::UnrealizedConversionCast;
use crate::interfaces::{AnyBranchLike, AnyCallLike, AnyFunctionLike, AnyRegionBranch, FunctionLike, exit_operands};
use crate::{FunctionType, Ir, Op, Type, Value};

/// Whether the op means the same whatever the types of the values that go through it.
pub(super) fn passes_values_along(op: Op, ir: &Ir) -> bool {
    let is_structure = |op: Op| op.is::<AnyFunctionLike>(ir) || op.is::<AnyRegionBranch>(ir);
    is_structure(op)
        || op.is::<AnyCallLike>(ir)
        || op.is::<AnyBranchLike>(ir)
        || exit_operands(op, ir).is_some() && op.parent(ir).is_some_and(is_structure)
}

fn defined_values(op: Op, ir: &Ir) -> impl Iterator<Item = Value> {
    let arguments = op.inner_arguments(ir);
    op.results(ir).chain(arguments.copied())
}

impl Rewriter<'_> {
    /// Whether any type of the op's operands, results, block arguments or signature is to be converted.
    pub(super) fn has_unconverted_type(&self, op: Op) -> bool {
        let signature = op.cast::<AnyFunctionLike>(self).map(|function| function.signature(self));
        let declared = signature.into_iter().flat_map(|it| it.inputs.iter().chain(&it.results)).copied();
        let values = op.operands(self).iter().copied().chain(defined_values(op, self));
        values.map(|value| value.ty(self)).chain(declared).any(|ty| self.converted(ty) != ty)
    }

    /// Gives the results and block arguments of `op` their converted types, and its signature too if it is a
    /// function. Their uses get casts back to the old types, until those are converted in turn.
    pub fn retype(&mut self, op: impl crate::OpView) -> Option<()> {
        let op = op.op();
        if let Some(function) = op.cast::<AnyFunctionLike>(self) {
            let all = |types: &[Type]| types.iter().map(|&ty| self.converted(ty)).collect();
            let FunctionType { inputs, results } = function.signature(self);
            let signature = FunctionType { inputs: all(inputs), results: all(results) };
            function.set_signature(self, signature);
        }
        for value in defined_values(op, self).collect::<Vec<_>>() {
            let (old, new) = (value.ty(self), self.converted(value.ty(self)));
            if old != new {
                self.set_type(value, new);
                let back = self.cast(value, old);
                let cast = back.defined_by::<UnrealizedConversionCast>(self).map(|cast| *cast);
                self.replace_uses_if(value, back, |ir, used| Some(used.op(ir)) != cast);
            }
        }
        Some(())
    }
}

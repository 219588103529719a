//! What the patterns of ops with regions have in common.

use regiolect::interfaces::exit_operands;
use regiolect::prelude::*;

/// Replaces `op` with one run of its single-block `region`, and its results with what that passes out.
pub(crate) fn replace_with_region(rewriter: &mut Rewriter, op: Op, region: Region, arguments: &[Value]) -> Option<()> {
    let block = region.single_block(rewriter)?;
    let end = block.last_op(rewriter)?;
    // In a graph region, an op can pass out its own results.
    let is_own = |value: &Value| value.defining_op(rewriter) == Some(op);
    exit_operands(end, rewriter).filter(|passed| !passed.iter().chain(arguments).any(is_own))?;
    rewriter.inline_block(block, InsertPoint::Before(op), arguments);
    let results = exit_operands(end, rewriter)?.to_vec();
    rewriter.erase(end);
    rewriter.replace(op, &results)
}

/// Whether something in `scope` could allocate memory that leaving it frees.
pub(crate) fn allocates_on_stack(ir: &Ir, scope: Op) -> bool {
    scope.walk(ir).any(|op| op.might_have_trait::<AllocatesOnStack>(ir))
}

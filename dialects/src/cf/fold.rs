//! The canonicalization patterns of `cf`.

use regiolect::interfaces::AnyBranchLike;

use super::*;

/// How many blocks that only pass control on are skipped at once. More could be a circle.
const MOST_HOPS: usize = 32;

#[pattern(canonicalize)]
fn assert_true(assert: Assert, rewriter: &mut Rewriter) -> Option<()> {
    assert.arg(rewriter).constant_int(rewriter).filter(|it| !it.is_zero())?;
    rewriter.erase(assert)
}

/// The branch that ends `block`, if nothing else reaches its target.
fn joining_branch(ir: &Ir, block: Block) -> Option<Branch> {
    let branch = block.last_op(ir)?.cast::<Branch>(ir)?;
    let target = branch.dest(ir);
    (target != block && target.predecessor_count(ir) == 1).then_some(())?;
    // That happens in a loop that has just become unreachable.
    branch.dest_operands(ir).iter().all(|value| value.block(ir) != Some(target)).then_some(branch)
}

/// A block that only one branch reaches joins the block of that branch.
#[pattern(canonicalize, benefit = 2)]
fn merge_blocks(branch: Branch, rewriter: &mut Rewriter) -> Option<()> {
    let home = branch.block(rewriter)?;
    joining_branch(rewriter, home)?;
    while let Some(branch) = joining_branch(rewriter, home) {
        let (target, values) = (branch.dest(rewriter), branch.dest_operands(rewriter).to_vec());
        rewriter.erase(branch);
        rewriter.inline_block(target, InsertPoint::End(home), &values);
    }
    Some(())
}

/// The branch that is all of `block`, if nothing else needs the block's arguments.
fn only_branch(ir: &Ir, block: Block) -> Option<Branch> {
    let branch = block.first_op(ir)?.cast::<Branch>(ir)?;
    let is_bare = branch.discardable_attributes(ir).is_empty();
    (is_bare && block.arguments(ir).iter().flat_map(|it| it.users(ir)).all(|user| user == *branch)).then_some(branch)
}

/// Where an edge ends up, and with what, if it goes through blocks that only pass control on.
fn final_edge(ir: &Ir, mut block: Block, values: &[Value]) -> Option<(Block, Vec<Value>)> {
    only_branch(ir, block)?;
    let mut values = values.to_vec();
    for _ in 0..MOST_HOPS {
        let Some(next) = only_branch(ir, block) else { return Some((block, values)) };
        let passed = |&value: &Value| match value.definition(ir) {
            regiolect::Definition::Argument(owner, position) if owner == block => values[position],
            _ => value,
        };
        values = next.dest_operands(ir).iter().map(passed).collect();
        block = next.dest(ir);
    }
    None
}

#[pattern(canonicalize)]
fn skip_empty_blocks(branch: AnyBranchLike, rewriter: &mut Rewriter) -> Option<()> {
    // Another dialect's branch could rely on what its successors are.
    (branch.is::<Branch>(rewriter) || branch.is::<CondBranch>(rewriter) || branch.is::<Switch>(rewriter))
        .then_some(())?;
    let ir: &Ir = rewriter;
    branch.successors(ir).iter().find_map(|&block| only_branch(ir, block))?;
    let passed = branch.forwarded_ranges(ir).into_iter().map(|range| &branch.operands(ir)[range]);
    let mut is_changed = false;
    let shortened = |(&block, values): (&Block, &[Value])| {
        final_edge(ir, block, values).inspect(|_| is_changed = true).unwrap_or_else(|| (block, values.to_vec()))
    };
    let (successors, lists): (Vec<_>, Vec<_>) = branch.successors(ir).iter().zip(passed).map(shortened).unzip();
    is_changed.then_some(())?;
    branch.set_all_forwarded(rewriter, &lists.iter().map(Vec::as_slice).collect::<Vec<_>>());
    rewriter.set_successors(*branch, &successors);
    Some(())
}

fn always_take(branch: impl BranchLike, successor: usize, rewriter: &mut Rewriter) -> Option<()> {
    let (block, values) = (branch.op().successors(rewriter)[successor], branch.forwarded(rewriter, successor).to_vec());
    Branch::build(rewriter, block, &values);
    rewriter.erase(branch)
}

#[pattern(canonicalize, benefit = 2)]
fn decided_condition(branch: CondBranch, rewriter: &mut Rewriter) -> Option<()> {
    let ir: &Ir = rewriter;
    let is_moot =
        branch.true_dest(ir) == branch.false_dest(ir) && branch.true_operands(ir) == branch.false_operands(ir);
    let is_false = is_moot || branch.condition(ir).constant_int(ir)?.is_zero();
    always_take(branch, usize::from(is_false), rewriter)
}

#[pattern(canonicalize, benefit = 2)]
fn decided_switch(switch: Switch, rewriter: &mut Rewriter) -> Option<()> {
    let ir: &Ir = rewriter;
    let is_moot = switch.case_dests(ir).iter().all(|&block| block == switch.default_dest(ir))
        && switch.case_operands(ir).iter().all(|&values| values == switch.default_operands(ir));
    let case = if is_moot {
        None
    } else {
        let flag = switch.flag(ir).constant_scalar(ir)?;
        switch.case_values(ir)?.values(ir).position(|value| value == flag)
    };
    always_take(switch, case.map_or(0, |case| case + 1), rewriter)
}

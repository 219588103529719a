//! The canonicalization patterns of `scf`.

use regiolect::Int;
use regiolect::interfaces::LoopLike;

use super::*;
use crate::arith::Select;
use crate::arith::fold::sole_complement_of;
use crate::regions::{allocates_on_stack, replace_with_region};

#[pattern(canonicalize, benefit = 3)]
fn decided_if(op: If, rewriter: &mut Rewriter) -> Option<()> {
    let is_false = op.condition(rewriter).constant_int(rewriter)?.is_zero();
    let region = if is_false { op.else_region(rewriter) } else { op.then_region(rewriter) };
    if region.is_empty(rewriter) { rewriter.erase(op) } else { replace_with_region(rewriter, *op, region, &[]) }
}

/// A result that neither region computes is a `select`.
#[pattern(canonicalize, benefit = 2)]
fn select_outer_values(op: If, rewriter: &mut Rewriter) -> Option<()> {
    let ir: &Ir = rewriter;
    let (then, otherwise, condition) = (op.then_region(ir), op.else_region(ir), op.condition(ir));
    let choices = op.results(ir).zip(yielded(ir, then)?).zip(yielded(ir, otherwise)?);
    let choices: Vec<_> = choices
        .map(|((result, &yes), &no)| [result, yes, no])
        .filter(|[result, yes, no]| {
            result.is_used(ir) && yes.region(ir) != Some(then) && no.region(ir) != Some(otherwise)
        })
        .collect();
    choices.first()?;
    for [result, yes, no] in choices {
        let chosen = Select::build(rewriter, condition, yes, no).result(rewriter);
        rewriter.replace_all_uses(result, chosen);
    }
    Some(())
}

#[pattern(canonicalize)]
fn drop_unused_results(op: If, rewriter: &mut Rewriter) -> Option<()> {
    op.results(rewriter).find(|result| !result.is_used(rewriter))?;
    let is_kept: Vec<_> = op.results(rewriter).map(|result| result.is_used(rewriter)).collect();
    let (condition, types) = (op.condition(rewriter), rewriter.types_of(kept(op.results(rewriter), &is_kept)));
    let new = If::build(rewriter, condition, &types);
    hand_over(rewriter, *op, *new, &is_kept)
}

#[pattern(canonicalize)]
fn drop_empty_else(op: If, rewriter: &mut Rewriter) -> Option<()> {
    let block = op.else_region(rewriter).entry(rewriter)?;
    block.first_op(rewriter)?.cast::<Yield>(rewriter).filter(|end| end.values(rewriter).is_empty())?;
    rewriter.erase_blocks(&[block]);
    Some(())
}

#[pattern(canonicalize)]
fn if_complement(op: If, rewriter: &mut Rewriter) -> Option<()> {
    let condition = sole_complement_of(rewriter, op.condition(rewriter))?;
    let (then, otherwise) = (op.then_region(rewriter), op.else_region(rewriter));
    let (first, second) = (then.entry(rewriter)?, otherwise.entry(rewriter)?);
    rewriter.move_block(first, otherwise, None);
    rewriter.move_block(second, then, None);
    op.set_condition(rewriter, condition);
    Some(())
}

#[pattern(canonicalize)]
fn decided_switch(op: IndexSwitch, rewriter: &mut Rewriter) -> Option<()> {
    let value = op.arg(rewriter).constant_i64(rewriter)?;
    let case = op.cases(rewriter).iter().position(|&case| case == value);
    let region = case.map_or(op.default_region(rewriter), |case| op.case_regions(rewriter)[case]);
    replace_with_region(rewriter, *op, region, &[])
}

#[pattern(canonicalize)]
fn inline_single_block(op: ExecuteRegion, rewriter: &mut Rewriter) -> Option<()> {
    let body = op.body(rewriter);
    yielded(rewriter, body).filter(|_| !op.no_inline(rewriter))?;
    replace_with_region(rewriter, *op, body, &[])
}

enum Trips {
    None,
    One,
    Several,
}

fn trips(op: For, ir: &Ir) -> Option<Trips> {
    let (lower, upper) = (op.lower_bound(ir), op.upper_bound(ir));
    if lower == upper {
        return Some(Trips::None);
    }
    let read = |value: Value| {
        let (number, width) = (value.constant_int(ir)?, value.ty(ir).integer_storage(ir)?.width);
        Some(if op.is_unsigned(ir) { number.unsigned(width) } else { number })
    };
    let (distance, zero) = (read(upper)? - read(lower)?, Int::from(0));
    if distance <= zero {
        return Some(Trips::None);
    }
    read(op.step(ir)).filter(|step| *step > zero).map(|step| if distance <= step { Trips::One } else { Trips::Several })
}

#[pattern(canonicalize, benefit = 2)]
fn short_loop(op: For, rewriter: &mut Rewriter) -> Option<()> {
    let (trips, body) = (trips(op, rewriter)?, op.body(rewriter));
    match trips {
        Trips::None => {
            let inits = op.init_args(rewriter).to_vec();
            rewriter.replace(op, &inits)
        }
        Trips::One if !allocates_on_stack(rewriter, *op) => {
            let arguments = [&[op.lower_bound(rewriter)], op.init_args(rewriter)].concat();
            replace_with_region(rewriter, *op, body, &arguments)
        }
        _ => {
            // The last iteration decides the results.
            let is_outer =
                |&(result, last): &(Value, Value)| result.is_used(rewriter) && last.region(rewriter) != Some(body);
            let pairs = op.results(rewriter).zip(yielded(rewriter, body)?.iter().copied());
            let pairs: Vec<_> = pairs.filter(is_outer).filter(|(result, last)| result != last).collect();
            pairs.iter().for_each(|&(result, last)| rewriter.replace_all_uses(result, last));
            pairs.first().map(drop)
        }
    }
}

/// Stops carrying values that never change, and those that nothing reads.
#[pattern(canonicalize)]
fn carry_less(op: For, rewriter: &mut Rewriter) -> Option<()> {
    let ir: &Ir = rewriter;
    let (inits, arguments, passed) = (op.init_args(ir), op.iter_args(ir), op.yielded_values(ir)?);
    let is_needed = |(index, result): (usize, Value)| {
        let changes = passed[index] != arguments[index] && passed[index] != inits[index];
        changes && (result.is_used(ir) || arguments[index].is_used(ir)) || inits[index] == result
    };
    op.results(ir).enumerate().find(|&carried| !is_needed(carried))?;
    let is_kept: Vec<_> = op.results(ir).enumerate().map(is_needed).collect();
    let (inits, arguments, results) = (inits.to_vec(), arguments.to_vec(), op.results(ir).to_vec());
    let (lower, upper, step, is_unsigned) = (op.lower_bound(ir), op.upper_bound(ir), op.step(ir), op.is_unsigned(ir));
    let block = op.body(ir).entry(ir)?;
    for index in (0..inits.len()).filter(|&index| !is_kept[index]) {
        rewriter.replace_all_uses(arguments[index], inits[index]);
        rewriter.replace_all_uses(results[index], inits[index]);
    }
    rewriter.retain_arguments(block, |index| index == 0 || is_kept[index - 1]);
    let inits = kept(op.init_args(rewriter).iter().copied(), &is_kept);
    let types = rewriter.types_of(&inits);
    let new = For::build(rewriter, lower, upper, step, &inits, &types);
    new.set_is_unsigned(rewriter, is_unsigned);
    hand_over(rewriter, *op, *new, &is_kept)
}

/// A `while` whose condition is false runs its first region once.
#[pattern(canonicalize)]
fn while_false(op: While, rewriter: &mut Rewriter) -> Option<()> {
    let before = op.before(rewriter);
    let end = before.last_op(rewriter)?.cast::<Condition>(rewriter)?;
    end.condition(rewriter).constant_int(rewriter).filter(Int::is_zero)?;
    let inits = op.inits(rewriter).to_vec();
    replace_with_region(rewriter, *op, before, &inits)
}

#[pattern(canonicalize)]
fn empty_parallel_loop(op: Parallel, rewriter: &mut Rewriter) -> Option<()> {
    let ir: &Ir = rewriter;
    op.lower_bounds(ir).iter().zip(op.upper_bounds(ir)).find(|(lower, upper)| {
        lower == upper
            || lower.constant_i64(ir).zip(upper.constant_i64(ir)).is_some_and(|(lower, upper)| upper <= lower)
    })?;
    let inits = op.inits(ir).to_vec();
    rewriter.replace(op, &inits)
}

fn kept(values: impl Iterator<Item = Value>, is_kept: &[bool]) -> Vec<Value> {
    values.zip(is_kept).filter_map(|(value, is_kept)| is_kept.then_some(value)).collect()
}

/// Gives `new`, which has only the kept results, the regions, attributes and uses of `old`.
fn hand_over(rewriter: &mut Rewriter, old: Op, new: Op, is_kept: &[bool]) -> Option<()> {
    for index in 0..old.regions(rewriter).len() {
        let [source, target] = [old, new].map(|op| op.regions(rewriter)[index]);
        rewriter.move_blocks(source, target, None);
        if let Some(end) = target.last_op(rewriter) {
            let values = kept(end.operands(rewriter).iter().copied(), is_kept);
            rewriter.set_operands(end, &values);
        }
    }
    for attribute in old.discardable_attributes(rewriter).to_vec() {
        let name = attribute.name.as_str(rewriter).to_owned();
        rewriter.set_attribute(new, &name, attribute.value);
    }
    for (before, after) in kept(old.results(rewriter), is_kept).into_iter().zip(new.results(rewriter)) {
        rewriter.replace_all_uses(before, after);
    }
    rewriter.erase(old)
}

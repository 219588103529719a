//! Checks an op's regions and successors against its definition.

use super::fields::{check_count, solve};
use crate::define::{FieldKind, OpDef, RegionRule, RegionSlot, Rule};
use crate::link::OpInfo;
use crate::traits::{NoRegionArguments, SingleBlock};
use crate::{Ir, Op, Region, Result, bail, counted, ensure};

pub(super) fn check(op: Op, ir: &Ir, info: &OpInfo, def: &OpDef) -> Result {
    check_count(op, ir, info, FieldKind::Region, op.regions(ir).len())?;
    check_count(op, ir, info, FieldKind::Successor, op.successors(ir).len())?;
    for &index in &info.layout.group(FieldKind::Region).fields {
        let field = &def.fields[usize::from(index)];
        for &region in op.regions_in(ir, RegionSlot(index)) {
            let checked = check_traits(ir, info, region).and_then(|()| match &field.rule {
                Rule::Region(rule) => check_rule(op, ir, def, rule, region),
                _ => Ok(()),
            });
            checked.map_err(|error| error.prefixed(format_args!("region `{}` ", field.name)))?;
        }
    }
    Ok(())
}

fn check_traits(ir: &Ir, info: &OpInfo, region: Region) -> Result {
    let is_single = region.blocks(ir).nth(1).is_none();
    ensure!(
        is_single || !info.has::<SingleBlock>(),
        "must have at most 1 block, but has {}",
        region.blocks(ir).count()
    );
    let count = region.arguments(ir).len();
    ensure!(count == 0 || !info.has::<NoRegionArguments>(), "must have no arguments, but has {count}");
    Ok(())
}

fn check_rule(op: Op, ir: &Ir, def: &OpDef, rule: &RegionRule, region: Region) -> Result {
    let (count, min, max) = (region.blocks(ir).count(), *rule.blocks.start(), *rule.blocks.end());
    if !rule.blocks.contains(&count) {
        let limit = if min == max {
            ""
        } else if count < min {
            "at least "
        } else {
            "at most "
        };
        bail!("must have {limit}{}, but has {count}", counted(count.clamp(min, max), "block"));
    }
    if let Some(expected) = rule.arguments.filter(|_| count > 0) {
        let arguments = region.arguments(ir);
        let (wanted, found) = (expected.len(), arguments.len());
        ensure!(wanted == found, "must have {}, but has {found}", counted(wanted, "argument"));
        let mut solver = solve(op, ir, op.info(ir), def, |_| true)?;
        for (index, (rule, argument)) in expected.iter().zip(arguments).enumerate() {
            let ty = argument.ty(ir);
            ensure!(
                solver.check(rule, ty),
                "argument #{index} must be {}, but is '{}'",
                solver.describe(rule),
                ty.display(ir)
            );
        }
    }
    let Some(terminator) = rule.terminator.map(|def| def.get()) else { return Ok(()) };
    match region
        .blocks(ir)
        .map(|block| block.last_op(ir))
        .find(|last| !last.is_some_and(|it| it.is_defined_by(ir, terminator)))
    {
        Some(Some(last)) => bail!("must end with '{}', but ends with '{}'", terminator.name(), last.name(ir)),
        Some(None) => bail!("must end with '{}', but has an empty block", terminator.name()),
        None => Ok(()),
    }
}

//! Values that control flow passes along: between blocks, and through regions.

use std::fmt::Display;
use std::ops::Range;

use crate::counted;
use crate::prelude::*;

/// A terminator that passes some of its operands to the arguments of its successors. List the trait [`ValidBranch`] too.
///
/// Successors are named by their position, since a block can be one twice.
#[interface]
pub trait BranchLike {
    /// Which of its operands go to a successor.
    fn forwarded_range(self, ir: &Ir, successor: usize) -> Range<usize>;

    /// Replaces the operands that go to a successor, with any number of values.
    fn set_forwarded(self, ir: &mut Ir, successor: usize, values: &[Value]);

    /// The operands that go to a successor.
    fn forwarded(self, ir: &Ir, successor: usize) -> &[Value] {
        &self.op().operands(ir)[self.forwarded_range(ir, successor)]
    }

    /// The range of each successor. An op that can have very many overrides this, to take linear time.
    fn forwarded_ranges(self, ir: &Ir) -> Vec<Range<usize>> {
        (0..self.op().successors(ir).len()).map(|successor| self.forwarded_range(ir, successor)).collect()
    }

    /// Replaces the operands that go to each successor; to be overridden likewise.
    fn set_all_forwarded(self, ir: &mut Ir, lists: &[&[Value]]) {
        lists.iter().enumerate().for_each(|(successor, values)| self.set_forwarded(ir, successor, values));
    }
}

/// The rule of a [`BranchLike`] op: it passes each successor what the block's arguments call for.
pub struct ValidBranch;

impl OpTrait for ValidBranch {
    fn verify(op: Op, ir: &Verifier) -> Result {
        let Some(branch) = op.cast::<AnyBranchLike>(ir) else { bail!("needs to implement `BranchLike`") };
        check_forwarded(op, ir, (0..op.successors(ir).len()).map(|successor| branch.forwarded(ir, successor)))
    }
}

/// Checks that `lists`, one for each successor of `op`, are what the blocks' arguments call for.
pub fn check_forwarded<'a>(op: Op, ir: &Ir, lists: impl IntoIterator<Item = &'a [Value]>) -> Result {
    op.successors(ir).iter().zip(lists).enumerate().try_for_each(|(index, (block, passed))| {
        check_edge(ir, passed, block.arguments(ir).iter().copied(), format_args!("to successor #{index}"))
    })
}

/// One end of an edge of control flow through a [`RegionBranch`] op.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FlowPoint {
    /// The op itself: control comes from it with its operands, and goes back to it with its results.
    Parent,
    /// One of its regions: control enters at the first block, and leaves from a terminator.
    Region(Region),
}

/// An op that runs its regions, passing values into, between and out of them. List the trait [`ValidRegionBranch`] too.
#[interface]
pub trait RegionBranch {
    /// Where control can go next, whatever the values of the operands. By default, it enters any one region and then
    /// leaves; a region with no block stands for doing nothing.
    fn targets(self, ir: &Ir, from: FlowPoint) -> Vec<FlowPoint> {
        let enter = |&region: &Region| if region.is_empty(ir) { FlowPoint::Parent } else { FlowPoint::Region(region) };
        if from == FlowPoint::Parent {
            self.op().regions(ir).iter().map(enter).collect()
        } else {
            vec![FlowPoint::Parent]
        }
    }

    /// The operands that the op passes to whichever target it starts with. By default, none.
    fn entry_operands(self, ir: &Ir) -> &[Value] {
        _ = ir;
        &[]
    }

    /// The arguments of a region that receive the passed values. By default all; a loop leaves out its counter.
    fn region_inputs(self, ir: &Ir, region: Region) -> &[Value] {
        region.arguments(ir)
    }

    /// The values that receive what is passed to `target`.
    fn receivers(self, ir: &Ir, target: FlowPoint) -> Vec<Value> {
        match target {
            FlowPoint::Parent => self.op().results(ir).to_vec(),
            FlowPoint::Region(region) => self.region_inputs(ir, region).to_vec(),
        }
    }
}

/// A terminator that leaves a region of a [`RegionBranch`] op and passes on only some of its operands. One that passes
/// on all of them just has the trait [`ReturnLike`].
#[interface]
pub trait RegionExit {
    /// Which of its operands it passes on.
    fn exit_range(self, ir: &Ir) -> Range<usize>;
}

/// The operands that `terminator` passes out of its region; `None` unless it is [`ReturnLike`] or a [`RegionExit`].
pub fn exit_operands(terminator: Op, ir: &Ir) -> Option<&[Value]> {
    let operands = terminator.operands(ir);
    if terminator.has_trait::<ReturnLike>(ir) {
        return Some(operands);
    }
    terminator.cast::<AnyRegionExit>(ir).map(|exit| &operands[exit.exit_range(ir)])
}

/// The rule of a [`RegionBranch`] op: along each edge, the values passed have the types of those that receive them.
pub struct ValidRegionBranch;

impl OpTrait for ValidRegionBranch {
    fn verify(op: Op, ir: &Verifier) -> Result {
        let Some(branch) = op.cast::<AnyRegionBranch>(ir) else { bail!("needs to implement `RegionBranch`") };
        check_targets(branch, ir, FlowPoint::Parent, branch.entry_operands(ir), "its operands")?;
        for &region in op.regions(ir) {
            for terminator in region.blocks(ir).filter_map(|block| block.last_op(ir)) {
                let Some(passed) = exit_operands(terminator, ir) else { continue };
                check_targets(branch, ir, FlowPoint::Region(region), passed, format_args!("'{}'", terminator.name(ir)))
                    .map_err(|error| error.note(terminator.location(ir).place(ir), "the values are passed here"))?;
            }
        }
        Ok(())
    }
}

fn check_targets(branch: AnyRegionBranch, ir: &Ir, from: FlowPoint, passed: &[Value], source: impl Display) -> Result {
    branch.targets(ir, from).into_iter().try_for_each(|target| match target {
        FlowPoint::Parent => check_edge(ir, passed, branch.results(ir), format_args!("from {source} to its results")),
        FlowPoint::Region(region) => {
            let number = std::fmt::from_fn(|f| region.index(ir).fmt(f));
            let inputs = branch.region_inputs(ir, region).iter().copied();
            check_edge(ir, passed, inputs, format_args!("from {source} to region #{number}"))
        }
    })
}

fn check_edge(
    ir: &Ir,
    passed: &[Value],
    receivers: impl ExactSizeIterator<Item = Value>,
    edge: impl Display,
) -> Result {
    let count = receivers.len();
    ensure!(passed.len() == count, "must pass {} {edge}, but passes {}", counted(count, "value"), passed.len());
    for (index, (value, receiver)) in passed.iter().zip(receivers).enumerate() {
        let (found, expected) = (value.ty(ir), receiver.ty(ir));
        ensure!(
            found == expected,
            "must pass '{}' as value #{index} {edge}, but passes '{}'",
            expected.display(ir),
            found.display(ir)
        );
    }
    Ok(())
}

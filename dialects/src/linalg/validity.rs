//! The rules of every structured op.

use regiolect::counted;
use regiolect::interfaces::ValidDestinations;
use regiolect::prelude::*;

use super::structured::{has_operand, plain_dim, shape_and_element, shape_of};
use super::{AnyStructured, LoopNest, Structured};

/// The maps of a [`Structured`] op fit its operands, and no subscript is known to be out of range.
pub struct ValidLoops;

impl OpTrait for ValidLoops {
    const CHECKS_ONLY_TYPES: bool = true;

    fn verify(op: Op, ir: &Verifier) -> Result {
        let Some(structured) = op.cast::<AnyStructured>(ir) else { bail!("needs to implement `Structured`") };
        let (nest, operands) = (structured.loop_nest(ir)?, op.operands(ir));
        let (tensors, memrefs) = (has_operand::<TensorType>(op, ir), has_operand::<MemRefType>(op, ir));
        ensure!(tensors != memrefs || operands.is_empty(), "must work either on tensors or on memrefs");
        let (maps, loops) = (nest.maps.len(), nest.iterators.len());
        ensure!(
            maps == operands.len(),
            "has {}, but {}",
            counted(operands.len(), "operand"),
            counted(maps, "indexing map")
        );
        for (index, (map, &operand)) in nest.maps.iter().zip(operands).enumerate() {
            let (rank, subscripts, ty) = (shape_of(ir, operand).len(), map.results.len(), operand.ty(ir));
            ensure!(ty.shaped(ir).is_none_or(|it| it.rank().is_some()), "operand #{index} must have a known rank");
            ensure!(map.symbols == 0, "indexing map #{index} cannot have symbols");
            ensure!(
                map.dims as usize == loops,
                "has {}, but indexing map #{index} takes {}",
                counted(loops, "loop"),
                map.dims
            );
            ensure!(rank == subscripts, "operand #{index} has rank {rank}, but its indexing map gives {subscripts}");
        }
        check_ranges(ir, operands, &nest)
    }
}

/// Looks at the first and the last iteration, if the lengths of all loops are known.
fn check_ranges(ir: &Ir, operands: &[Value], nest: &LoopNest) -> Result {
    let length = |(operand, dimension): (usize, usize)| shape_of(ir, operands[operand])[dimension];
    let mut last: Vec<i64> = nest.extents()?.into_iter().map(length).collect();
    if last.contains(&DYNAMIC) {
        return Ok(());
    }
    last.iter_mut().for_each(|length| *length -= 1);
    for (index, (map, &operand)) in nest.maps.iter().zip(operands).enumerate() {
        let sizes = map.results.iter().zip(shape_of(ir, operand)).enumerate();
        for (dimension, (subscript, &size)) in sizes.filter(|(_, (_, size))| ![DYNAMIC, 0].contains(size)) {
            if let Some(length) = plain_dim(subscript).map(|dim| last[dim] + 1) {
                ensure!(
                    size == length,
                    "dimension {dimension} of operand #{index} must have size {length}, but has {size}"
                );
                continue;
            }
            for point in [&vec![0; last.len()], &last] {
                let Some(reached) = subscript.evaluate(point, &[]) else {
                    bail!(
                        "cannot compute subscript {dimension} of operand #{index}, which overflows or divides by zero"
                    )
                };
                ensure!(
                    (0..size).contains(&reached),
                    "dimension {dimension} of operand #{index} has size {size}, but its subscript reaches {reached}"
                );
            }
        }
    }
    Ok(())
}

/// The rules of a [`Structured`] op: those of [`ValidLoops`], and a body that takes an element of each operand.
pub struct ValidStructure;

impl OpTrait for ValidStructure {
    const IMPLIES: &'static [TraitDef] = &[
        TraitDef::of::<ValidLoops>("ValidLoops"),
        TraitDef::of::<ValidDestinations>("ValidDestinations"),
        TraitDef::of::<RecursiveMemoryEffects>("RecursiveMemoryEffects"),
        TraitDef::of::<RecursivelySpeculatable>("RecursivelySpeculatable"),
    ];

    fn verify(op: Op, ir: &Verifier) -> Result {
        let [region] = op.regions(ir) else { bail!("needs one region") };
        ensure!(region.single_block(ir).is_some(), "needs a body of one block");
        let (arguments, operands) = (region.arguments(ir), op.operands(ir));
        let (expected, found) = (operands.len(), arguments.len());
        ensure!(
            expected == found,
            "has {}, but its body has {}",
            counted(expected, "operand"),
            counted(found, "argument")
        );
        for (index, (argument, &operand)) in arguments.iter().zip(operands).enumerate() {
            let (expected, found) = (shape_and_element(ir, operand).1, argument.ty(ir));
            let (must, is) = (expected.display(ir), found.display(ir));
            ensure!(
                expected == found,
                "argument #{index} of its body must be '{must}' like its operand, but is '{is}'"
            );
        }
        Ok(())
    }
}

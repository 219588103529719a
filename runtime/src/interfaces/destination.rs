//! Ops that write into their operands.

use std::ops::Range;

use crate::counted;
use crate::prelude::*;

/// An op that writes into some of its operands, the inits. It changes a memref in place, and for a tensor it gives a
/// changed copy as a result. List the trait [`ValidDestinations`] too.
#[interface]
pub trait DestinationStyle {
    /// Where the inits are among its operands. That follows from its attribute fields and its number of operands.
    fn init_positions(self, ir: &Ir) -> Range<usize>;

    /// The operands that it writes into.
    fn init_operands(self, ir: &Ir) -> &[Value] {
        &self.op().operands(ir)[self.init_positions(ir)]
    }

    /// Its other operands.
    fn input_operands(self, ir: &Ir) -> Vec<Value> {
        let (operands, inits) = (self.op().operands(ir), self.init_positions(ir));
        [&operands[..inits.start], &operands[inits.end..]].concat()
    }

    /// The init that `result` is a changed copy of.
    fn tied_init(self, ir: &Ir, result: Value) -> Option<Value> {
        let position = self.op().results(ir).position(|other| other == result)?;
        self.init_operands(ir).iter().copied().filter(|init| init.ty(ir).is::<TensorType>(ir)).nth(position)
    }

    /// Whether it has a tensor among its operands, and no memref.
    fn works_on_tensors(self, ir: &Ir) -> bool {
        has_operand::<TensorType>(self.op(), ir) && !has_operand::<MemRefType>(self.op(), ir)
    }

    /// Whether it has a memref among its operands, and no tensor.
    fn works_on_memrefs(self, ir: &Ir) -> bool {
        has_operand::<MemRefType>(self.op(), ir) && !has_operand::<TensorType>(self.op(), ir)
    }
}

fn has_operand<T: crate::TypeValue>(op: Op, ir: &Ir) -> bool {
    op.operands(ir).iter().any(|operand| operand.ty(ir).is::<T>(ir))
}

/// The rules of a [`DestinationStyle`] op: each init is a tensor or memref, and each tensor has a result of its type.
pub struct ValidDestinations;

impl OpTrait for ValidDestinations {
    const CHECKS_ONLY_TYPES: bool = true;

    fn verify(op: Op, ir: &Verifier) -> Result {
        let Some(styled) = op.cast::<AnyDestinationStyle>(ir) else { bail!("needs to implement `DestinationStyle`") };
        let inits = styled.init_operands(ir).iter().map(|init| init.ty(ir));
        let is_tensor = |ty: &Type| ty.is::<TensorType>(ir);
        if let Some(other) = inits.clone().find(|ty| !is_tensor(ty) && !ty.is::<MemRefType>(ir)) {
            bail!("can write only into tensors and memrefs, not into '{}'", other.display(ir));
        }
        let (tensors, results) = (inits.filter(is_tensor), op.results(ir).map(|result| result.ty(ir)));
        let (expected, found) = (tensors.clone().count(), results.clone().filter(is_tensor).count());
        ensure!(expected == found, "writes into {}, but returns {found}", counted(expected, "tensor"));
        for (index, (init, result)) in tensors.zip(results).enumerate() {
            let (must, is) = (init.display(ir), result.display(ir));
            ensure!(init == result, "result #{index} must be '{must}' like its destination, but is '{is}'");
        }
        Ok(())
    }
}

//! Updates of one element that no other thread can interrupt.

use regiolect::prelude::*;

use super::MemRef;
use crate::arith::AtomicRmwKind;
use crate::shaped::*;

type Numbers = Ranked<MemRefOf<AnyOf<(AnySignlessInteger, AnyFloat)>>>;

/// Combines an element with a value in one step, and gives what the element was before.
#[op(dialect = MemRef, verify, format(
    $kind $value "," $memref "[" $indices "]" attr-dict ":" "(" type($value) "," type($memref) ")" "->" type($result)
))]
pub struct AtomicRmw<M: Numbers> {
    kind: Attr<AtomicRmwKind>,
    value: Operand<ElementOf<M>>,
    #[field(effects(Read, Write))]
    memref: Operand<M>,
    indices: Vec<Operand<Index>>,
    result: OpResult<ElementOf<M>>,
}

impl Verify for AtomicRmw {
    fn verify(self, ir: &Verifier) -> Result {
        use AtomicRmwKind::{Addf, Assign, Maximumf, Maxnumf, Minimumf, Minnumf, Mulf};
        check_indices(ir, self.memref(ir), self.indices(ir))?;
        let (kind, ty) = (self.kind(ir), self.value(ir).ty(ir));
        let is_for_floats = matches!(kind, Addf | Maximumf | Maxnumf | Minimumf | Minnumf | Mulf);
        let numbers = if is_for_floats { "floats" } else { "integers" };
        let fits = kind == Assign || is_for_floats != ty.is::<IntegerType>(ir);
        ensure!(fits, "has a kind that is for {numbers}, but updates '{}'", ty.display(ir));
        Ok(())
    }
}

/// Replaces an element in one step with what the body computes from it. The body can run more than once.
#[op(dialect = MemRef, verify, format($memref "[" $indices "]" ":" type($memref) $atomic_body attr-dict))]
pub struct GenericAtomicRmw<M: Numbers> {
    #[field(effects(Read, Write))]
    memref: Operand<M>,
    indices: Vec<Operand<Index>>,
    result: OpResult<ElementOf<M>>,
    #[field(blocks = 1, arguments(ElementOf<M>), terminator = AtomicYield)]
    atomic_body: Region,
}

impl GenericAtomicRmw {
    /// Builds the op. `body` gets the element's current value, and gives its new one.
    #[track_caller]
    pub fn of(
        builder: &mut Builder,
        memref: Value,
        indices: &[Value],
        body: impl FnOnce(&mut Builder, Value) -> Value,
    ) -> Self {
        let update = Self::build(builder, memref, indices);
        builder.fill(update.atomic_body(builder), &[update.result(builder).ty(builder)], |builder, current| {
            let new = body(builder, current[0]);
            AtomicYield::build(builder, new);
        });
        update
    }
}

impl Verify for GenericAtomicRmw {
    fn verify(self, ir: &Verifier) -> Result {
        // An unknown op could be free of effects, and an op with recursive effects is as free as its contents.
        let is_judged = |op: &Op| op.def(ir).is_some() && !op.has_trait::<RecursiveMemoryEffects>(ir);
        let mut inside = self.atomic_body(ir).ops(ir).flat_map(|op| op.walk(ir)).filter(is_judged);
        match inside.find(|op| !op.is_memory_effect_free(ir)) {
            Some(op) => Err(op.error(ir, "has effects on memory, so it cannot be in a 'memref.generic_atomic_rmw'")),
            None => Ok(()),
        }
    }
}

/// Ends a `memref.generic_atomic_rmw` with the element's new value.
#[op(
    dialect = MemRef,
    traits(Pure, ReturnLike, HasParent<GenericAtomicRmw>),
    verify,
    format($result attr-dict ":" type($result))
)]
pub struct AtomicYield {
    result: Operand,
}

impl Verify for AtomicYield {
    fn verify(self, ir: &Verifier) -> Result {
        let Some(update) = self.parent_of_type::<GenericAtomicRmw>(ir) else { return Ok(()) };
        check_type(ir, "the new value", self.result(ir).ty(ir), update.result(ir).ty(ir))
    }
}

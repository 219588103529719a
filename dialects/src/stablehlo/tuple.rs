//! Tuples.

use regiolect::TupleType;

use super::common::*;

/// Makes one value of several.
#[op(dialect = StableHlo, traits(Pure), infer, format($val attr-dict ":" custom<TupleTypes>(type($val), type($result))))]
pub struct Tuple {
    val: Vec<Operand<AnyValue>>,
    result: OpResult<AnyTuple>,
}

impl InferResults for Tuple {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        Ok(vec![ir.try_ty(TupleType(ir.types_of(self.val(ir))))?])
    }
}

/// Takes one value out of a tuple.
#[op(dialect = StableHlo, traits(Pure), infer, format(
    $operand "[" $index "]" attr-dict ":" functional-type(operands, results)
))]
pub struct GetTupleElement {
    operand: Operand<AllOf<(AnyTuple, AnyValue)>>,
    index: Attr<Bounded<i32, 0>>,
    result: OpResult<AnyValue>,
}

impl InferResults for GetTupleElement {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        let (types, index) = (self.operand(ir).ty(ir).get::<TupleType>(ir).map_or(&[][..], |it| &it.0), self.index(ir));
        let Some(&ty) = types.get(index as usize) else {
            bail!("`index` is {index}, but the tuple has {}", counted(types.len(), "element"))
        };
        Ok(vec![ty])
    }
}

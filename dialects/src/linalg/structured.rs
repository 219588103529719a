//! What all loop nests share: their interface, their fields and their effects.

use std::borrow::Cow;

use regiolect::interfaces::{AnyDestinationStyle, DestinationStyle};
use regiolect::prelude::*;
use regiolect::{AffineKind, TypeData, counted};

use super::IteratorType;

/// The loops of a [`Structured`] op.
#[derive(Clone, Debug)]
pub struct LoopNest<'a> {
    /// For each operand, from the counters of the loops to its subscripts.
    pub maps: Vec<Cow<'a, AffineMap>>,
    /// For each loop from the outermost in, whether it reduces.
    pub iterators: Vec<IteratorType>,
}

/// An op that runs its one region on an element of each operand, at each point of some loops, and writes what that
/// yields into its last operands. It is a `DestinationStyle` op too, and lists the trait [`ValidStructure`](super::ValidStructure).
#[interface]
pub trait Structured {
    /// Its loops, or what keeps it from having any. They follow from its attribute fields and its operands' ranks.
    fn loop_nest(self, ir: &Ir) -> Result<LoopNest<'_>>;
}

impl<'a> LoopNest<'a> {
    /// `rank` loops that do not reduce.
    pub fn parallel(rank: usize, maps: impl IntoIterator<Item = AffineMap>) -> Self {
        Self { maps: maps.into_iter().map(Cow::Owned).collect(), iterators: vec![IteratorType::Parallel; rank] }
    }

    /// Loops with maps that an attribute holds.
    pub fn of(maps: Vec<&'a AffineMap>, iterators: Vec<IteratorType>) -> Self {
        Self { maps: maps.into_iter().map(Cow::Borrowed).collect(), iterators }
    }

    /// The same, borrowing nothing, so that the IR can change.
    pub fn into_owned(self) -> LoopNest<'static> {
        LoopNest {
            maps: self.maps.into_iter().map(|map| Cow::Owned(map.into_owned())).collect(),
            iterators: self.iterators,
        }
    }

    /// For each loop, the first operand and dimension of it that its counter alone runs over.
    pub fn extents(&self) -> Result<Vec<(usize, usize)>> {
        let mut extents = vec![(usize::MAX, 0); self.iterators.len()];
        for (operand, map) in self.maps.iter().enumerate().rev() {
            for (dimension, subscript) in map.results.iter().enumerate().rev() {
                if let Some(extent) = plain_dim(subscript).and_then(|dim| extents.get_mut(dim)) {
                    *extent = (operand, dimension);
                }
            }
        }
        match extents.iter().position(|(operand, _)| *operand == usize::MAX) {
            Some(dim) => bail!("has no length for the loop d{dim}, which must be a whole subscript of some operand"),
            None => Ok(extents),
        }
    }
}

pub(super) fn plain_dim(subscript: &AffineExpr) -> Option<usize> {
    if let AffineKind::Dim(position) = subscript.kind() { Some(position as usize) } else { None }
}

/// The map from `loops` counters to those at these positions.
pub(super) fn projection(loops: usize, dims: impl IntoIterator<Item = usize>) -> AffineMap {
    let results = dims.into_iter().map(|dim| AffineExpr::dim(dim as u32)).collect();
    AffineMap { dims: loops as u32, symbols: 0, results }
}

/// The sizes that subscripts run over, and the type that the body sees. A vector is one element.
pub(super) fn shape_and_element(ir: &Ir, operand: Value) -> (&[i64], Type) {
    let ty = operand.ty(ir);
    match ty.data(ir) {
        TypeData::Tensor(TensorType { shape, element, .. }) | TypeData::MemRef(MemRefType { shape, element, .. }) => {
            (shape.as_deref().unwrap_or_default(), *element)
        }
        _ => (&[], ty),
    }
}

pub(super) fn shape_of(ir: &Ir, operand: Value) -> &[i64] {
    shape_and_element(ir, operand).0
}

pub(super) fn inits_of(op: Op, ir: &Ir) -> &[Value] {
    op.cast::<AnyDestinationStyle>(ir).map_or(&[], |styled| styled.init_operands(ir))
}

pub(super) fn check_counts(op: Op, ir: &Ir, inputs: usize, outputs: usize) -> Result {
    let (written, all) = (op.operand_range(ir, OperandSlot(1)).len(), op.operands(ir).len());
    ensure!(
        (all - written, written) == (inputs, outputs),
        "needs {} and {}, but has {} and {written}",
        counted(inputs, "input"),
        counted(outputs, "output"),
        all - written
    );
    Ok(())
}

pub(super) fn has_operand<T: regiolect::TypeValue>(op: Op, ir: &Ir) -> bool {
    op.operands(ir).iter().any(|operand| operand.ty(ir).is::<T>(ir))
}

/// It reads each memref whose element its body uses, and writes its inits.
pub(super) fn memory_effects(op: Op, ir: &Ir) -> Vec<Effect> {
    let (operands, mut effects) = (op.operands(ir), Vec::new());
    if !has_operand::<MemRefType>(op, ir) {
        return effects;
    }
    let first_init = operands.len() - inits_of(op, ir).len();
    for (index, (&operand, element)) in operands.iter().zip(op.regions(ir)[0].arguments(ir)).enumerate() {
        let kinds = [(element.is_used(ir), EffectKind::Read), (index >= first_init, EffectKind::Write)];
        let kinds = kinds.into_iter().filter(|(does, _)| *does && operand.ty(ir).is::<MemRefType>(ir));
        effects.extend(kinds.map(|(_, kind)| Effect { kind, value: Some(operand) }));
    }
    effects
}

pub(super) fn is_on_tensors(op: Op, ir: &Ir) -> bool {
    has_operand::<TensorType>(op, ir)
}

/// The types of the inits that are tensors.
pub(super) fn result_types(ir: &Ir, inits: &[Value]) -> Vec<Type> {
    inits.iter().map(|init| init.ty(ir)).filter(|ty| ty.is::<TensorType>(ir)).collect()
}

pub(super) fn results_like_inits(op: Op, ir: &Ir) -> Result<Vec<Type>> {
    Ok(result_types(ir, inits_of(op, ir)))
}

/// Names the arguments of the body `%in`, and those of the inits `init_name`.
pub(super) fn name_arguments(op: Op, ir: &Ir, hints: &mut NameHints, init_name: &str) {
    let inputs = op.operands(ir).len() - inits_of(op, ir).len();
    for (index, &argument) in op.regions(ir)[0].arguments(ir).iter().enumerate() {
        hints.set_str(argument, if index < inputs { "in" } else { init_name });
    }
}

#[op_shape(
    dialect = Linalg,
    traits(ValidStructure),
    implements(Structured, DestinationStyle),
    effects = super::structured::memory_effects,
    speculation = super::structured::is_on_tensors
)]
pub(super) struct Loops;

#[op_shape(like = Loops)]
pub(super) struct LoopsOverLists {
    inputs: Vec<Operand>,
    outputs: Vec<Operand<AnyShaped>>,
    result_tensors: Vec<OpResult<Ranked<AnyTensor>>>,
    #[field(blocks = 1, terminator = super::Yield)]
    region: Region,
}

//! Folding ops that work on each element alone: say what happens to one number, and get vectors and tensors too.

use super::Folded;
use crate::{
    AttrData, Attribute, Context, DenseElements, Float, Int, Ir, MemRefType, Op, Scalar, ScalarKind, Type, Value,
};

/// A context keeps every constant for good, so each fold of a large one would cost its size again.
const MOST_ELEMENTS: usize = 4096;

/// Multiplying and dividing wider integers can take minutes.
const MOST_BITS: u32 = 4096;

fn fitted(kind: ScalarKind, value: Scalar) -> Option<Scalar> {
    match (kind, value) {
        (ScalarKind::Int(ty), Scalar::Int(value)) => Some(value.wrap(ty).into()),
        (ScalarKind::Float(kind), Scalar::Float(value)) if value.kind() == kind => Some(value.into()),
        (ScalarKind::Float(kind), Scalar::Float(value)) => value.convert(kind).map(Scalar::Float),
        _ => None,
    }
}

impl Context {
    /// The constant of type `ty` that is `value`, or has it in every element. An integer wraps and a float rounds to
    /// fit. There is none for a dynamic shape, a memref, or another kind of number.
    pub fn splat(&self, ty: Type, value: impl Into<Scalar>) -> Option<Attribute> {
        let element = ty.element(self);
        let value = fitted(ScalarKind::of(self, element)?, value.into())?;
        if element == ty { Some(self.intern_attribute(value.into_data(ty))) } else { self.elements(ty, vec![value]) }
    }

    fn elements(&self, ty: Type, values: Vec<Scalar>) -> Option<Attribute> {
        let dense = DenseElements::new(self, ty, values).ok().filter(|_| !ty.is::<MemRefType>(self))?;
        self.try_attr(dense).ok()
    }
}

impl Folded {
    /// The constant of type `ty` whose every element is what `compute` makes of those of `operands`, fitted as by
    /// [`Context::splat`].
    ///
    /// There is none unless all operands are constants and `compute` accepts all their elements. Splats are computed
    /// once, whatever their size; other constants only up to 4096 elements. No integer may have over 4096 bits.
    #[inline]
    pub fn elementwise<const N: usize>(
        ir: &Ir,
        operands: [Value; N],
        ty: Type,
        compute: impl Fn([Scalar; N]) -> Option<Scalar>,
    ) -> Option<Self> {
        let mut constants = [Attribute::UNIT; N];
        for (constant, operand) in constants.iter_mut().zip(operands) {
            *constant = operand.constant(ir)?;
        }
        let mut kinds =
            operands.iter().map(|it| it.ty(ir)).chain([ty]).filter_map(|it| ScalarKind::of(ir, it.element(ir)));
        kinds.all(|kind| kind.width() <= MOST_BITS).then_some(())?;
        each_element(ir, constants, ty, &compute).map(Self::Constant)
    }
}

fn each_element<const N: usize>(
    context: &Context,
    constants: [Attribute; N],
    ty: Type,
    compute: &dyn Fn([Scalar; N]) -> Option<Scalar>,
) -> Option<Attribute> {
    if let Some(splats) = all(constants.map(|constant| constant.as_splat(context))) {
        return context.splat(ty, compute(splats)?);
    }
    let count = ty.constant_element_count(context).ok().filter(|&count| count <= MOST_ELEMENTS)?;
    let kind = ScalarKind::of(context, ty.element(context))?;
    let element = |constant: Attribute, index| match constant.data(context) {
        AttrData::Dense(dense) => dense.get(index),
        _ => constant.as_scalar(context),
    };
    let values = (0..count).map(|index| fitted(kind, compute(all(constants.map(|it| element(it, index)))?)?));
    context.elements(ty, values.collect::<Option<_>>()?)
}

fn all<T, const N: usize>(items: [Option<T>; N]) -> Option<[T; N]> {
    items.iter().all(Option::is_some).then(|| items.map(|item| item.expect("each was just checked")))
}

impl Op {
    /// [`Folded::elementwise`] from the op's `N` operands to its first result.
    #[inline]
    pub fn fold_scalars<const N: usize>(
        self,
        ir: &Ir,
        compute: impl Fn([Scalar; N]) -> Option<Scalar>,
    ) -> Option<Folded> {
        let operands: [Value; N] = self.operands(ir).try_into().ok()?;
        operands.first()?.constant(ir)?;
        Folded::elementwise(ir, operands, self.results(ir).next()?.ty(ir), compute)
    }

    /// [`fold_scalars`](Self::fold_scalars) for integers. `compute` also gets the width of the first operand; it sees
    /// signless integers as signed, and what it returns wraps: `op.fold_ints(ir, |[a, b], _| Some(a + b))`.
    #[inline]
    pub fn fold_ints<const N: usize, R: Into<Scalar>>(
        self,
        ir: &Ir,
        compute: impl Fn([Int; N], u32) -> Option<R>,
    ) -> Option<Folded> {
        self.fold_scalars(ir, |scalars: [Scalar; N]| {
            let width = self.operands(ir)[0].ty(ir).element(ir).integer_storage(ir)?.width;
            compute(all(scalars.map(Scalar::into_int))?, width).map(Into::into)
        })
    }

    /// [`fold_scalars`](Self::fold_scalars) for floats: `op.fold_floats(ir, |[a, b]| a.checked_add(b))`.
    #[inline]
    pub fn fold_floats<const N: usize, R: Into<Scalar>>(
        self,
        ir: &Ir,
        compute: impl Fn([Float; N]) -> Option<R>,
    ) -> Option<Folded> {
        self.fold_scalars(ir, |scalars: [Scalar; N]| compute(all(scalars.map(Scalar::into_float))?).map(Into::into))
    }
}

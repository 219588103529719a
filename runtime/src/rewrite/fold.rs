//! Folding: finding that an op's results are values that exist, or constants.

use smallvec::SmallVec;

use crate::traits::{Commutative, ConstantLike, Idempotent, Involution};
use crate::{Attribute, Builder, Float, InsertPoint, Int, Ir, Op, Scalar, Value};

/// What an op's result turns out to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Folded {
    /// A value that exists already.
    Value(Value),
    /// A constant, which the `constants` function of the op's dialect makes a value of.
    Constant(Attribute),
    /// For an op with several results, what each is.
    Each(Vec<Folded>),
}

impl From<Value> for Folded {
    fn from(value: Value) -> Self {
        Self::Value(value)
    }
}

impl From<Attribute> for Folded {
    fn from(constant: Attribute) -> Self {
        Self::Constant(constant)
    }
}

impl Value {
    /// The number that it always is; for a vector or tensor, that all its elements are.
    #[inline]
    pub fn constant_scalar(self, ir: &Ir) -> Option<Scalar> {
        self.constant(ir)?.as_splat(ir)
    }

    /// The integer that it always is; for a vector or tensor, that all its elements are. `true` is -1.
    #[inline]
    pub fn constant_int(self, ir: &Ir) -> Option<Int> {
        self.constant_scalar(ir)?.into_int()
    }

    /// As [`constant_int`](Self::constant_int), if that fits.
    #[inline]
    pub fn constant_i64(self, ir: &Ir) -> Option<i64> {
        self.constant_int(ir)?.to_i64()
    }

    /// The float that it always is; for a vector or tensor, that all its elements are.
    #[inline]
    pub fn constant_float(self, ir: &Ir) -> Option<Float> {
        self.constant_scalar(ir)?.into_float()
    }
}

impl Op {
    /// What its `fold` hook, or else its traits, say that its results are.
    #[inline]
    pub fn try_fold(self, ir: &Ir) -> Option<Folded> {
        let info = self.info(ir);
        if let Some(folded) = info.def?.hooks.fold.and_then(|fold| fold(self, ir)) {
            return Some(folded);
        }
        let inner = |operand: Value| operand.defining_op(ir).filter(|inner| inner.kind(ir) == info.kind);
        match *self.operands(ir) {
            [only] if info.has::<Involution>() => Some(inner(only)?.operands(ir)[0].into()),
            [only] if info.has::<Idempotent>() => inner(only).map(|_| only.into()),
            [left, right] if info.has::<Idempotent>() && left == right => Some(left.into()),
            _ => None,
        }
    }
}

impl Ir {
    /// Puts the constant operands of a commutative op last, so that folds and patterns need look only there.
    #[inline]
    pub(super) fn sort_commutative(&mut self, op: Op) {
        let is_constant = |value: &Value| value.defining_op(self).is_some_and(|it| it.has_trait::<ConstantLike>(self));
        if op.has_trait::<Commutative>(self) && !op.operands(self).is_sorted_by_key(is_constant) {
            let mut operands = op.operands(self).to_vec();
            crate::sort::sort_by_key(&mut operands, is_constant);
            self.set_operands(op, &operands);
        }
    }

    /// Replaces `op` with what it folds to, if anything.
    #[inline]
    pub(super) fn fold_away(&mut self, op: Op) -> bool {
        self.sort_commutative(op);
        let values = op.try_fold(self).and_then(|folded| self.values_for(op, &folded));
        values.map(|values| self.replace_op(op, &values)).is_some()
    }

    fn values_for(&mut self, op: Op, folded: &Folded) -> Option<SmallVec<Value, 4>> {
        let parts = if let Folded::Each(parts) = folded { parts } else { std::slice::from_ref(folded) };
        let (results, materialize) = (op.results(self), op.def(self)?.dialect.constants);
        let location = op.location(self);
        let mut builder = Builder::at(self, InsertPoint::Before(op));
        builder.location = Some(location);
        let (mut values, mut built) = (SmallVec::new(), SmallVec::<Value, 4>::new());
        for (part, result) in parts.iter().zip(results.clone()) {
            let ty = result.ty(&builder);
            let value = match *part {
                Folded::Value(value) => Some(value),
                Folded::Constant(constant) => {
                    materialize.and_then(|it| it(&mut builder, constant, ty)).inspect(|&it| built.push(it))
                }
                Folded::Each(_) => None,
            };
            // In a graph region, an op can be its own operand.
            values.extend(value.filter(|&value| value.ty(&builder) == ty && value != result));
        }
        if values.len() == results.len() && parts.len() == results.len() {
            return Some(values);
        }
        for value in built {
            value.defining_op(self).into_iter().for_each(|constant| self.erase(constant));
        }
        None
    }
}

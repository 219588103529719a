//! What a pattern changes the IR through.

use super::TypeConverter;
use crate::builtin::UnrealizedConversionCast;
use crate::{Builder, InsertPoint, Op, OpBuilder, OpView, Type, Value};

/// The [`Builder`] that a pattern gets. It stands just before the op being rewritten, and gives new ops its location.
///
/// Every way of changing the IR can be used through it; the driver notices.
// Not a type of its own: `Add::build(rewriter, op.lhs(rewriter), ..)` borrows twice, which a `DerefMut` forbids.
pub type Rewriter<'ir> = Builder<'ir>;

/// What a builder knows during a conversion.
pub(crate) struct Converting<'a> {
    pub types: &'a TypeConverter,
    /// Each converted operand of the op being rewritten, with the value that it stands for.
    pub originals: Vec<(Value, Value)>,
}

impl Rewriter<'_> {
    /// Makes new ops go just before `op`, with its location.
    #[inline]
    pub fn focus(&mut self, op: impl OpView) {
        self.location = Some(op.op().location(self));
        self.point = InsertPoint::Before(op.op());
    }

    /// Replaces the results of `op` with `values`, and erases it. In a conversion, a value of another type is cast
    /// back for the uses that are not converted yet.
    ///
    /// It returns `Some(())`, so that a pattern can end with it.
    #[track_caller]
    pub fn replace(&mut self, op: impl OpView, values: &[Value]) -> Option<()> {
        let (op, mut values) = (op.op(), smallvec::SmallVec::<Value, 4>::from(values));
        for (value, result) in
            values.iter_mut().zip(op.results(self)).filter(|_| self.converting.is_some()).collect::<Vec<_>>()
        {
            if result.is_used(self) {
                *value = self.cast(*value, result.ty(self));
            }
        }
        self.step_aside(op);
        self.replace_op(op, &values);
        Some(())
    }

    /// Replaces the results of `op` with those of `new`, and erases it; see [`replace`](Self::replace).
    #[track_caller]
    pub fn replace_with(&mut self, op: impl OpView, new: impl OpView) -> Option<()> {
        self.replace(op, &new.op().results(self).to_vec())
    }

    /// Erases `op`, whose results must have no uses. It returns `Some(())`, so that a pattern can end with it.
    #[track_caller]
    pub fn erase(&mut self, op: impl OpView) -> Option<()> {
        self.step_aside(op.op());
        crate::Ir::erase(self, op.op());
        Some(())
    }

    /// Keeps the insertion point valid when `op` goes.
    fn step_aside(&mut self, op: Op) {
        if self.point == InsertPoint::Before(op) {
            self.point = InsertPoint::after(self, op);
        }
    }

    /// What the running conversion makes of `ty`. Outside a conversion, and for a type that it leaves alone, `ty`.
    pub fn converted(&self, ty: Type) -> Type {
        self.converting.as_ref().map_or(ty, |converting| converting.types.convert(self, ty))
    }

    /// The type that an operand of the op being converted had before. Its accessors give the converted values.
    pub fn original_type(&self, operand: Value) -> Type {
        self.converting
            .iter()
            .flat_map(|converting| &converting.originals)
            .find(|(converted, _)| *converted == operand)
            .map_or(operand, |&(_, original)| original)
            .ty(self)
    }

    /// `value` as a `ty`: itself, the value that it was cast from, or a new cast just after its definition.
    pub(super) fn cast(&mut self, value: Value, ty: Type) -> Value {
        let sources =
            std::iter::successors(Some(value), |value| match *value.defined_by::<UnrealizedConversionCast>(self)? {
                cast if cast.results(self).len() == 1 => {
                    <[Value; 1]>::try_from(cast.operands(self)).ok().map(|[source]| source)
                }
                _ => None,
            });
        if let Some(source) = sources.take(4).find(|source| source.ty(self) == ty) {
            return source;
        }
        let point = match value.definition(self) {
            crate::Definition::Result(op, _) => InsertPoint::after(self, op),
            crate::Definition::Argument(block, _) => InsertPoint::start(self, block),
        };
        let location = value.location(self);
        let cast = UnrealizedConversionCast::builder(self, &[value], &[ty]).inserted_at(point).at(location).build();
        cast.outputs(self).next().unwrap_or(value)
    }
}

//! Where the elements of a memref are.

use crate::{AffineExpr, AffineKind, AffineOp, AttrData, Context, DYNAMIC, MemRefType, StridedLayout};

/// The sum of two sizes, strides or offsets. It is [`DYNAMIC`] if either is, or if it overflows.
pub fn dynamic_sum(left: i64, right: i64) -> i64 {
    if left == DYNAMIC || right == DYNAMIC { DYNAMIC } else { left.checked_add(right).unwrap_or(DYNAMIC) }
}

/// The product of two sizes, strides or offsets. Unless one is 0, it is [`DYNAMIC`] if either is, or if it overflows.
pub fn dynamic_product(left: i64, right: i64) -> i64 {
    // `DYNAMIC` is the least integer, so any factor but 0 and 1 makes it overflow.
    left.checked_mul(right).unwrap_or(DYNAMIC)
}

impl StridedLayout {
    /// The layout of a dense array of this shape whose last index varies fastest. As in MLIR, the strides outside an
    /// empty dimension are dynamic.
    pub fn row_major(shape: &[i64]) -> Self {
        let mut strides = vec![1; shape.len()];
        for inner in (1..shape.len()).rev() {
            strides[inner - 1] =
                if shape[inner] == 0 { DYNAMIC } else { dynamic_product(strides[inner], shape[inner]) };
        }
        Self { strides, offset: 0 }
    }

    /// Adds `expr * factor`, unless it is not linear in the dimensions.
    fn add(&mut self, expr: &AffineExpr, factor: i64) -> Option<()> {
        let scaled = |by: &AffineExpr| dynamic_product(factor, by.as_constant().unwrap_or(DYNAMIC));
        match expr.kind() {
            AffineKind::Dim(position) => {
                let stride = self.strides.get_mut(position as usize)?;
                *stride = dynamic_sum(*stride, factor);
            }
            AffineKind::Symbol(_) | AffineKind::Constant(_) => self.offset = dynamic_sum(self.offset, scaled(expr)),
            AffineKind::Binary(AffineOp::Add, lhs, rhs) => self.add(lhs, factor).and(self.add(rhs, factor))?,
            AffineKind::Binary(AffineOp::Mul, lhs, rhs) if rhs.is_symbolic_or_constant() => {
                self.add(lhs, scaled(rhs))?
            }
            AffineKind::Binary(AffineOp::Mul, lhs, rhs) if lhs.is_symbolic_or_constant() => {
                self.add(rhs, scaled(lhs))?
            }
            AffineKind::Binary(..) => return None,
        }
        Some(())
    }
}

impl MemRefType {
    /// Its strides and offset, however the layout is written. There are none if it is unranked, or if the layout is of
    /// another dialect or is an affine map that is not one linear sum.
    pub fn strides_and_offset(&self, context: &Context) -> Option<StridedLayout> {
        let shape = self.shape.as_deref()?;
        match self.layout.map(|layout| layout.data(context)) {
            None => Some(StridedLayout::row_major(shape)),
            Some(AttrData::Strided(strided)) => Some(StridedLayout::clone(strided)),
            Some(AttrData::AffineMap(map)) if map.results.len() == 1 => {
                let mut layout = StridedLayout { strides: vec![0; shape.len()], offset: 0 };
                layout.add(&map.results[0], 1).map(|()| layout)
            }
            Some(_) => None,
        }
    }
}

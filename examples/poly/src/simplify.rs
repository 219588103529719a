//! Folds and patterns, which `--canonicalize` applies.

use regiolect::prelude::*;
use regiolect_dialects::arith;

use crate::{Add, Constant, Eval, Mul, size};

/// Builds the constants that the folds give: polynomials, and the numbers that they evaluate to.
pub(crate) fn materialize(builder: &mut Builder, value: Attribute, ty: Type) -> Option<Value> {
    match value.get::<[i32]>(builder).map(<[i32]>::to_vec) {
        Some(coefficients) => Some(Constant::build(builder, &coefficients, ty).result(builder)),
        None => arith::materialize(builder, value, ty),
    }
}

fn without_high_zeros(coefficients: &[i32]) -> &[i32] {
    &coefficients[..coefficients.iter().rposition(|&it| it != 0).map_or(0, |last| last + 1)]
}

fn known(ir: &Ir, polynomial: Value) -> Option<&[i32]> {
    polynomial.defined_by::<Constant>(ir).map(|constant| without_high_zeros(constant.coefficients(ir)))
}

// The ops are commutative, so a constant operand is on the right by the time these run.
impl Fold for Add {
    fn fold(self, ir: &Ir) -> Option<Folded> {
        let right = known(ir, self.rhs(ir))?;
        if right.is_empty() {
            return Some(self.lhs(ir).into());
        }
        let left = known(ir, self.lhs(ir))?;
        let term = |power: usize| left.get(power).unwrap_or(&0).wrapping_add(*right.get(power).unwrap_or(&0));
        let sum: Vec<i32> = (0..left.len().max(right.len())).map(term).collect();
        Some(ir.attr(without_high_zeros(&sum)).into())
    }
}

impl Fold for Mul {
    fn fold(self, ir: &Ir) -> Option<Folded> {
        let right = match known(ir, self.rhs(ir))? {
            [] => return Some(self.rhs(ir).into()),
            [1] => return Some(self.lhs(ir).into()),
            right => right,
        };
        let mut product = vec![0i32; size(ir, self.result(ir).ty(ir))];
        for (power, left) in known(ir, self.lhs(ir))?.iter().enumerate() {
            product[power..]
                .iter_mut()
                .zip(right)
                .for_each(|(sum, &it)| *sum = sum.wrapping_add(left.wrapping_mul(it)));
        }
        Some(ir.attr(without_high_zeros(&product)).into())
    }
}

impl Fold for Eval {
    fn fold(self, ir: &Ir) -> Option<Folded> {
        let (coefficients, point) = (known(ir, self.input(ir))?, self.point(ir).constant_i64(ir)? as i32);
        let value = coefficients.iter().rfold(0i32, |high, &low| high.wrapping_mul(point).wrapping_add(low)) as u32;
        Some(ir.attr(self.modulus(ir).map_or(value, |modulus| value % modulus as u32)).into())
    }
}

/// `a * b + a * c` is `a * (b + c)`, with one product fewer.
#[pattern(canonicalize)]
fn factor_out(add: Add, rewriter: &mut Rewriter) -> Option<()> {
    let only_here = |value: Value| value.defined_by::<Mul>(rewriter).filter(|_| value.has_one_use(rewriter));
    let (left, right) = (only_here(add.lhs(rewriter))?, only_here(add.rhs(rewriter))?);
    let factor = Some(left.lhs(rewriter)).filter(|&factor| factor == right.lhs(rewriter))?;
    let sum = Add::build(rewriter, left.rhs(rewriter), right.rhs(rewriter)).result(rewriter);
    let product = Mul::build(rewriter, factor, sum);
    rewriter.replace_with(add, product)
}

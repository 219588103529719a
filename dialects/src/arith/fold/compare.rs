//! Folds of comparisons and of `select`.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use regiolect::prelude::*;

use super::integer::Reading;
use super::{build_constant, complement_of, constant, operand_of, sole_complement_of, width};
use crate::arith::*;

impl CmpIPredicate {
    /// The predicate that holds exactly when this one does not.
    pub fn inverted(self) -> Self {
        use CmpIPredicate::*;
        [Ne, Eq, Sge, Sgt, Sle, Slt, Uge, Ugt, Ule, Ult][self as usize]
    }

    /// The predicate that says the same with the operands swapped.
    pub fn swapped(self) -> Self {
        use CmpIPredicate::*;
        [Eq, Ne, Sgt, Sge, Slt, Sle, Ugt, Uge, Ult, Ule][self as usize]
    }

    fn reading(self) -> Reading {
        if matches!(self, Self::Ult | Self::Ule | Self::Ugt | Self::Uge) { Reading::Unsigned } else { Reading::Signed }
    }

    fn holds(self, order: Ordering) -> bool {
        match self {
            Self::Eq => order.is_eq(),
            Self::Ne => order.is_ne(),
            Self::Slt | Self::Ult => order.is_lt(),
            Self::Sle | Self::Ule => order.is_le(),
            Self::Sgt | Self::Ugt => order.is_gt(),
            Self::Sge | Self::Uge => order.is_ge(),
        }
    }
}

impl CmpFPredicate {
    /// The predicate that holds exactly when this one does not.
    pub fn inverted(self) -> Self {
        use CmpFPredicate::*;
        [True, Une, Ule, Ult, Uge, Ugt, Ueq, Uno, One, Ole, Olt, Oge, Ogt, Oeq, Ord, False][self as usize]
    }

    /// `order` is `None` if either operand is NaN.
    fn holds(self, order: Option<Ordering>) -> bool {
        match self {
            Self::False => false,
            Self::Oeq => order == Some(Equal),
            Self::Ogt => order == Some(Greater),
            Self::Oge => order.is_some_and(Ordering::is_ge),
            Self::Olt => order == Some(Less),
            Self::Ole => order.is_some_and(Ordering::is_le),
            Self::One => order.is_some_and(Ordering::is_ne),
            Self::Ord => order.is_some(),
            unordered => !unordered.inverted().holds(order),
        }
    }
}

impl Fold for CmpI {
    fn fold(self, ir: &Ir) -> Option<Folded> {
        let (lhs, rhs, result) = (self.lhs(ir), self.rhs(ir), self.result(ir));
        if lhs == rhs {
            return constant(ir, result, self.predicate(ir).holds(Equal));
        }
        rhs.constant(ir)?;
        let (predicate, reading) = (self.predicate(ir), self.predicate(ir).reading());
        if lhs.constant(ir).is_some() {
            return self.fold_ints(ir, |[a, b], width| {
                Some(predicate.holds(reading.of(&a, width).cmp(&reading.of(&b, width))))
            });
        }
        let limit = rhs.constant_int(ir)?;
        // Nothing lies beyond the end of the range.
        let other_side = reading.end_of_range(&limit, width(ir, rhs)).map(Ordering::reverse);
        if other_side.is_some_and(|order| predicate.holds(order) == predicate.holds(Equal)) {
            return constant(ir, result, predicate.holds(Equal));
        }
        let bit = operand_of::<ExtUI>(ir, lhs).or_else(|| operand_of::<ExtSI>(ir, lhs)).unwrap_or(lhs);
        let tests_bit = match predicate {
            CmpIPredicate::Ne => limit.is_zero(),
            CmpIPredicate::Eq => bit == lhs && !limit.is_zero(),
            _ => false,
        };
        (tests_bit && width(ir, bit) == 1).then_some(bit.into())
    }
}

impl Fold for CmpF {
    fn fold(self, ir: &Ir) -> Option<Folded> {
        let (lhs, rhs, predicate) = (self.lhs(ir), self.rhs(ir), self.predicate(ir));
        let is_nan = |value: Value| value.constant_float(ir).is_some_and(|it| it.is_nan());
        let is_settled = matches!(predicate, CmpFPredicate::False | CmpFPredicate::True)
            || lhs == rhs && predicate.holds(Some(Equal)) == predicate.holds(None)
            || is_nan(lhs)
            || is_nan(rhs);
        if is_settled {
            return constant(ir, self.result(ir), predicate.holds(None));
        }
        self.fold_floats(ir, |[a, b]| Some(predicate.holds(a.compare(b))))
    }
}

impl Fold for Select {
    fn fold(self, ir: &Ir) -> Option<Folded> {
        let (condition, yes, no) = (self.condition(ir), self.true_value(ir), self.false_value(ir));
        if yes == no {
            return Some(yes.into());
        } else if let Some(known) = condition.constant_int(ir) {
            return Some(if known.is_zero() { no } else { yes }.into());
        } else if yes.ty(ir) == condition.ty(ir) && [yes, no].map(|it| it.constant_i64(ir)) == [Some(-1), Some(0)] {
            return Some(condition.into());
        }
        let compares_both = |it: &CmpI| it.operands(ir) == [yes, no] || it.operands(ir) == [no, yes];
        match condition.defined_by::<CmpI>(ir).filter(compares_both).map(|it| it.predicate(ir)) {
            Some(CmpIPredicate::Eq) => Some(no.into()),
            Some(CmpIPredicate::Ne) => Some(yes.into()),
            _ => self
                .fold_scalars(ir, |[condition, yes, no]| Some(if condition.into_int()?.is_zero() { no } else { yes })),
        }
    }
}

#[pattern(canonicalize)]
fn compare_with_constant_last(compare: CmpI, rewriter: &mut Rewriter) -> Option<()> {
    let (lhs, rhs) = (compare.lhs(rewriter), compare.rhs(rewriter));
    lhs.constant(rewriter).filter(|_| rhs.constant(rewriter).is_none())?;
    let swapped = compare.predicate(rewriter).swapped();
    compare.set_predicate(rewriter, swapped);
    rewriter.set_operands(*compare, &[rhs, lhs]);
    Some(())
}

/// Widening both sides keeps their order, unless it adds zeros to what is then read as signed.
#[pattern(canonicalize)]
fn compare_before_widening(compare: CmpI, rewriter: &mut Rewriter) -> Option<()> {
    let ir: &Ir = rewriter;
    let wide = [compare.lhs(ir), compare.rhs(ir)];
    let narrow = |source: fn(&Ir, Value) -> Option<Value>| Some([source(ir, wide[0])?, source(ir, wide[1])?]);
    let keeps_order = |_: &_| {
        let predicate = compare.predicate(ir);
        predicate.reading() == Reading::Unsigned || predicate == predicate.swapped()
    };
    let [lhs, rhs] = narrow(operand_of::<ExtSI>).or_else(|| narrow(operand_of::<ExtUI>).filter(keeps_order))?;
    (lhs.ty(ir) == rhs.ty(ir)).then(|| rewriter.set_operands(*compare, &[lhs, rhs]))
}

#[pattern(canonicalize)]
fn invert_comparison(not: XOrI, rewriter: &mut Rewriter) -> Option<()> {
    let compare = complement_of(rewriter, not.result(rewriter))?.defining_op(rewriter)?;
    let &[lhs, rhs] = compare.operands(rewriter) else { return None };
    let inverted = if let Some(integers) = compare.cast::<CmpI>(rewriter) {
        let predicate = integers.predicate(rewriter).inverted();
        *CmpI::build(rewriter, predicate, lhs, rhs)
    } else {
        let floats = compare.cast::<CmpF>(rewriter)?;
        let (predicate, flags) = (floats.predicate(rewriter).inverted(), floats.fastmath(rewriter));
        *CmpF::builder(rewriter, predicate, lhs, rhs).fastmath(flags).build()
    };
    rewriter.replace_with(not, inverted)
}

#[pattern(canonicalize)]
fn select_by_complement(select: Select, rewriter: &mut Rewriter) -> Option<()> {
    let condition = sole_complement_of(rewriter, select.condition(rewriter))?;
    let operands = [condition, select.false_value(rewriter), select.true_value(rewriter)];
    rewriter.set_operands(*select, &operands);
    Some(())
}

/// A choice within a choice by the same condition is already made.
#[pattern(canonicalize)]
fn select_twice(select: Select, rewriter: &mut Rewriter) -> Option<()> {
    let ir: &Ir = rewriter;
    let chosen = |value: Value, side: usize| {
        let inner = value.defined_by::<Select>(ir).filter(|it| it.condition(ir) == select.condition(ir))?;
        Some(inner.operands(ir)[side])
    };
    let (side, value) = (1..=2).find_map(|side| {
        chosen(select.operands(ir)[side], side).filter(|&it| chosen(it, side).is_none()).map(|it| (side, it))
    })?;
    rewriter.set_operand(*select, side, value);
    Some(())
}

/// Choosing between 1 and 0 widens the condition, and between `false` and `true` flips it.
#[pattern(canonicalize)]
fn select_bit(select: Select, rewriter: &mut Rewriter) -> Option<()> {
    let choices =
        (select.true_value(rewriter).constant_i64(rewriter)?, select.false_value(rewriter).constant_i64(rewriter)?);
    let (condition, ty) = (select.condition(rewriter), select.result(rewriter).ty(rewriter));
    let new = match choices {
        (1, 0) => *ExtUI::builder(rewriter, condition, ty).try_build().ok()?,
        (0, -1) if ty == condition.ty(rewriter) => {
            let ones = build_constant(rewriter, condition, -1)?;
            *XOrI::build(rewriter, condition, ones)
        }
        _ => return None,
    };
    rewriter.replace_with(select, new)
}

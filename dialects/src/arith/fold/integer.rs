//! Folds of integer arithmetic.

use std::cmp::Ordering;

use regiolect::prelude::*;
use regiolect::{Int, Scalar};

use super::{complement_of, constant, operands_of, width};
use crate::arith::*;

regiolect::folds! { |op, ir|
    AddI => binary(*op, ir, |a, b, _| Some(a + b), sum);
    SubI => binary(*op, ir, |a, b, _| Some(a - b), difference);
    MulI => binary(*op, ir, |a, b, _| Some(a * b), product);
    ShLI => binary(*op, ir, |a, b, width| Some(a << shift_amount(&b, width)?), shift);
    ShRSI => binary(*op, ir, |a, b, width| Some(a >> shift_amount(&b, width)?), shift);
    ShRUI => binary(*op, ir, |a, b, width| Some(a.unsigned(width) >> shift_amount(&b, width)?), shift);
    DivSI => binary(*op, ir, |a, b, width| Some(signed_division(&a, &b, width)?.0), signed_quotient);
    DivUI => binary(*op, ir, |a, b, width| Some(unsigned_division(&a, &b, width)?.0), unsigned_quotient);
    CeilDivSI => binary(*op, ir, |a, b, width| rounded_quotient(&a, &b, width, 1), signed_quotient);
    FloorDivSI => binary(*op, ir, |a, b, width| rounded_quotient(&a, &b, width, -1), signed_quotient);
    CeilDivUI => binary(*op, ir, unsigned_quotient_rounded_up, unsigned_quotient);
    RemSI => binary(*op, ir, |a, b, width| Some(signed_division(&a, &b, width)?.1), remainder::<RemSI>);
    RemUI => binary(*op, ir, |a, b, width| Some(unsigned_division(&a, &b, width)?.1), remainder::<RemUI>);
    AndI => binary(*op, ir, |a, b, _| Some(a & b), |it| bitwise::<AndI, OrI>(it, 0));
    OrI => binary(*op, ir, |a, b, _| Some(a | b), |it| bitwise::<OrI, AndI>(it, -1));
    XOrI => binary(*op, ir, |a, b, _| Some(a ^ b), exclusive_or);
    MaxSI => extremum::<MaxSI, MinSI>(*op, ir, Reading::Signed, Ordering::Greater);
    MinSI => extremum::<MinSI, MaxSI>(*op, ir, Reading::Signed, Ordering::Less);
    MaxUI => extremum::<MaxUI, MinUI>(*op, ir, Reading::Unsigned, Ordering::Greater);
    MinUI => extremum::<MinUI, MaxUI>(*op, ir, Reading::Unsigned, Ordering::Less);
    MulSIExtended => wide_product(*op, ir, Reading::Signed);
    MulUIExtended => wide_product(*op, ir, Reading::Unsigned);
    AddUIExtended => wide_sum(op, ir);
}

/// How an op reads the bits of its operands.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reading {
    Signed,
    Unsigned,
}

impl Reading {
    pub fn of(self, value: &Int, width: u32) -> Int {
        if self == Self::Signed { value.signed(width) } else { value.unsigned(width) }
    }

    /// `Less` for the least number of this width, and `Greater` for the greatest.
    pub fn end_of_range(self, value: &Int, width: u32) -> Option<Ordering> {
        let wraps = |step: i64| {
            let next = self.of(value, width) + Int::from(step);
            self.of(&next, width) != next
        };
        if wraps(-1) { Some(Ordering::Less) } else { wraps(1).then_some(Ordering::Greater) }
    }
}

/// The operands of a binary op, of which at most one is a constant.
#[derive(Clone, Copy)]
struct Operands<'a> {
    ir: &'a Ir,
    lhs: Value,
    rhs: Value,
    /// `rhs`, if it is a constant.
    known: Option<i64>,
}

impl Operands<'_> {
    /// The bit of an `i1` reads as -1.
    fn has_one(self) -> bool {
        self.known == Some(1) || self.known == Some(-1) && width(self.ir, self.rhs) == 1
    }

    fn constant(self, value: i64) -> Option<Folded> {
        constant(self.ir, self.lhs, value)
    }

    /// Tries a rule of a commutative op with the operands in both orders.
    fn either_way(self, rule: impl Fn(Value, Value) -> Option<Value>) -> Option<Folded> {
        rule(self.lhs, self.rhs).or_else(|| rule(self.rhs, self.lhs)).map(Folded::Value)
    }

    /// The other operand of the `T` that defines `value`, if one of its operands is `operand`.
    fn partner<T: OpView>(self, value: Value, operand: Value) -> Option<Value> {
        let [left, right] = operands_of::<T>(self.ir, value)?;
        if right == operand { Some(left) } else { (left == operand).then_some(right) }
    }

    /// `T(a, T(a, b))` is `T(a, b)` and `T(a, Dual(a, b))` is `a`, as for `and` with `or`, or `min` with `max`.
    fn absorbed<T: OpView, Dual: OpView>(self) -> Option<Folded> {
        self.either_way(|a, b| {
            let repeated = (a == b || self.partner::<T>(b, a).is_some()).then_some(b);
            repeated.or_else(|| self.partner::<Dual>(b, a).map(|_| a))
        })
    }
}

#[inline]
fn binary(
    op: Op,
    ir: &Ir,
    compute: impl Fn(Int, Int, u32) -> Option<Int>,
    identities: impl Fn(Operands) -> Option<Folded>,
) -> Option<Folded> {
    let &[lhs, rhs] = op.operands(ir) else { return None };
    let known = rhs.constant_int(ir);
    if known.is_some() && lhs.constant_int(ir).is_some() {
        return op.fold_ints(ir, |[a, b], width| compute(a, b, width));
    }
    identities(Operands { ir, lhs, rhs, known: known.and_then(|it| it.to_i64()) })
        .or_else(|| op.fold_ints(ir, |[a, b], width| compute(a, b, width)))
}

fn sum(it: Operands) -> Option<Folded> {
    if it.known == Some(0) {
        return Some(it.lhs.into());
    }
    it.either_way(|a, b| operands_of::<SubI>(it.ir, a).filter(|&[_, taken]| taken == b).map(|[whole, _]| whole))
}

fn difference(it @ Operands { ir, lhs, rhs, known }: Operands) -> Option<Folded> {
    if lhs == rhs {
        return it.constant(0);
    } else if known == Some(0) {
        return Some(lhs.into());
    }
    let taken = || operands_of::<SubI>(ir, rhs).filter(|&[whole, _]| whole == lhs).map(|[_, taken]| taken);
    it.partner::<AddI>(lhs, rhs).or_else(taken).map(Folded::Value)
}

fn product(it: Operands) -> Option<Folded> {
    if it.known == Some(0) { Some(it.rhs.into()) } else { it.has_one().then_some(it.lhs.into()) }
}

fn shift_amount(amount: &Int, width: u32) -> Option<u32> {
    u32::try_from(amount.unsigned(width).to_i64()?).ok().filter(|&amount| amount < width)
}

fn shift(it: Operands) -> Option<Folded> {
    (it.known == Some(0)).then_some(it.lhs.into())
}

fn signed_division(dividend: &Int, divisor: &Int, width: u32) -> Option<(Int, Int)> {
    dividend.div_rem(divisor).filter(|(quotient, _)| quotient.signed(width) == *quotient)
}

fn unsigned_division(dividend: &Int, divisor: &Int, width: u32) -> Option<(Int, Int)> {
    dividend.unsigned(width).div_rem(&divisor.unsigned(width))
}

/// The signed quotient, rounded up for a `direction` of 1 and down for -1.
fn rounded_quotient(dividend: &Int, divisor: &Int, width: u32, direction: i64) -> Option<Int> {
    let (quotient, remainder) = signed_division(dividend, divisor, width)?;
    let was_rounded_up = remainder.is_negative() != divisor.is_negative();
    let is_right = remainder.is_zero() || was_rounded_up == (direction > 0);
    Some(if is_right { quotient } else { quotient + Int::from(direction) })
}

fn unsigned_quotient_rounded_up(dividend: Int, divisor: Int, width: u32) -> Option<Int> {
    let (quotient, remainder) = unsigned_division(&dividend, &divisor, width)?;
    Some(quotient + Int::from(u8::from(!remainder.is_zero())))
}

fn signed_quotient(it: Operands) -> Option<Folded> {
    if it.known == Some(1) { Some(it.lhs.into()) } else { other_factor(it, Overflow::Nsw) }
}

fn unsigned_quotient(it: Operands) -> Option<Folded> {
    if it.has_one() { Some(it.lhs.into()) } else { other_factor(it, Overflow::Nuw) }
}

/// `a * b / b` is `a` if the product did not wrap.
fn other_factor(it: Operands, promise: Overflow) -> Option<Folded> {
    let is_whole = it.lhs.defined_by::<MulI>(it.ir)?.overflow(it.ir).contains(promise) && it.known != Some(0);
    it.partner::<MulI>(it.lhs, it.rhs).filter(|_| is_whole).map(Folded::Value)
}

fn remainder<T: OpView>(it: Operands) -> Option<Folded> {
    if it.known == Some(1) {
        return it.constant(0);
    }
    let [_, divisor] = operands_of::<T>(it.ir, it.lhs)?;
    (divisor == it.rhs && it.known != Some(0)).then_some(it.lhs.into())
}

/// `decisive` is the constant that leaves nothing of the other operand.
fn bitwise<T: OpView, Dual: OpView>(it: Operands, decisive: i64) -> Option<Folded> {
    match it.known {
        Some(known) if known == decisive => Some(it.rhs.into()),
        Some(known) if known == !decisive => Some(it.lhs.into()),
        _ if it.either_way(|a, b| complement_of(it.ir, a).filter(|&flipped| flipped == b)).is_some() => {
            it.constant(decisive)
        }
        _ => it.absorbed::<T, Dual>(),
    }
}

fn exclusive_or(it: Operands) -> Option<Folded> {
    match it.known {
        _ if it.lhs == it.rhs => it.constant(0),
        Some(0) => Some(it.lhs.into()),
        _ => it.either_way(|a, b| it.partner::<XOrI>(a, b)),
    }
}

fn extremum<T: OpView, Dual: OpView>(op: Op, ir: &Ir, reading: Reading, wanted: Ordering) -> Option<Folded> {
    let choose =
        |a: Int, b: Int, width| Some(if reading.of(&a, width).cmp(&reading.of(&b, width)) == wanted { a } else { b });
    binary(op, ir, choose, |it| {
        match it.rhs.constant_int(ir).and_then(|limit| reading.end_of_range(&limit, width(ir, it.rhs))) {
            Some(end) => Some(if end == wanted { it.rhs } else { it.lhs }.into()),
            None => it.absorbed::<T, Dual>(),
        }
    })
}

/// Folds the second result of a binary op of constants.
fn second_result(op: Op, ir: &Ir, compute: impl Fn(Int, Int, u32) -> Scalar) -> Option<Folded> {
    let (operands, ty) = (<[Value; 2]>::try_from(op.operands(ir)).ok()?, op.results(ir).get(1)?.ty(ir));
    Folded::elementwise(ir, operands, ty, |[a, b]| Some(compute(a.into_int()?, b.into_int()?, width(ir, operands[0]))))
}

fn wide_product(op: Op, ir: &Ir, reading: Reading) -> Option<Folded> {
    let &[lhs, rhs] = op.operands(ir) else { return None };
    let halves = match rhs.constant_i64(ir) {
        Some(0) => [rhs.into(), rhs.into()],
        Some(1) if reading == Reading::Unsigned => [lhs.into(), constant(ir, lhs, 0)?],
        _ => [
            op.fold_ints(ir, |[a, b], _| Some(a * b))?,
            second_result(op, ir, |a, b, width| ((reading.of(&a, width) * reading.of(&b, width)) >> width).into())?,
        ],
    };
    Some(Folded::Each(halves.into()))
}

fn wide_sum(op: AddUIExtended, ir: &Ir) -> Option<Folded> {
    if op.rhs(ir).constant_i64(ir) == Some(0) {
        return Some(Folded::Each(vec![op.lhs(ir).into(), constant(ir, op.overflow(ir), false)?]));
    }
    let sum = op.fold_ints(ir, |[a, b], _| Some(a + b))?;
    let carry = second_result(*op, ir, |a, b, width| ((a.unsigned(width) + b.unsigned(width)) >> width).into())?;
    Some(Folded::Each(vec![sum, carry]))
}

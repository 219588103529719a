//! The local rewrites that MLIR applies as it builds an expression.
//!
//! Printed text shows the result, so the rules, their order and their gaps all have to be MLIR's. Two constants whose
//! result overflows stay apart, but constants that meet through regrouping wrap.

use super::AffineOp::{Add, CeilDiv, FloorDiv, Mod, Mul};
use super::{AffineExpr, AffineKind, AffineOp};

impl AffineExpr {
    /// `lhs op rhs`, simplified.
    pub fn binary(op: AffineOp, lhs: &Self, rhs: &Self) -> Self {
        simplify(op, lhs, rhs).unwrap_or_else(|| Self::unsimplified(op, lhs, rhs))
    }
}

/// The result of the first rule that applies.
fn simplify(op: AffineOp, lhs: &AffineExpr, rhs: &AffineExpr) -> Option<AffineExpr> {
    match (op, lhs.as_constant(), rhs.as_constant()) {
        (_, Some(lhs), Some(rhs)) => op.apply(lhs, rhs).map(AffineExpr::constant),
        (Add | Mul, ..) if belongs_on_the_right(lhs, rhs) => Some(AffineExpr::binary(op, rhs, lhs)),
        (Add, ..) => simplify_sum(lhs, rhs).or_else(|| join_last_term(lhs, rhs)),
        (Mul, ..) => simplify_product(lhs, rhs),
        (Mod, _, Some(modulus @ 1..)) => simplify_remainder(lhs, modulus),
        (FloorDiv | CeilDiv, _, Some(divisor)) if divisor != 0 => simplify_quotient(op, lhs, divisor),
        _ => None,
    }
}

/// Commutative operands go in the order dimensions, symbols, constants, and lone variables by position.
fn belongs_on_the_right(lhs: &AffineExpr, rhs: &AffineExpr) -> bool {
    match (lhs.kind(), rhs.kind()) {
        (AffineKind::Dim(left), AffineKind::Dim(right)) | (AffineKind::Symbol(left), AffineKind::Symbol(right)) => {
            left > right
        }
        (AffineKind::Constant(_), _) => true,
        _ => lhs.is_symbolic_or_constant() && !rhs.is_symbolic_or_constant(),
    }
}

fn simplify_sum(lhs: &AffineExpr, rhs: &AffineExpr) -> Option<AffineExpr> {
    let offset = lhs.with_constant(Add);
    match (offset, rhs.as_constant()) {
        (_, Some(0)) => Some(lhs.clone()),
        (Some((base, first)), Some(second)) => Some(base + first.wrapping_add(second)),
        _ => merge_like_terms(lhs, rhs)
            .or_else(|| offset.map(|(base, constant)| base + rhs + constant))
            .or_else(|| recover_remainder(lhs, rhs)),
    }
}

/// `x * a + x * b` is `x * (a + b)`.
fn merge_like_terms(lhs: &AffineExpr, rhs: &AffineExpr) -> Option<AffineExpr> {
    let [(left, a), (right, b)] = [lhs, rhs].map(|term| term.with_constant(Mul).unwrap_or((term, 1)));
    (left == right).then(|| left * a.wrapping_add(b))
}

/// `x - (x floordiv q) * q` is `x mod q`.
///
/// MLIR 22 also takes `x + ((x floordiv q) * q - 1)` for this pattern. That changes the value, so it is not followed.
fn recover_remainder(lhs: &AffineExpr, rhs: &AffineExpr) -> Option<AffineExpr> {
    let (scaled, factor) = rhs.with_constant(Mul)?;
    if let Some((quotient, multiplier)) = scaled.operands_of(Mul) {
        return (factor == -1 && quotient.operands_of(FloorDiv)? == (lhs, multiplier)).then(|| lhs % multiplier);
    }
    let (dividend, divisor) = scaled.with_constant(FloorDiv)?;
    (divisor > 0 && factor == -divisor && dividend == lhs).then(|| lhs % divisor)
}

/// A multiple of a quotient gets a second chance against the last term of a sum.
fn join_last_term(sum: &AffineExpr, term: &AffineExpr) -> Option<AffineExpr> {
    term.operands_of(Mul)?.0.operands_of(FloorDiv)?;
    let (rest, last) = sum.operands_of(Add)?;
    simplify(Add, last, term).map(|joined| rest + joined)
}

fn simplify_product(lhs: &AffineExpr, rhs: &AffineExpr) -> Option<AffineExpr> {
    match (lhs.with_constant(Mul), rhs.as_constant()) {
        (_, Some(0)) => Some(rhs.clone()),
        (_, Some(1)) => Some(lhs.clone()),
        (Some((base, first)), Some(second)) => Some(base * first.wrapping_mul(second)),
        (Some((base, factor)), None) if rhs.is_symbolic_or_constant() => Some(base * rhs * factor),
        _ => None,
    }
}

/// Simplifies a `floordiv` or `ceildiv` by a constant other than zero.
fn simplify_quotient(op: AffineOp, dividend: &AffineExpr, divisor: i64) -> Option<AffineExpr> {
    if divisor == 1 {
        return Some(dividend.clone());
    }
    if let Some((base, factor)) = dividend.with_constant(Mul) {
        return (factor.wrapping_rem(divisor) == 0).then(|| base * factor.wrapping_div(divisor));
    }
    let (lhs, rhs) = dividend.operands_of(Add)?;
    let distributes = op == FloorDiv && (lhs.is_known_multiple_of(divisor) || rhs.is_known_multiple_of(divisor));
    if distributes { Some(lhs.floor_div(divisor) + rhs.floor_div(divisor)) } else { None }
}

/// Simplifies a `mod` by a positive constant.
fn simplify_remainder(mut dividend: &AffineExpr, modulus: i64) -> Option<AffineExpr> {
    let mut is_reduced = false;
    while !dividend.is_known_multiple_of(modulus) {
        dividend = match dividend.kind() {
            AffineKind::Binary(Add, multiple, rest) if multiple.is_known_multiple_of(modulus) => rest,
            AffineKind::Binary(Add, rest, multiple) if multiple.is_known_multiple_of(modulus) => rest,
            AffineKind::Binary(Mod, rest, inner)
                if inner.as_constant().is_some_and(|inner| inner > 0 && inner % modulus == 0) =>
            {
                rest
            }
            _ => return is_reduced.then(|| dividend % modulus),
        };
        is_reduced = true;
    }
    Some(AffineExpr::constant(0))
}

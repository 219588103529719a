//! The expression tree and the questions it answers.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// An integer expression over dimensions and symbols: `d0 * 4 + s0`.
///
/// Build one with `+`, `-`, `*`, `%`, [`floor_div`](Self::floor_div) and [`ceil_div`](Self::ceil_div), which simplify
/// as MLIR does. Clones share their nodes. Walks recurse, so bound the [`depth`](Self::depth) of untrusted input.
#[derive(Clone, PartialEq, Eq)]
pub struct AffineExpr(Repr);

/// The operator of a binary expression. Subtraction and negation are multiplications by -1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AffineOp {
    /// `a + b`.
    Add,
    /// `a * b`.
    Mul,
    /// `a mod b`, which is never negative and needs a positive `b`.
    Mod,
    /// `a floordiv b`, which rounds down.
    FloorDiv,
    /// `a ceildiv b`, which rounds up.
    CeilDiv,
}

/// The root of an expression, for matching on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AffineKind<'a> {
    /// The dimension at this position.
    Dim(u32),
    /// The symbol at this position.
    Symbol(u32),
    /// An integer.
    Constant(i64),
    /// An operator with its left and right operands.
    Binary(AffineOp, &'a AffineExpr, &'a AffineExpr),
}

#[derive(Clone, PartialEq, Eq)]
enum Repr {
    Dim(u32),
    Symbol(u32),
    Constant(i64),
    Binary(Arc<Node>),
}

/// Caches what simplifying asks about a subtree, so that building an expression takes linear time.
#[derive(PartialEq, Eq)]
struct Node {
    // Comes first, so that comparing unequal trees stops at their roots.
    fingerprint: u64,
    known_divisor: i64,
    depth: u32,
    size: u32,
    is_symbolic_or_constant: bool,
    is_pure_affine: bool,
    op: AffineOp,
    lhs: AffineExpr,
    rhs: AffineExpr,
}

impl AffineExpr {
    /// The dimension at `position`: `d0`, `d1` and so on.
    pub const fn dim(position: u32) -> Self {
        Self(Repr::Dim(position))
    }

    /// The symbol at `position`: `s0`, `s1` and so on.
    pub const fn symbol(position: u32) -> Self {
        Self(Repr::Symbol(position))
    }

    /// An integer.
    pub const fn constant(value: i64) -> Self {
        Self(Repr::Constant(value))
    }

    /// Exactly `lhs op rhs`.
    pub(super) fn unsimplified(op: AffineOp, lhs: &Self, rhs: &Self) -> Self {
        let is_linear =
            op == AffineOp::Add || rhs.as_constant().is_some() || (op == AffineOp::Mul && lhs.as_constant().is_some());
        Self(Repr::Binary(Arc::new(Node {
            fingerprint: mix(mix(op as u64, lhs.fingerprint()), rhs.fingerprint()),
            known_divisor: known_divisor(op, lhs, rhs),
            depth: lhs.depth().max(rhs.depth()).saturating_add(1),
            size: lhs.size().saturating_add(rhs.size()).saturating_add(1),
            is_symbolic_or_constant: lhs.is_symbolic_or_constant() && rhs.is_symbolic_or_constant(),
            is_pure_affine: is_linear && lhs.is_pure_affine() && rhs.is_pure_affine(),
            op,
            lhs: lhs.clone(),
            rhs: rhs.clone(),
        })))
    }

    /// What the expression is at its root.
    #[inline]
    pub fn kind(&self) -> AffineKind<'_> {
        match &self.0 {
            Repr::Dim(position) => AffineKind::Dim(*position),
            Repr::Symbol(position) => AffineKind::Symbol(*position),
            Repr::Constant(value) => AffineKind::Constant(*value),
            Repr::Binary(node) => AffineKind::Binary(node.op, &node.lhs, &node.rhs),
        }
    }

    /// The integer, if the expression is nothing else.
    #[inline]
    pub fn as_constant(&self) -> Option<i64> {
        if let Repr::Constant(value) = self.0 { Some(value) } else { None }
    }

    /// Whether no dimension occurs in the expression. Takes constant time.
    pub fn is_symbolic_or_constant(&self) -> bool {
        match &self.0 {
            Repr::Dim(_) => false,
            Repr::Symbol(_) | Repr::Constant(_) => true,
            Repr::Binary(node) => node.is_symbolic_or_constant,
        }
    }

    /// Whether the expression multiplies, divides and takes remainders by constants only. Takes constant time.
    pub fn is_pure_affine(&self) -> bool {
        if let Repr::Binary(node) = &self.0 { node.is_pure_affine } else { true }
    }

    /// The number of levels in the tree, which is 1 for a leaf. Takes constant time.
    pub fn depth(&self) -> u32 {
        if let Repr::Binary(node) = &self.0 { node.depth } else { 1 }
    }

    /// The number of nodes in the tree, counting a shared one each time it occurs. Takes constant time, and saturates.
    pub fn size(&self) -> u32 {
        if let Repr::Binary(node) = &self.0 { node.size } else { 1 }
    }

    /// Puts `dims[i]` for dimension `i` and `symbols[i]` for symbol `i`, and simplifies what changed.
    /// Positions beyond the slices stay.
    pub fn replace(&self, dims: &[AffineExpr], symbols: &[AffineExpr]) -> Self {
        self.replacement(dims, symbols).unwrap_or_else(|| self.clone())
    }

    /// The result of [`Self::replace`], if that changes a leaf.
    fn replacement(&self, dims: &[AffineExpr], symbols: &[AffineExpr]) -> Option<Self> {
        let substitute = match &self.0 {
            Repr::Dim(position) => dims.get(*position as usize),
            Repr::Symbol(position) => symbols.get(*position as usize),
            Repr::Constant(_) => None,
            Repr::Binary(node) => {
                let (lhs, rhs) = (node.lhs.replacement(dims, symbols), node.rhs.replacement(dims, symbols));
                lhs.as_ref().or(rhs.as_ref())?;
                return Some(Self::binary(
                    node.op,
                    lhs.as_ref().unwrap_or(&node.lhs),
                    rhs.as_ref().unwrap_or(&node.rhs),
                ));
            }
        };
        substitute.filter(|&substitute| substitute != self).cloned()
    }

    /// The value at a point. There is none if a position is missing, a step overflows, a divisor is zero or a modulus
    /// is not positive.
    pub fn evaluate(&self, dims: &[i64], symbols: &[i64]) -> Option<i64> {
        match &self.0 {
            Repr::Dim(position) => dims.get(*position as usize).copied(),
            Repr::Symbol(position) => symbols.get(*position as usize).copied(),
            Repr::Constant(value) => Some(*value),
            Repr::Binary(node) => node.op.apply(node.lhs.evaluate(dims, symbols)?, node.rhs.evaluate(dims, symbols)?),
        }
    }

    /// The operands, if the root is `op`.
    pub(super) fn operands_of(&self, op: AffineOp) -> Option<(&Self, &Self)> {
        match &self.0 {
            Repr::Binary(node) if node.op == op => Some((&node.lhs, &node.rhs)),
            _ => None,
        }
    }

    /// The operands, if the root is `op` with a constant on its right.
    pub(super) fn with_constant(&self, op: AffineOp) -> Option<(&Self, i64)> {
        let (lhs, rhs) = self.operands_of(op)?;
        Some((lhs, rhs.as_constant()?))
    }

    /// Whether the shape of the expression shows that `divisor`, which is not zero, divides it.
    pub(super) fn is_known_multiple_of(&self, divisor: i64) -> bool {
        self.known_divisor().wrapping_rem(divisor) == 0
    }

    fn known_divisor(&self) -> i64 {
        match &self.0 {
            Repr::Dim(_) | Repr::Symbol(_) => 1,
            Repr::Constant(value) => value.wrapping_abs(),
            Repr::Binary(node) => node.known_divisor,
        }
    }

    /// A hash of the whole tree.
    fn fingerprint(&self) -> u64 {
        match &self.0 {
            Repr::Dim(position) => mix(1 << 32, (*position).into()),
            Repr::Symbol(position) => mix(2 << 32, (*position).into()),
            Repr::Constant(value) => mix(3 << 32, *value as u64),
            Repr::Binary(node) => node.fingerprint,
        }
    }
}

impl Hash for AffineExpr {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.fingerprint());
    }
}

impl AffineOp {
    /// The operator's result, if it is defined and fits.
    pub(super) fn apply(self, lhs: i64, rhs: i64) -> Option<i64> {
        let fraction_has_sign = |sign: i64| (lhs % rhs).signum() * rhs.signum() == sign;
        match self {
            Self::Add => lhs.checked_add(rhs),
            Self::Mul => lhs.checked_mul(rhs),
            Self::Mod => (rhs > 0).then(|| lhs.rem_euclid(rhs)),
            Self::FloorDiv => Some(lhs.checked_div(rhs)? - i64::from(fraction_has_sign(-1))),
            Self::CeilDiv => Some(lhs.checked_div(rhs)? + i64::from(fraction_has_sign(1))),
        }
    }
}

/// The largest divisor of `lhs op rhs` that MLIR finds. Products wrap, as they do there.
fn known_divisor(op: AffineOp, lhs: &AffineExpr, rhs: &AffineExpr) -> i64 {
    let (left, right) = (lhs.known_divisor(), rhs.known_divisor());
    match op {
        AffineOp::Add | AffineOp::Mod => greatest_common_divisor(left as u64, right as u64) as i64,
        AffineOp::Mul => left.wrapping_mul(right),
        AffineOp::FloorDiv | AffineOp::CeilDiv => match rhs.as_constant() {
            Some(divisor) if divisor != 0 && lhs.is_known_multiple_of(divisor) => {
                left.wrapping_div(divisor).wrapping_abs()
            }
            _ => 1,
        },
    }
}

fn greatest_common_divisor(mut a: u64, mut b: u64) -> u64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

fn mix(state: u64, word: u64) -> u64 {
    /// 2^64 over the golden ratio, whose multiples spread evenly.
    const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;
    (state.wrapping_mul(SPREAD) ^ word).wrapping_mul(SPREAD).rotate_left(29)
}

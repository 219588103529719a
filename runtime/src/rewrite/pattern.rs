//! Patterns, and sets of them.

use std::any::TypeId;

use super::Rewriter;
use crate::define::Origin;
use crate::{Ir, Op, OpKind, sort};

/// The set of the patterns that `--canonicalize` applies: `#[pattern(canonicalize)]`.
pub struct Canonicalize;

/// A function with the `#[pattern]` attribute.
pub struct PatternDef {
    /// The function's name.
    pub name: &'static str,
    /// Where it is defined.
    pub origin: Origin,
    /// The Rust types that name the sets it is in.
    pub sets: &'static [TypeId],
    /// Patterns of higher benefit are tried first.
    pub benefit: i32,
    /// Whether it is for this op, which depends only on the op's kind.
    pub is_for: fn(Op, &Ir) -> bool,
    /// Tries it.
    pub apply: fn(Op, &mut Rewriter) -> Option<()>,
}

inventory::collect!(PatternDef);

/// Patterns to apply together.
#[derive(Clone, Default)]
pub struct Patterns(Vec<&'static PatternDef>);

impl Patterns {
    /// All patterns in the program that say `#[pattern(Set)]`. Any Rust type can name a set; a pass is a natural one.
    pub fn of<Set: 'static>() -> Self {
        Self::default().and::<Set>()
    }

    /// These patterns, and those of another set.
    pub fn and<Set: 'static>(mut self) -> Self {
        self.0.extend(inventory::iter::<PatternDef>().filter(|pattern| pattern.sets.contains(&TypeId::of::<Set>())));
        // The linker's order is arbitrary.
        sort::sort_by_key(&mut self.0, |pattern| (std::cmp::Reverse(pattern.benefit), pattern.origin, pattern.name));
        self.0.dedup_by(|left, right| std::ptr::eq(*left, *right));
        self
    }
}

/// The patterns for each kind of op, found when the kind is first met.
pub(super) struct Dispatch<'a> {
    patterns: &'a Patterns,
    by_kind: Vec<Option<Vec<&'static PatternDef>>>,
}

impl<'a> Dispatch<'a> {
    pub fn new(patterns: &'a Patterns) -> Self {
        Self { patterns, by_kind: Vec::new() }
    }

    #[inline]
    pub fn patterns_for(&mut self, op: Op, ir: &Ir) -> &[&'static PatternDef] {
        let OpKind(kind) = op.kind(ir);
        if self.by_kind.len() <= kind.get() as usize {
            self.by_kind.resize(kind.get() as usize + 1, None);
        }
        let fitting = || self.patterns.0.iter().copied().filter(|pattern| (pattern.is_for)(op, ir)).collect();
        self.by_kind[kind.get() as usize].get_or_insert_with(fitting)
    }
}

//! Patterns, and sets of them.

use std::any::TypeId;
use std::sync::{Arc, Mutex};

use super::Rewriter;
use crate::context::lock;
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
pub struct Patterns(Arc<Vec<&'static PatternDef>>);

impl Patterns {
    /// All patterns in the program that say `#[pattern(Set)]`. Any Rust type can name a set; a pass is a natural one.
    pub fn of<Set: 'static>() -> Self {
        Self::in_set(TypeId::of::<Set>())
    }

    /// A pass asks again for each function, and gets the same list, which lets its [`Dispatch`] stay.
    fn in_set(set: TypeId) -> Self {
        static KNOWN: Mutex<Vec<(TypeId, Patterns)>> = Mutex::new(Vec::new());
        let mut known = lock(&KNOWN);
        let index = known.iter().position(|(id, _)| *id == set).unwrap_or_else(|| {
            known.push((set, Self::default().and_set(set)));
            known.len() - 1
        });
        known[index].1.clone()
    }

    /// These patterns, and those of another set.
    pub fn and<Set: 'static>(self) -> Self {
        self.and_set(TypeId::of::<Set>())
    }

    fn and_set(mut self, set: TypeId) -> Self {
        let all = Arc::make_mut(&mut self.0);
        all.extend(inventory::iter::<PatternDef>().filter(|pattern| pattern.sets.contains(&set)));
        // The linker's order is arbitrary.
        sort::sort_by_key(all, |pattern| (std::cmp::Reverse(pattern.benefit), pattern.origin, pattern.name));
        all.dedup_by(|left, right| std::ptr::eq(*left, *right));
        self
    }
}

/// The patterns for each kind of op, found when the kind is first met.
#[derive(Default)]
pub(super) struct Dispatch {
    patterns: Patterns,
    by_kind: Vec<Option<Vec<&'static PatternDef>>>,
}

impl Dispatch {
    pub fn new(patterns: &Patterns) -> Self {
        Self { patterns: patterns.clone(), by_kind: Vec::new() }
    }

    pub fn switch_to(&mut self, patterns: &Patterns) {
        if !Arc::ptr_eq(&self.patterns.0, &patterns.0) {
            *self = Self::new(patterns);
        }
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

//! Constraints as the importer holds them, kept simple as they are combined.

use std::rc::Rc;

use super::Function;

/// What a rule is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Type,
    Attribute,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Rule {
    Any,
    /// A constraint with this name in Rust.
    Word(String),
    /// The same, where it allows one type.
    Exact(String),
    /// A constraint with one argument, such as `TensorOf`.
    Of(&'static str, Box<Rule>),
    /// A type of the dialect whose first type parameter satisfies the rule, and whether that is its only parameter.
    Instance(String, Box<Rule>, bool),
    /// What wraps another constraint to narrow it, such as `OfRank` with its number.
    Narrow(&'static str, Option<i64>),
    /// `Bounded` or `Length`.
    Range(&'static str, i64, i64),
    All(Vec<Rule>),
    OneOf(Vec<Rule>),
    Not(Box<Rule>),
    Alias(Rc<Alias>),
    /// A function, and for a relation the variable to compare with.
    Function(Rc<Function>, Option<usize>),
    Variable(usize),
    /// `WithElement<T, I1>`.
    BoolsLike(usize),
}

/// A rule that TableGen gave a name.
#[derive(Debug, PartialEq)]
pub struct Alias {
    pub record: String,
    pub summary: String,
    pub subject: Subject,
    pub rule: Rule,
}

const SHAPED: &[&str] = &["VectorOf", "TensorOf", "MemRefOf"];

impl Rule {
    pub fn word(name: &str) -> Self {
        Self::Word(name.into())
    }

    pub fn of(name: &'static str, inner: Self) -> Self {
        Self::Of(name, inner.into())
    }

    /// A vector or a tensor.
    pub fn value_container() -> Self {
        Self::OneOf(vec![Self::of("VectorOf", Self::Any), Self::of("TensorOf", Self::Any)])
    }

    pub fn all(rules: impl IntoIterator<Item = Self>) -> Self {
        let mut kept: Vec<Self> = Vec::new();
        for rule in rules.into_iter().flat_map(Self::into_parts) {
            match kept.iter().enumerate().find_map(|(at, it)| Some((at, it.meet(&rule).or_else(|| rule.meet(it))?))) {
                Some((at, both)) => kept[at] = both,
                None => kept.push(rule),
            }
        }
        if kept.len() > 1 { Self::All(kept) } else { kept.pop().unwrap_or(Self::Any) }
    }

    /// The rules that must all hold.
    pub fn into_parts(self) -> Vec<Self> {
        match self {
            Self::Any => Vec::new(),
            Self::All(rules) => rules,
            rule => vec![rule],
        }
    }

    /// One rule that says what both do.
    fn meet(&self, other: &Self) -> Option<Self> {
        let both = |first: &Self, second: &Self| Self::all([first.clone(), second.clone()]);
        Some(match (self, other) {
            _ if self == other => self.clone(),
            (Self::Of(name, first), Self::Of(wider, second))
                if name == wider && !matches!(*name, "SameElement" | "SameRank" | "ElementOf")
                    || *wider == "ShapedOf" && SHAPED.contains(name) =>
            {
                Self::of(name, both(first, second))
            }
            (Self::Instance(name, ..), Self::Word(wider)) if name == wider => self.clone(),
            (Self::Instance(name, first, is_complete), Self::Instance(same, second, _)) if name == same => {
                Self::Instance(name.clone(), both(first, second).into(), *is_complete)
            }
            (&Self::Range(name, min, max), &Self::Range(same, low, high)) if name == same => {
                Self::Range(name, min.max(low), max.min(high))
            }
            (Self::Function(first, None), Self::Function(second, None)) if first.is_stub() && second.is_stub() => {
                Self::Function(first.joined("&&", second).into(), None)
            }
            (Self::Narrow("OfRank", rank), Self::Narrow("OfMinRank", least)) if rank >= least => self.clone(),
            (Self::Alias(alias), _) if alias.rule == *other => self.clone(),
            _ => return None,
        })
    }

    pub fn one_of(rules: impl IntoIterator<Item = Self>) -> Self {
        let mut kept = Vec::new();
        for rule in rules.into_iter().flat_map(|it| if let Self::OneOf(inner) = it { inner } else { vec![it] }) {
            match (kept.last_mut(), &rule) {
                (Some(Self::Function(last, None)), Self::Function(next, None)) if last.is_like_stub(next) => {
                    *last = last.joined("||", next).into();
                }
                _ => kept.extend((!kept.contains(&rule)).then_some(rule)),
            }
        }
        let like = |scalar: &Self| Self::all([Self::value_container(), Self::of("ShapedOf", scalar.clone())]);
        match &kept[..] {
            _ if kept.contains(&Self::Any) => Self::Any,
            [] => Self::Not(Self::Any.into()),
            [only] => only.clone(),
            [first @ .., last] => {
                let scalar = if let [only] = first { only.clone() } else { Self::OneOf(first.to_vec()) };
                if *last == like(&scalar) { Self::of("Like", scalar) } else { Self::OneOf(kept) }
            }
        }
    }

    /// The rule without the aliases around it.
    pub fn resolved(&self) -> &Self {
        if let Self::Alias(alias) = self { alias.rule.resolved() } else { self }
    }

    /// The part that decides how an attribute is written and read.
    pub fn leading(&self) -> &Self {
        match self.resolved() {
            Self::All(rules) => rules.iter().find(|it| !matches!(it, Self::Range(..))).map_or(self, Self::leading),
            rule => rule,
        }
    }

    /// Whether `test` holds of the rule or of any inside it.
    pub fn contains(&self, test: &dyn Fn(&Self) -> bool) -> bool {
        test(self)
            || match self {
                Self::Of(_, inner) | Self::Instance(_, inner, _) | Self::Not(inner) => inner.contains(test),
                Self::All(rules) | Self::OneOf(rules) => rules.iter().any(|rule| rule.contains(test)),
                Self::Alias(alias) => alias.rule.contains(test),
                _ => false,
            }
    }

    pub fn has_stub(&self) -> bool {
        self.contains(&|rule| matches!(rule, Self::Function(function, _) if function.is_stub()))
    }

    /// The variables, as bits, that a type or attribute reveals by satisfying the rule.
    pub fn reveals(&self, bounds: &[Self]) -> u32 {
        match self {
            Self::Variable(index) => 1 << index | bounds[*index].reveals(bounds),
            Self::Of("ElementOf" | "SameElement" | "SameRank", _) => 0,
            Self::Of(_, inner) | Self::Instance(_, inner, _) => inner.reveals(bounds),
            Self::All(rules) => rules.iter().fold(0, |bits, rule| bits | rule.reveals(bounds)),
            _ => 0,
        }
    }

    /// Whether one type satisfies the rule, once the `known` variables are.
    pub fn is_determined(&self, bounds: &[Self], known: u32) -> bool {
        match self.resolved() {
            Self::Exact(_) => true,
            Self::Variable(index) | Self::BoolsLike(index) => {
                known >> index & 1 == 1 || bounds[*index].is_determined(bounds, known)
            }
            Self::Of("ElementOf" | "ComplexOf", inner) | Self::Instance(_, inner, true) => {
                inner.is_determined(bounds, known)
            }
            Self::All(rules) => rules.iter().any(|rule| rule.is_determined(bounds, known)),
            _ => false,
        }
    }
}

//! Rules as trees, for what has to look at every part of one.

use super::{AttrRule, TypeRule};
use crate::define::{OpDef, ParamKind, ParametricDef, Rule};

/// A rule on types or on attributes.
#[derive(Clone, Copy)]
pub enum RulePart {
    /// One on types.
    Type(&'static TypeRule),
    /// One on attributes.
    Attribute(&'static AttrRule),
}

impl RulePart {
    /// The rules directly inside this one.
    pub fn children(self) -> Vec<Self> {
        use {AttrRule as A, TypeRule as T};
        match self {
            Self::Type(T::Container(_, inner) | T::Like(inner) | T::Not(inner) | T::ElementOf(inner))
            | Self::Type(T::Related { to: inner, .. } | T::Computed { of: inner, .. })
            | Self::Attribute(A::Integer(inner) | A::Float(inner) | A::Type(inner))
            | Self::Attribute(A::Typed(inner) | A::Elements(inner)) => vec![Self::Type(inner)],
            Self::Type(T::WithElement(shape, element)) => vec![Self::Type(shape), Self::Type(element)],
            Self::Type(T::AnyOf(rules) | T::AllOf(rules) | T::Instance { arguments: rules, .. }) => {
                rules.iter().map(Self::Type).collect()
            }
            Self::Attribute(A::Array(inner) | A::Not(inner)) => vec![Self::Attribute(inner)],
            Self::Attribute(A::AnyOf(rules) | A::AllOf(rules)) => rules.iter().map(Self::Attribute).collect(),
            _ => Vec::new(),
        }
    }

    /// These rules and all inside them, each before its own parts.
    pub fn flatten(mut rules: Vec<Self>) -> impl Iterator<Item = Self> {
        rules.reverse();
        std::iter::from_fn(move || rules.pop().inspect(|rule| rules.extend(rule.children().into_iter().rev())))
    }
}

impl Rule {
    /// The rules on types and attributes that it consists of.
    pub fn parts(&'static self) -> Vec<RulePart> {
        match self {
            Self::None => Vec::new(),
            Self::Type(rule) => vec![RulePart::Type(rule)],
            Self::Attribute(rule) => vec![RulePart::Attribute(rule)],
            Self::Region(rule) => rule.arguments.into_iter().flatten().map(RulePart::Type).collect(),
        }
    }
}

impl ParamKind {
    /// What it holds, inside any lists and options.
    pub fn innermost(&self) -> &Self {
        if let Self::Optional(inner) | Self::List(inner) = self { inner.innermost() } else { self }
    }

    /// Its own rule on the types or attributes that it holds.
    pub fn rule(&self) -> Option<RulePart> {
        match *self.innermost() {
            Self::Type(rule) => Some(RulePart::Type(rule)),
            Self::Attribute(rule) => Some(RulePart::Attribute(rule)),
            _ => None,
        }
    }
}

impl OpDef {
    /// The rules of its variables and fields.
    pub fn rules(&self) -> Vec<RulePart> {
        let bounds = self.variables.iter().map(|variable| RulePart::Type(&variable.rule));
        bounds.chain(self.fields.iter().flat_map(|field| field.rule.parts())).collect()
    }
}

impl ParametricDef {
    /// The rules of its parameters.
    pub fn rules(&self) -> Vec<RulePart> {
        self.parameters.iter().flat_map(|it| it.kind.rule().into_iter().chain(it.rule.parts())).collect()
    }
}

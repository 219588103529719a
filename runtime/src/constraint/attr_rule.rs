//! Rules on attributes, and checking an attribute against one.

use super::{Solver, TypeRule};
use crate::define::{DefRef, EnumDef, ParametricDef, Supply};
use crate::{AttrData, Attribute, Context, Int, IntegerType, Scalar, Signedness, Type};

/// What an attribute must satisfy. It also decides how the attribute is written in a format.
#[derive(Clone, Copy)]
pub enum AttrRule {
    /// Every attribute.
    Any,
    /// `unit`.
    Unit,
    /// An integer whose type satisfies the rule.
    Integer(&'static TypeRule),
    /// A float whose type satisfies the rule.
    Float(&'static TypeRule),
    /// A string.
    String,
    /// A string that a format writes as `@name`.
    SymbolName,
    /// A reference to a symbol.
    SymbolRef {
        /// Whether it must be a single name.
        is_flat: bool,
    },
    /// A type that satisfies the rule.
    Type(&'static TypeRule),
    /// Any attribute that has a type, and whose type satisfies the rule.
    Typed(&'static TypeRule),
    /// Dense, sparse or resource elements whose type satisfies the rule.
    Elements(&'static TypeRule),
    /// An array whose elements satisfy the rule.
    Array(&'static AttrRule),
    /// A dense array of this element type.
    DenseArray(Type),
    /// A dictionary.
    Dictionary,
    /// An affine map.
    AffineMap,
    /// An integer set.
    IntegerSet,
    /// A location.
    Location,
    /// An integer of this type that is a case of the enum, or a combination of the flags.
    Enum(&'static EnumDef, Type),
    /// An attribute of this definition.
    Instance(DefRef<ParametricDef>),
    /// An integer within these bounds, or an array or dense array of such integers. A signless one counts as signed.
    /// A range that ends at `i64::MAX` has no upper bound, and one that starts at `i64::MIN` no lower one.
    Bounds(i64, i64),
    /// As `Bounds`, with each integer's bits read as unsigned.
    UnsignedBounds(i64, i64),
    /// An array or dense array whose length is within these bounds.
    Length(usize, usize),
    /// At least one of the rules holds.
    AnyOf(&'static [AttrRule]),
    /// All of the rules hold. The first decides the syntax.
    AllOf(&'static [AttrRule]),
    /// The rule does not hold.
    Not(&'static AttrRule),
    /// The one attribute that is supplied.
    Made(Supply<Attribute>),
    /// A test in Rust.
    Predicate {
        /// A name for exports to list.
        name: &'static str,
        /// Completes "must be ..": `a power of two`.
        summary: &'static str,
        /// The test.
        test: fn(&Context, Attribute) -> bool,
    },
}

impl AttrRule {
    /// Whether `attribute` satisfies a rule that has no variables.
    pub fn accepts(&self, context: &Context, attribute: Attribute) -> bool {
        Solver::new(context, &[]).check_attribute(self, attribute)
    }

    /// Whether an integer of type `ty` satisfies this rule on bounds.
    fn is_in_bounds(&self, context: &Context, ty: Type, value: &Int) -> bool {
        let is_between = |min: i64, max: i64, value: &Int| {
            (min == i64::MIN && max != min || *value >= min.into())
                && (max == i64::MAX && min != max || *value <= max.into())
        };
        match *self {
            Self::Bounds(min, max) => is_between(min, max, value),
            Self::UnsignedBounds(min, max) => ty.integer_storage(context).is_some_and(|ty| {
                is_between(min, max, &value.wrap(IntegerType { signedness: Signedness::Unsigned, ..ty }))
            }),
            _ => false,
        }
    }

    /// The part of the rule that decides the syntax.
    pub(crate) const fn leading(&self) -> &Self {
        if let Self::AllOf([first, ..]) = self { first.leading() } else { self }
    }

    /// Whether the attribute, written in a format, could take a `:` after it for the start of its own type.
    #[doc(hidden)]
    pub const fn takes_colon(&self) -> bool {
        match self.leading() {
            Self::Integer(ty) | Self::Float(ty) => !ty.is_fixed(),
            Self::Any | Self::AnyOf(_) | Self::Not(_) | Self::Made(_) | Self::Predicate { .. } => true,
            _ => false,
        }
    }
}

impl TypeRule {
    const fn is_fixed(&self) -> bool {
        matches!(self, Self::Exactly(_) | Self::Made(_) | Self::Class(super::TypeClass::Integer(Some(_), Some(_))))
    }

    /// The only type that satisfies the rule, if that needs no variable.
    pub(crate) fn fixed(&self, context: &Context) -> Option<Type> {
        self.is_fixed().then(|| Solver::new(context, &[]).build(self)).flatten()
    }
}

impl Solver<'_> {
    pub fn check_attribute(&mut self, rule: &AttrRule, attribute: Attribute) -> bool {
        let context = self.context;
        match (rule, attribute.data(context)) {
            (AttrRule::Any, _)
            | (AttrRule::Unit, AttrData::Unit)
            | (AttrRule::String | AttrRule::SymbolName, AttrData::String(..))
            | (AttrRule::Dictionary, AttrData::Dictionary(_))
            | (AttrRule::AffineMap, AttrData::AffineMap(_))
            | (AttrRule::IntegerSet, AttrData::IntegerSet(_))
            | (AttrRule::Location, AttrData::Location(_)) => true,
            (AttrRule::Type(rule), AttrData::Type(ty)) => self.check(rule, *ty),
            (AttrRule::Typed(rule), _)
            | (AttrRule::Integer(rule), AttrData::Integer(..))
            | (AttrRule::Float(rule), AttrData::Float(_))
            | (
                AttrRule::Elements(rule),
                AttrData::Dense(_) | AttrData::DenseStrings(_) | AttrData::Sparse(_) | AttrData::Resource(..),
            ) => attribute.ty(context).is_some_and(|ty| self.check(rule, ty)),
            (AttrRule::SymbolRef { is_flat }, AttrData::SymbolRef(symbol)) => !is_flat || symbol.nested.is_empty(),
            (AttrRule::Array(element), AttrData::Array(all)) => all.iter().all(|&it| self.check_attribute(element, it)),
            (AttrRule::DenseArray(element), AttrData::DenseArray(array)) => array.element() == *element,
            (AttrRule::Enum(cases, storage), AttrData::Integer(ty, value)) => {
                ty == storage && value.to_i64().is_some_and(|value| cases.accepts(value))
            }
            (AttrRule::Instance(def), AttrData::Dialect(instance)) => instance.def().is(def.get()),
            (AttrRule::Bounds(..) | AttrRule::UnsignedBounds(..), data) => match data {
                AttrData::Integer(ty, value) => rule.is_in_bounds(context, *ty, value),
                AttrData::Array(all) => all.iter().all(|&it| self.check_attribute(rule, it)),
                AttrData::DenseArray(array) => array
                    .values()
                    .all(|it| matches!(it, Scalar::Int(value) if rule.is_in_bounds(context, array.element(), &value))),
                _ => false,
            },
            (&AttrRule::Length(min, max), AttrData::Array(all)) => (min..=max).contains(&all.len()),
            (&AttrRule::Length(min, max), AttrData::DenseArray(array)) => (min..=max).contains(&array.values().len()),
            (AttrRule::AnyOf(rules), _) => {
                rules.iter().any(|rule| self.attempt(|solver| solver.check_attribute(rule, attribute)))
            }
            (AttrRule::AllOf(rules), _) => rules.iter().all(|rule| self.check_attribute(rule, attribute)),
            (AttrRule::Not(rule), _) => !self.clone().check_attribute(rule, attribute),
            (AttrRule::Made(make), _) => make.get(context) == Ok(attribute),
            (AttrRule::Predicate { test, .. }, _) => test(context, attribute),
            _ => false,
        }
    }
}

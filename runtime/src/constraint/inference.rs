//! Working out types from rules: at run time for the parser and builders, and at compile time to know that it can.
//!
//! The two halves mirror each other: `binds` predicts [`Solver::bind`], and `is_buildable` predicts [`Solver::build`].

use std::cell::Cell;
use std::mem::DropGuard;

use super::{AttrRule, Solver, TypeClass, TypeRule};
use crate::define::{Arity, FieldDef, FieldKind, Param, ParametricDef, Rule, VariableDef};
use crate::{AttrData, Attribute, ComplexType, Context, IntegerType, Item, Type};

impl Solver<'_> {
    /// Binds the variables that `ty` reveals. It checks nothing: a wrong type is for the verifier to explain.
    #[inline]
    pub fn bind(&mut self, rule: &TypeRule, ty: Type) {
        match *rule {
            TypeRule::Variable(index) if self.bound[index].is_some() => {}
            TypeRule::Variable(index) => {
                self.bound[index] = Some(ty);
                if self.variables.len() > 1 {
                    self.bind_inside(&self.variables[index].rule, ty);
                }
            }
            _ => self.bind_inside(rule, ty),
        }
    }

    fn bind_inside(&mut self, rule: &TypeRule, ty: Type) {
        match *rule {
            TypeRule::Variable(_) => self.bind(rule, ty),
            TypeRule::Container(class, element) => self.bind(element, self.contents(class, ty).unwrap_or(ty)),
            TypeRule::Like(element) => self.bind(element, self.value_element(ty)),
            TypeRule::Instance { def, arguments, .. } => {
                arguments
                    .iter()
                    .zip(self.arguments(def.get(), ty).into_iter().flatten())
                    .for_each(|(a, b)| self.bind(a, b));
            }
            TypeRule::AllOf(rules) => rules.iter().for_each(|rule| self.bind(rule, ty)),
            TypeRule::AnyOf(rules) => _ = rules.iter().any(|rule| self.attempt(|solver| solver.check(rule, ty))),
            _ => {}
        }
    }

    /// Binds the variables that the type in an attribute reveals.
    pub fn bind_attribute(&mut self, rule: &AttrRule, attribute: Attribute) {
        match (rule, attribute.data(self.context)) {
            (AttrRule::Type(inner), AttrData::Type(ty)) => self.bind(inner, *ty),
            (
                AttrRule::Typed(inner) | AttrRule::Integer(inner) | AttrRule::Float(inner) | AttrRule::Elements(inner),
                _,
            ) => {
                attribute.ty(self.context).into_iter().for_each(|ty| self.bind(inner, ty));
            }
            (AttrRule::AllOf(rules), _) => rules.iter().for_each(|rule| self.bind_attribute(rule, attribute)),
            _ => {}
        }
    }

    /// The one type that satisfies `rule`, if the variables bound so far fix it.
    #[inline]
    pub fn build(&self, rule: &TypeRule) -> Option<Type> {
        match *rule {
            TypeRule::Exactly(ty) => Some(ty),
            TypeRule::Variable(index) if self.bound[index].is_some() => self.bound[index],
            _ => self.build_compound(rule),
        }
    }

    fn build_compound(&self, rule: &TypeRule) -> Option<Type> {
        let context = self.context;
        match *rule {
            TypeRule::Variable(index) => self.build(&self.variables.get(index)?.rule),
            TypeRule::Made(make) => make.get(context).ok(),
            TypeRule::Class(TypeClass::Integer(Some(width), Some(signedness))) => {
                context.try_ty(IntegerType { width, signedness }).ok()
            }
            TypeRule::Container(TypeClass::Complex, part) => context.try_ty(ComplexType(self.build(part)?)).ok(),
            TypeRule::Instance { def, arguments, is_complete: true } => {
                let parameters =
                    arguments.iter().map(|rule| self.build(rule).map(Param::Type)).collect::<Option<_>>()?;
                instantiate_once(def.get(), context, parameters)
            }
            TypeRule::AllOf(rules) => rules.iter().find_map(|rule| self.build(rule)),
            TypeRule::ElementOf(source) => Some(self.build(source)?.element(context)),
            TypeRule::WithElement(shape, element) => {
                self.build(shape)?.with_element(context, self.build(element)?).ok()
            }
            TypeRule::Computed { .. } => <[Type; 1]>::try_from(self.build_all(rule)?).ok().map(|[only]| only),
            _ => None,
        }
    }

    /// The types of a whole field, if its rule is a computed one whose argument is fixed.
    pub fn build_all(&self, rule: &TypeRule) -> Option<Vec<Type>> {
        let TypeRule::Computed { of, compute, .. } = rule else { return None };
        compute(self.context, self.build(of)?)
    }
}

/// Builds nothing from inside itself: checking a type's parameters can call for the very type that is being built.
fn instantiate_once(def: &'static ParametricDef, context: &Context, parameters: Vec<Param>) -> Option<Type> {
    thread_local!(static IS_BUILDING: Cell<bool> = const { Cell::new(false) });
    // The mark is cleared even if a hook panics.
    let _building = (!IS_BUILDING.replace(true)).then(|| DropGuard::new((), |()| IS_BUILDING.set(false)))?;
    if let Ok(Item::Type(ty)) = def.instantiate(context, parameters) { Some(ty) } else { None }
}

/// The variables, as bits, that any type satisfying `rule` reveals.
const fn binds(rule: &TypeRule, variables: &[VariableDef]) -> u32 {
    match *rule {
        TypeRule::Variable(index) => 1 << index | binds(&variables[index].rule, variables),
        TypeRule::Container(_, inner) | TypeRule::Like(inner) => binds(inner, variables),
        TypeRule::AllOf(rules) | TypeRule::Instance { arguments: rules, .. } => match rules {
            [first, rest @ ..] => binds(first, variables) | binds(&TypeRule::AllOf(rest), variables),
            [] => 0,
        },
        TypeRule::AnyOf([first, rest @ ..]) => binds(first, variables) & binds(&TypeRule::AnyOf(rest), variables),
        TypeRule::AnyOf([]) => !0,
        _ => 0,
    }
}

const fn attribute_binds(rule: &AttrRule, variables: &[VariableDef]) -> u32 {
    match *rule {
        AttrRule::Type(inner)
        | AttrRule::Typed(inner)
        | AttrRule::Integer(inner)
        | AttrRule::Float(inner)
        | AttrRule::Elements(inner) => binds(inner, variables),
        AttrRule::AllOf([first, rest @ ..]) => {
            attribute_binds(first, variables) | attribute_binds(&AttrRule::AllOf(rest), variables)
        }
        _ => 0,
    }
}

const fn is_buildable(rule: &TypeRule, variables: &[VariableDef], bound: u32) -> bool {
    match *rule {
        TypeRule::Exactly(_) | TypeRule::Made(_) | TypeRule::Class(TypeClass::Integer(Some(_), Some(_))) => true,
        TypeRule::Variable(index) => bound >> index & 1 == 1 || is_buildable(&variables[index].rule, variables, bound),
        TypeRule::Container(TypeClass::Complex, inner)
        | TypeRule::ElementOf(inner)
        | TypeRule::Computed { of: inner, .. } => is_buildable(inner, variables, bound),
        TypeRule::WithElement(shape, element) => {
            is_buildable(shape, variables, bound) && is_buildable(element, variables, bound)
        }
        TypeRule::Instance { def, arguments, is_complete: true } => match arguments {
            [first, arguments @ ..] => {
                let rest = TypeRule::Instance { def, arguments, is_complete: true };
                is_buildable(first, variables, bound) && is_buildable(&rest, variables, bound)
            }
            [] => true,
        },
        TypeRule::AllOf([first, rest @ ..]) => {
            is_buildable(first, variables, bound) || is_buildable(&TypeRule::AllOf(rest), variables, bound)
        }
        _ => false,
    }
}

/// Whether the types of `fields[target]` follow from those of the `known` fields, given as bits.
pub const fn is_inferable(fields: &[FieldDef], variables: &[VariableDef], known: u64, target: usize) -> bool {
    let (mut bound, mut index) = (0, 0);
    while index < fields.len() {
        // A field that can be absent reveals nothing for certain.
        if known >> index & 1 == 1 && matches!(fields[index].arity, Arity::One) {
            bound |= match &fields[index].rule {
                Rule::Type(rule) => binds(rule, variables),
                Rule::Attribute(rule) => attribute_binds(rule, variables),
                _ => 0,
            };
        }
        index += 1;
    }
    let field = &fields[target];
    let is_count_known = matches!(field.arity, Arity::One)
        || matches!(field.kind, FieldKind::Operand)
        || matches!(field.type_rule(), TypeRule::Computed { .. });
    is_count_known && is_buildable(field.type_rule(), variables, bound)
}

impl TypeRule {
    /// Whether checking the rule depends on variables that it does not bind itself, so that it must come late.
    pub(crate) fn reads_variables(&self) -> bool {
        match *self {
            Self::ElementOf(_)
            | Self::WithElement(..)
            | Self::Related { .. }
            | Self::Computed { .. }
            | Self::Not(_) => true,
            Self::Container(_, inner) | Self::Like(inner) => inner.reads_variables(),
            Self::AllOf(rules) | Self::AnyOf(rules) | Self::Instance { arguments: rules, .. } => {
                rules.iter().any(Self::reads_variables)
            }
            _ => false,
        }
    }
}

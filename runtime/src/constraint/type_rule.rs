//! Rules on types, and checking a type against one.

use regiolect_model::MAX_TYPE_VARIABLES;

use crate::define::{DefRef, ParametricDef, Supply, VariableDef};
use crate::{ComplexType, Context, Signedness, Type, TypeData};

/// A family of builtin types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypeClass {
    /// Integer types, of this width and signedness where given.
    Integer(Option<u32>, Option<Signedness>),
    /// Float types.
    Float,
    /// Complex types.
    Complex,
    /// Tuples.
    Tuple,
    /// Function types.
    Function,
    /// Vectors.
    Vector,
    /// Tensors.
    Tensor,
    /// Memrefs.
    MemRef,
    /// Vectors, tensors and memrefs.
    Shaped,
}

impl TypeClass {
    fn contains(self, data: &TypeData) -> bool {
        match (self, data) {
            (Self::Integer(width, signedness), TypeData::Integer(integer)) => {
                width.is_none_or(|it| it == integer.width) && signedness.is_none_or(|it| it == integer.signedness)
            }
            (Self::Float, TypeData::Float(_))
            | (Self::Complex, TypeData::Complex(_))
            | (Self::Tuple, TypeData::Tuple(_))
            | (Self::Function, TypeData::Function(_))
            | (Self::Vector | Self::Shaped, TypeData::Vector(_))
            | (Self::Tensor | Self::Shaped, TypeData::Tensor(_))
            | (Self::MemRef | Self::Shaped, TypeData::MemRef(_)) => true,
            _ => false,
        }
    }
}

/// What a type must satisfy.
#[derive(Clone, Copy)]
pub enum TypeRule {
    /// Every type.
    Any,
    /// One of the types that every context has.
    Exactly(Type),
    /// The one type that is supplied.
    Made(Supply<Type>),
    /// A builtin type of this family.
    Class(TypeClass),
    /// A shaped or complex type of this family whose element type satisfies the rule.
    Container(TypeClass, &'static TypeRule),
    /// A type that satisfies the rule, or a vector or tensor of one.
    Like(&'static TypeRule),
    /// A shaped type whose rank is known and within these bounds.
    Rank(usize, usize),
    /// A shaped type whose sizes are all known.
    StaticShape,
    /// A type of this definition.
    Instance {
        /// The definition.
        def: DefRef<ParametricDef>,
        /// Rules for its first parameters that are types.
        arguments: &'static [TypeRule],
        /// Whether those are all its parameters.
        is_complete: bool,
    },
    /// At least one of the rules holds.
    AnyOf(&'static [TypeRule]),
    /// All of the rules hold.
    AllOf(&'static [TypeRule]),
    /// The rule does not hold.
    Not(&'static TypeRule),
    /// The type that the op's variable with this index stands for.
    Variable(usize),
    /// The element type of the type that the rule fixes.
    ElementOf(&'static TypeRule),
    /// The type that the first rule fixes, with the element type that the second fixes.
    WithElement(&'static TypeRule, &'static TypeRule),
    /// A type that stands in some relation to the type that `to` fixes.
    Related {
        /// The relation's name.
        name: &'static str,
        /// Completes "must be ..", up to the other type: `of the same shape as`.
        summary: &'static str,
        /// Fixes the other type.
        to: &'static TypeRule,
        /// Takes the type to check, then the other.
        test: fn(&Context, Type, Type) -> bool,
    },
    /// The types of a whole field, computed from the type that `of` fixes.
    Computed {
        /// The function's name.
        name: &'static str,
        /// Fixes the argument.
        of: &'static TypeRule,
        /// The function; `None` for an argument that it does not take.
        compute: fn(&Context, Type) -> Option<Vec<Type>>,
    },
    /// A test in Rust.
    Predicate {
        /// A name for exports to list.
        name: &'static str,
        /// Completes "must be ..": `an integer of even width`.
        summary: &'static str,
        /// The test.
        test: fn(&Context, Type) -> bool,
    },
}

impl TypeRule {
    /// Whether `ty` satisfies a rule that has no variables.
    pub fn accepts(&self, context: &Context, ty: Type) -> bool {
        Solver::new(context, &[]).check(self, ty)
    }
}

/// Checks the types of one op, and keeps what its variables stand for.
#[derive(Clone, Copy)]
pub(crate) struct Solver<'a> {
    pub context: &'a Context,
    pub variables: &'a [VariableDef],
    pub bound: [Option<Type>; MAX_TYPE_VARIABLES],
}

impl<'a> Solver<'a> {
    #[inline]
    pub fn new(context: &'a Context, variables: &'a [VariableDef]) -> Self {
        Self { context, variables, bound: [None; MAX_TYPE_VARIABLES] }
    }

    /// Whether `ty` satisfies `rule`; binds the variables that it meets. A rule about a variable that nothing has
    /// bound, such as that of an absent operand, holds.
    pub fn check(&mut self, rule: &TypeRule, ty: Type) -> bool {
        let context = self.context;
        match *rule {
            TypeRule::Any => true,
            TypeRule::Exactly(expected) => ty == expected,
            TypeRule::Made(make) => make.get(context) == Ok(ty),
            TypeRule::Class(class) => class.contains(ty.data(context)),
            TypeRule::Container(class, element) => {
                self.contents(class, ty).is_some_and(|contents| self.check(element, contents))
            }
            TypeRule::Like(element) => self.check(element, self.value_element(ty)),
            TypeRule::Rank(min, max) => ty.shape(context).is_some_and(|shape| (min..=max).contains(&shape.len())),
            TypeRule::StaticShape => ty.shaped(context).is_some_and(|shaped| shaped.is_static()),
            TypeRule::Instance { def, arguments, .. } => self
                .arguments(def.get(), ty)
                .is_some_and(|types| arguments.iter().zip(types).all(|(rule, ty)| self.check(rule, ty))),
            TypeRule::AnyOf(rules) => rules.iter().any(|rule| self.attempt(|solver| solver.check(rule, ty))),
            TypeRule::AllOf(rules) => rules.iter().all(|rule| self.check(rule, ty)),
            TypeRule::Not(rule) => self.has_unbound(rule) || !self.clone().check(rule, ty),
            TypeRule::Variable(index) => match self.bound[index] {
                Some(bound) => bound == ty,
                None => self.attempt(|solver| {
                    solver.bound[index] = Some(ty);
                    solver.variables.get(index).is_none_or(|variable| solver.check(&variable.rule, ty))
                }),
            },
            TypeRule::ElementOf(source) | TypeRule::WithElement(source, _) | TypeRule::Computed { of: source, .. } => {
                self.build(source).is_none() || self.build(rule) == Some(ty)
            }
            TypeRule::Related { to, test, .. } => self.build(to).is_none_or(|other| test(context, ty, other)),
            TypeRule::Predicate { test, .. } => test(context, ty),
        }
    }

    /// Whether `rule` mentions a variable that nothing has bound.
    fn has_unbound(&self, rule: &TypeRule) -> bool {
        match *rule {
            TypeRule::Variable(_) => self.build(rule).is_none(),
            TypeRule::Container(_, inner)
            | TypeRule::Like(inner)
            | TypeRule::Not(inner)
            | TypeRule::ElementOf(inner)
            | TypeRule::Related { to: inner, .. }
            | TypeRule::Computed { of: inner, .. } => self.has_unbound(inner),
            TypeRule::WithElement(shape, element) => self.has_unbound(shape) || self.has_unbound(element),
            TypeRule::AnyOf(rules) | TypeRule::AllOf(rules) | TypeRule::Instance { arguments: rules, .. } => {
                rules.iter().any(|rule| self.has_unbound(rule))
            }
            _ => false,
        }
    }

    /// Runs `check`, and forgets what it bound if it fails.
    pub fn attempt(&mut self, check: impl FnOnce(&mut Self) -> bool) -> bool {
        let before = self.bound;
        let holds = check(self);
        if !holds {
            self.bound = before;
        }
        holds
    }

    pub(super) fn contents(&self, class: TypeClass, ty: Type) -> Option<Type> {
        let element =
            || ty.get::<ComplexType>(self.context).map_or_else(|| ty.element(self.context), |complex| complex.0);
        class.contains(ty.data(self.context)).then(element)
    }

    pub(super) fn value_element(&self, ty: Type) -> Type {
        match ty.data(self.context) {
            TypeData::Vector(vector) => vector.element,
            TypeData::Tensor(tensor) => tensor.element,
            _ => ty,
        }
    }

    pub(super) fn arguments(&self, def: &ParametricDef, ty: Type) -> Option<impl Iterator<Item = Type> + use<'a>> {
        let instance = ty.instance(self.context).filter(|instance| instance.def().is(def))?;
        Some(instance.parameters().iter().filter_map(|parameter| parameter.as_type()))
    }
}

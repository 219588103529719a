//! Rules in words, to complete "must be ..".

use super::{AttrRule, RulePart, Solver, TypeClass, TypeRule};
use crate::define::VariableDef;
use crate::{Context, Signedness};

impl TypeRule {
    /// The rule in words: `a tensor of a float`.
    pub fn summary(&self, context: &Context) -> String {
        Solver::new(context, &[]).describe(self)
    }
}

impl AttrRule {
    /// The rule in words: `an array of a string`.
    pub fn summary(&self, context: &Context) -> String {
        Solver::new(context, &[]).describe_attribute(self)
    }
}

impl RulePart {
    /// The rule in words, with each of the op's `variables` under its name: `a tensor of T`.
    pub fn summary(self, context: &Context, variables: &[VariableDef]) -> String {
        let named = |&VariableDef { name, .. }| VariableDef {
            name,
            rule: TypeRule::Predicate { name, summary: name, test: |_, _| true },
        };
        let variables: Vec<_> = variables.iter().map(named).collect();
        match (self, Solver::new(context, &variables)) {
            (Self::Type(rule), solver) => solver.describe(rule),
            (Self::Attribute(rule), solver) => solver.describe_attribute(rule),
        }
    }
}

impl TypeClass {
    fn describe(self) -> String {
        let name = match self {
            Self::Integer(Some(width), None) => return format!("an integer of {width} bits"),
            Self::Integer(_, Some(Signedness::Signless)) => "a signless integer",
            Self::Integer(_, Some(Signedness::Signed)) => "a signed integer",
            Self::Integer(_, Some(Signedness::Unsigned)) => "an unsigned integer",
            Self::Integer(..) => "an integer",
            Self::Float => "a float",
            Self::Complex => "a complex number",
            Self::Tuple => "a tuple",
            Self::Function => "a function type",
            Self::Vector => "a vector",
            Self::Tensor => "a tensor",
            Self::MemRef => "a memref",
            Self::Shaped => "a vector, tensor or memref",
        };
        name.into()
    }
}

fn bounds<N: PartialEq + std::fmt::Display>(min: N, max: N, lowest: N, highest: N) -> String {
    match (min == lowest, max == highest) {
        _ if min == max => format!("{min}"),
        (_, true) => format!("at least {min}"),
        (true, _) => format!("at most {max}"),
        _ => format!("from {min} to {max}"),
    }
}

fn join(parts: impl Iterator<Item = String>, separator: &str) -> String {
    parts.collect::<Vec<_>>().join(separator)
}

impl Solver<'_> {
    /// The rule in words, with the type itself wherever the variables bound so far fix one.
    pub fn describe(&self, rule: &TypeRule) -> String {
        if let Some(ty) = self.build(rule) {
            return format!("'{}'", ty.display(self.context));
        }
        let all = |rules: &[TypeRule], separator| join(rules.iter().map(|rule| self.describe(rule)), separator);
        match *rule {
            TypeRule::Any | TypeRule::Exactly(_) | TypeRule::Made(_) => "any type".into(),
            TypeRule::Class(class) | TypeRule::Container(class, TypeRule::Any) => class.describe(),
            TypeRule::Container(class, element) => format!("{} of {}", class.describe(), self.describe(element)),
            TypeRule::Like(element) => format!("{}, or a vector or tensor of that", self.describe(element)),
            TypeRule::Rank(0, usize::MAX) => "of known rank".into(),
            TypeRule::Rank(min, max) => format!("of rank {}", bounds(min, max, 0, usize::MAX)),
            TypeRule::StaticShape => "of static shape".into(),
            TypeRule::Instance { def, arguments: [], .. } => format!("a {}", def.get().name()),
            TypeRule::Instance { def, arguments, .. } => {
                format!("a {} of {}", def.get().name(), all(arguments, " and "))
            }
            TypeRule::AnyOf(rules) => all(rules, " or "),
            TypeRule::AllOf(rules) => all(rules, ", "),
            TypeRule::Not(rule) => format!("not {}", self.describe(rule)),
            TypeRule::Variable(index) => self.describe(self.variables.get(index).map_or(&TypeRule::Any, |it| &it.rule)),
            TypeRule::ElementOf(source) => format!("the element type of {}", self.describe(source)),
            TypeRule::WithElement(shape, element) => {
                format!("{} with elements of {}", self.describe(shape), self.describe(element))
            }
            TypeRule::Related { summary, to, .. } => format!("{summary} {}", self.describe(to)),
            TypeRule::Computed { name, of, .. } => format!("the {name} of {}", self.describe(of)),
            TypeRule::Predicate { summary, .. } => summary.into(),
        }
    }

    pub fn describe_attribute(&self, rule: &AttrRule) -> String {
        let all = |rules: &[AttrRule], separator| join(rules.iter().map(|it| self.describe_attribute(it)), separator);
        let typed = |noun: &str, ty: &TypeRule| match self.describe(ty) {
            any if any == "any type" => noun.into(),
            ty => format!("{noun} whose type is {ty}"),
        };
        match *rule {
            AttrRule::Any => "any attribute".into(),
            AttrRule::Unit => "a unit attribute".into(),
            AttrRule::Integer(ty) => typed("an integer", ty),
            AttrRule::Float(ty) => typed("a float", ty),
            AttrRule::Typed(ty) => typed("a typed attribute", ty),
            AttrRule::Elements(ty) => typed("an elements attribute", ty),
            AttrRule::String | AttrRule::SymbolName => "a string".into(),
            AttrRule::SymbolRef { is_flat: true } => "a flat symbol reference".into(),
            AttrRule::SymbolRef { .. } => "a symbol reference".into(),
            AttrRule::Type(TypeRule::Any) => "a type".into(),
            AttrRule::Type(ty) => format!("a type that is {}", self.describe(ty)),
            AttrRule::Array(AttrRule::Any) => "an array".into(),
            AttrRule::Array(element) => {
                format!("an array whose elements are each {}", self.describe_attribute(element))
            }
            AttrRule::DenseArray(element) => format!("an array<{}>", element.display(self.context)),
            AttrRule::Dictionary => "a dictionary".into(),
            AttrRule::AffineMap => "an affine map".into(),
            AttrRule::IntegerSet => "an integer set".into(),
            AttrRule::Location => "a location".into(),
            AttrRule::Enum(cases, storage) => {
                let numbers = cases.cases.iter().map(|case| format!("{} ({})", case.value, case.name));
                format!("an {} that is one of {}", storage.display(self.context), join(numbers, ", "))
            }
            AttrRule::Instance(def) => format!("a {}", def.get().name()),
            AttrRule::Bounds(min, max) => bounds(min, max, i64::MIN, i64::MAX),
            AttrRule::UnsignedBounds(min, max) => format!("{} as unsigned", bounds(min, max, i64::MIN, i64::MAX)),
            AttrRule::Length(min, max) => format!("of length {}", bounds(min, max, 0, usize::MAX)),
            AttrRule::AnyOf(rules) => all(rules, " or "),
            AttrRule::AllOf(rules) => all(rules, ", "),
            AttrRule::Not(rule) => format!("not {}", self.describe_attribute(rule)),
            AttrRule::Made(make) => {
                make.get(self.context).map_or("one attribute".into(), |it| it.brief(self.context).to_string())
            }
            AttrRule::Predicate { summary, .. } => summary.into(),
        }
    }
}

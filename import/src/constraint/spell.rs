//! From a rule to Rust. The aliases and functions that it needs join the source as they are first used.

use heck::ToUpperCamelCase;

use super::rule::Alias;
use super::{Function, Rule, Subject};
use crate::importer::Importer;
use crate::names::{self, VARIABLES};
use crate::write::{self, RustType};
use crate::{Definition, Sort};

/// The most constraints that one tuple can hold.
const MAX_TUPLE: usize = 10;

impl Importer<'_> {
    pub fn spell(&mut self, rule: &Rule, subject: Subject) -> RustType {
        let variable = |index: usize| RustType::word(VARIABLES[index]);
        match rule {
            Rule::Any => RustType::word(if subject == Subject::Type { "AnyType" } else { "Attribute" }),
            Rule::Word(name) | Rule::Exact(name) => {
                self.mention(name);
                RustType::word(name)
            }
            Rule::Of(name, inner) => match (rule.scalar_kind(), *name, &**inner) {
                (Some(kind), ..) => RustType::word(kind),
                (_, "TypeOf", Rule::Any) => RustType::word("Type"),
                (_, "VectorOf" | "TensorOf" | "MemRefOf" | "ShapedOf" | "ComplexOf", Rule::Any) => {
                    RustType::word(format!("Any{}", name.trim_end_matches("Of")))
                }
                (_, "ArrayOf", _) => self.spell(inner, Subject::Attribute).inside(name),
                _ => self.spell(inner, Subject::Type).inside(name),
            },
            Rule::Instance(name, inner, _) => {
                RustType::new("Of", [RustType::word(name), self.spell(inner, subject).inside("")])
            }
            Rule::Narrow(..) | Rule::Range(..) => self.spell_all(std::slice::from_ref(rule), subject),
            Rule::All(rules) => self.spell_all(rules, subject),
            Rule::OneOf(rules) => combine("AnyOf", rules.iter().map(|it| self.spell_sized(it, subject)).collect()),
            Rule::Not(inner) => self.spell(inner, subject).inside("Not"),
            Rule::Alias(alias) => RustType::word(self.alias(alias)),
            Rule::Function(function, other) => RustType::new(self.function(function), other.map(variable)),
            Rule::Variable(index) => variable(*index),
            Rule::BoolsLike(index) => RustType::new("WithElement", [variable(*index), RustType::word("I1")]),
        }
    }

    /// For a place that cannot hold `str` or a slice.
    fn spell_sized(&mut self, rule: &Rule, subject: Subject) -> RustType {
        match rule {
            Rule::Word(name) if name == "str" => RustType::word("String"),
            Rule::Word(name) if name.starts_with('[') => RustType::word(name).inside("Raw"),
            _ => self.spell(rule, subject),
        }
    }

    fn spell_all(&mut self, rules: &[Rule], subject: Subject) -> RustType {
        let (limits, bases): (Vec<_>, Vec<_>) =
            rules.iter().partition(|it| matches!(it, Rule::Narrow(..) | Rule::Range(..)));
        let mut spelled = match (bases.first(), subject) {
            (Some(first), _) => self.spell(first, subject),
            (None, Subject::Type) => RustType::word("AnyShaped"),
            (None, Subject::Attribute) => RustType::word("Attribute"),
        };
        let implies_rank =
            |rule: &Rule| matches!(rule, Rule::Narrow("OfRank" | "OfMinRank" | "Static", _) | Rule::Of("VectorOf", _));
        for limit in limits {
            spelled = match *limit {
                Rule::Narrow("Ranked", _) if rules.iter().any(implies_rank) => spelled,
                Rule::Narrow(name, number) => {
                    RustType::new(name, number.map(RustType::word).into_iter().chain([spelled]))
                }
                Rule::Range(name, min, max) => {
                    let min = if min == i64::MIN { RustType::word("{ i64::MIN }") } else { RustType::word(min) };
                    RustType::new(name, [spelled, min].into_iter().chain((max < i64::MAX).then(|| RustType::word(max))))
                }
                _ => spelled,
            };
        }
        let rest: Vec<_> = bases.iter().skip(1).map(|it| self.spell_sized(it, subject)).collect();
        match subject {
            Subject::Attribute if !rest.is_empty() => RustType::new("Where", [spelled, combine("AllOf", rest)]),
            _ => combine("AllOf", [vec![spelled], rest].concat()),
        }
    }

    fn alias(&mut self, alias: &Alias) -> String {
        if let Some(name) = self.constraint_names.get(&alias.record) {
            return name.clone();
        }
        let suffix = if alias.subject == Subject::Type { "Type" } else { "Kind" };
        let name = self.items.claim(&names::camel(names::without_prefix(&alias.record), suffix), suffix);
        self.constraint_names.insert(alias.record.clone(), name.clone());
        let definition = self.spell(&alias.rule, alias.subject).right_side("", &format!("pub type {name} ="), ";");
        self.constraints.push(write::doc_comment("///", &alias.summary, "") + &definition);
        name
    }

    fn function(&mut self, function: &Function) -> String {
        let key = format!("{} {}", function.parameters, function.cpp.as_ref().unwrap_or(&function.body));
        if let Some(name) = self.constraint_names.get(&key) {
            return name.clone();
        }
        // The macro capitalizes each word of the function's name, so both names are made from the same words.
        let wanted = names::snake(&function.name, "test").to_upper_camel_case();
        let name = self.items.claim(&wanted, "Test");
        let words =
            name.chars().flat_map(|it| it.is_ascii_uppercase().then_some('_').into_iter().chain(it.to_lowercase()));
        let source = function.source(&names::raw(&words.skip(1).collect::<String>()));
        self.constraints.push(source);
        self.constraint_names.insert(key, name.clone());
        let gaps = function.gaps();
        self.definitions.push(Definition { sort: Sort::Constraint, name: name.clone(), lacks_syntax: false, gaps });
        name
    }
}

fn combine(name: &str, mut parts: Vec<RustType>) -> RustType {
    while parts.len() > MAX_TUPLE {
        parts = parts.chunks(MAX_TUPLE).map(|chunk| combine(name, chunk.to_vec())).collect();
    }
    if parts.len() == 1 { parts.remove(0) } else { RustType::new("", parts).inside(name) }
}

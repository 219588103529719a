//! From a tree of predicates to a rule.

use std::rc::Rc;

use super::rule::Alias;
use super::{Function, Rule, Subject, builtin_class, leaves};
use crate::cpp::{normal, regex};
use crate::importer::Importer;
use crate::records::Record;

/// Expressions for a part of `$_self`, and the constraint that speaks of that part.
const PARTS: &[(Subject, &str, &str)] = &[
    (Subject::Attribute, "cast<TypeAttr>($_self).getValue()", "TypeOf"),
    (Subject::Attribute, "cast<IntegerAttr>($_self).getType()", "IntegerOf"),
    (Subject::Attribute, "cast<FloatAttr>($_self).getType()", "FloatOf"),
    (Subject::Attribute, "cast<TypedAttr>($_self).getType()", "Typed"),
    (Subject::Attribute, "cast<DenseIntElementsAttr>($_self).getType()", "ElementsOf"),
    (Subject::Attribute, "cast<DenseFPElementsAttr>($_self).getType()", "ElementsOf"),
    (Subject::Type, "cast<ShapedType>($_self).getElementType()", "ShapedOf"),
    (Subject::Type, "cast<VectorType>($_self).getElementType()", "VectorOf"),
    (Subject::Type, "cast<ComplexType>($_self).getElementType()", "ComplexOf"),
    (Subject::Type, "$_self.getElementType()", "ShapedOf"),
];

impl Record<'_> {
    /// Whether MLIR defines it for all dialects.
    pub fn is_common(self) -> bool {
        let file = self.place().0;
        file.starts_with("Common") && file.ends_with("Constraints.td") || file.starts_with("Builtin")
    }

    /// The C++ of a predicate.
    pub fn code(self) -> String {
        let children: Vec<_> = self.records("children").into_iter().map(Self::code).collect();
        match () {
            () if self.is("CPred") => self.text("predExpr").trim().into(),
            () if self.is("And") => format!("({})", children.join(" && ")),
            () if self.is("Or") => format!("({})", children.join(" || ")),
            () if self.is("Neg") => format!("!{}", children.concat()),
            () if self.is("SubstLeaves") => {
                format!("{} with {} = {}", children.concat(), self.text("pattern"), self.text("replacement"))
            }
            () if self.is("Concat") => format!("{}{}{}", self.text("prefix"), children.concat(), self.text("suffix")),
            () => "true".into(),
        }
    }
}

impl Importer<'_> {
    /// The rule of a type constraint.
    pub fn type_rule(&self, constraint: Record) -> Rule {
        let predicate = constraint.record("predicate");
        match predicate {
            Some(predicate) if constraint.is_anonymous() => self.predicate(predicate, Subject::Type),
            _ => named(constraint, Subject::Type, predicate.map_or(Rule::Any, |it| self.combined(it, Subject::Type))),
        }
    }

    pub(super) fn predicate(&self, predicate: Record, subject: Subject) -> Rule {
        let rule = self.combined(predicate, subject);
        match self.owners.get(predicate.name) {
            Some(&owner) if subject == Subject::Type => named(owner, subject, rule),
            _ => rule,
        }
    }

    fn combined(&self, predicate: Record, subject: Subject) -> Rule {
        let children = || predicate.records("children").into_iter().map(|child| self.predicate(child, subject));
        let rule = match () {
            () if predicate.is("CPred") => self.leaf(&normal(predicate.text("predExpr")), subject),
            () if predicate.is("And") => Some(Rule::all(children())),
            () if predicate.is("Or") => Some(Rule::one_of(children())),
            // A stub accepts too much, so its opposite would accept too little.
            () if predicate.is("Neg") => {
                Some(Rule::all(children())).filter(|it| !it.has_stub()).map(|it| Rule::Not(it.into()))
            }
            () if predicate.is("SubstLeaves") || predicate.is("Concat") => self.about_part(predicate, subject),
            () => (predicate.name == "TruePred").then_some(Rule::Any),
        };
        rule.unwrap_or_else(|| {
            let code = predicate.code();
            let is_of_dialect = subject == Subject::Type && self.is_dialect_class(&normal(&code));
            Function::stub(subject, &code, is_of_dialect)
        })
    }

    /// Whether `code` asks for a class of types that is in some dialect's namespace, and is no interface.
    fn is_dialect_class(&self, code: &str) -> bool {
        regex!(r"^isa<\w+::(\w+Type)>\(\$_self\)$")
            .captures(code)
            .is_some_and(|class| !self.interfaces.contains(&class[1]))
    }

    /// A predicate that applies another to a part of `$_self`.
    fn about_part(&self, predicate: Record, subject: Subject) -> Option<Rule> {
        let mut inner = *predicate.records("children").first()?;
        let mut part = normal(predicate.text("replacement"));
        if predicate.is("Concat") {
            let name = normal(inner.text("replacement"));
            inner = *inner.records("children").first().filter(|_| inner.is("SubstLeaves"))?;
            let around = normal(&format!("{}@{}", predicate.text("prefix"), predicate.text("suffix")));
            if around == format!("all_of(cast<ArrayAttr>($_self),[&](Attribute{name}){{return{name}&&(@);}})") {
                return (subject == Subject::Attribute).then(|| Rule::of("ArrayOf", self.predicate(inner, subject)));
            }
            part = around.strip_circumfix(&format!("[](Type{name}){{return@;}}("), ")")?.into();
        } else if predicate.text("pattern") != "$_self" {
            return None;
        }
        let rule = self.predicate(inner, Subject::Type);
        match PARTS.iter().find(|(of, code, _)| *of == subject && *code == part) {
            Some((.., name)) => Some(Rule::of(name, rule)),
            None => self.type_parameter(&part).filter(|_| subject == Subject::Type).map(|it| it.holding(rule)),
        }
    }

    fn leaf(&self, code: &str, subject: Subject) -> Option<Rule> {
        if code == "true" {
            return Some(Rule::Any);
        }
        if let Some(classes) = regex!(r"^isa<([\w:,]+)>\(\$_self\)$").captures(code) {
            let rules =
                classes[1].split(',').map(|class| self.class(class).filter(|it| it.0 == subject).map(|it| it.1));
            return rules.collect::<Option<Vec<_>>>().map(Rule::one_of);
        }
        let is_about = |part: &str| code.matches("$_self").count() == 1 && code.contains(part);
        if let Some((_, part, name)) = PARTS.iter().find(|(of, part, _)| *of == subject && is_about(part)) {
            return self.leaf(&code.replace(part, "$_self"), Subject::Type).map(|rule| Rule::of(name, rule));
        }
        if subject == Subject::Type { leaves::type_test(code) } else { leaves::attribute_test(code) }
    }

    /// The rule for a C++ class.
    pub fn class(&self, class: &str) -> Option<(Subject, Rule)> {
        builtin_class(class).or_else(|| self.own_class(class).map(|it| (it.subject, it.rule.clone())))
    }
}

/// `rule` under the name of the constraint that it came from, where that says more.
pub(super) fn named(constraint: Record, subject: Subject, rule: Rule) -> Rule {
    let (record, summary) = (constraint.name.to_owned(), constraint.text("summary").to_owned());
    match &rule {
        _ if constraint.is_anonymous() || constraint.is_common() => rule,
        Rule::Any | Rule::Word(_) | Rule::Exact(_) | Rule::Alias(_) => rule,
        Rule::Function(stub, None) if stub.is_stub() && !summary.is_empty() => {
            let name = crate::names::without_prefix(&record).into();
            Rule::Function(Rc::new(Function { name, summary, ..(**stub).clone() }), None)
        }
        _ => Rule::Alias(Rc::new(Alias { record, summary, subject, rule })),
    }
}

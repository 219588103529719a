//! Constraints that are functions in the source: translated, or standing in for C++.

use super::{Rule, Subject};
use crate::cpp::{regex, unqualified};
use crate::write;

#[derive(Clone, Debug, PartialEq)]
pub struct Function {
    /// What to call it, in any case.
    pub name: String,
    /// Completes "must be ..".
    pub summary: String,
    /// Those after the context.
    pub parameters: &'static str,
    pub body: String,
    /// The C++ that it stands in for.
    pub cpp: Option<String>,
}

const NOT_BUILTIN: &str = "ty.is_opaque(context) || ty.instance(context).is_some()";

impl Subject {
    fn parameter(self) -> &'static str {
        if self == Self::Type { "ty: Type" } else { "attribute: Attribute" }
    }
}

impl Function {
    pub fn test(subject: Subject, name: &str, summary: &str, body: &str) -> Rule {
        Rule::Function(Self::new(subject.parameter(), name, summary, body).into(), None)
    }

    pub fn relation(name: &str, summary: &str, body: &str, variable: usize) -> Rule {
        Rule::Function(Self::new("ty: Type, other: Type", name, summary, body).into(), Some(variable))
    }

    fn new(parameters: &'static str, name: &str, summary: &str, body: &str) -> Self {
        Self { name: name.into(), summary: summary.into(), parameters, body: body.into(), cpp: None }
    }

    /// Accepts all that `code` might. `is_of_dialect` says that it accepts no builtin type.
    pub fn stub(subject: Subject, code: &str, is_of_dialect: bool) -> Rule {
        let named = regex!(r"(?:isa|Trait|Interface)<([\w:]+)|\b(?:isa_|is|has)([A-Za-z]\w*)\(").captures(code);
        let name = named.and_then(|it| it.get(1).or(it.get(2))).map_or("Condition", |it| unqualified(it.as_str()));
        let summary = format!("accepted by `{name}`");
        let function = Self::new(subject.parameter(), name, &summary, if is_of_dialect { NOT_BUILTIN } else { "true" });
        Rule::Function(Self { cpp: Some(code.into()), ..function }.into(), None)
    }

    pub fn is_stub(&self) -> bool {
        self.cpp.is_some()
    }

    /// Whether both are stubs for different C++, that would be written alike.
    pub fn is_like_stub(&self, other: &Self) -> bool {
        self.is_stub() && other.is_stub() && self.cpp != other.cpp && self.name == other.name && self.body == other.body
    }

    /// One stub for two.
    pub fn joined(&self, operator: &str, other: &Self) -> Self {
        let cpp =
            self.cpp.as_ref().zip(other.cpp.as_ref()).map(|(first, second)| format!("{first} {operator} {second}"));
        Self { cpp, ..(if other.body == NOT_BUILTIN { other } else { self }).clone() }
    }

    pub fn gaps(&self) -> Vec<String> {
        self.cpp.iter().map(|code| format!("the test `{code}`")).collect()
    }

    pub fn source(&self, name: &str) -> String {
        let parameters = format!("context: &Context, {}", self.parameters);
        let unused = regex!(r"\w+:").replace_all(&parameters, "_:");
        let parameters = if self.body == "true" { &*unused } else { &parameters };
        let summary = write::one_line(&self.summary);
        format!(
            "{}{}#[constraint({summary:?})]\npub fn {name}({parameters}) -> bool {{\n{}}}\n",
            write::doc_comment("///", &summary, ""),
            write::to_port(&self.gaps()),
            write::indented(&self.body)
        )
    }
}

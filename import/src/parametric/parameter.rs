//! The parameters of types and attributes.

use regiolect_model::{Arity, FieldKind, FieldOutline, check_mnemonic};

use crate::constraint::{Rule, Subject};
use crate::cpp::{normal, regex};
use crate::importer::Importer;
use crate::names::{self, Scope};
use crate::records::Argument;

pub(super) struct Parameter<'a> {
    pub key: &'a str,
    pub name: String,
    pub docs: &'a str,
    pub element: String,
    pub constraint: Option<(Subject, Rule)>,
    pub arity: Arity,
    /// The option that gives its default.
    pub default: Option<String>,
    pub is_self_type: bool,
}

impl Parameter<'_> {
    pub fn outline(&self) -> FieldOutline<'_> {
        FieldOutline {
            name: &self.name,
            kind: FieldKind::Attribute,
            arity: self.arity,
            has_default: self.default.is_some(),
        }
    }

    /// Equal for parameters whose text looks alike.
    pub fn look(&self) -> &str {
        if self.element.starts_with(['i', 'u', 'f']) { "a number" } else { &self.element }
    }
}

impl<'a> Importer<'a> {
    pub(super) fn parameter(&mut self, argument: &Argument<'a>, scope: &mut Scope) -> Option<Parameter<'a>> {
        let text = |field| argument.record.map_or("", |it| it.text(field).trim());
        let is = |class| argument.record.is_some_and(|it| it.is(class));
        let has_own_syntax = !(text("parser").is_empty() && text("printer").is_empty());
        if has_own_syntax && !is("EnumParameter") && !is("StringRefParameter") || check_mnemonic(argument.name).is_err()
        {
            return None;
        }
        let class = normal(if argument.record.is_some() { text("cppType") } else { argument.text });
        let (mut arity, class) = match regex!(r"^(ArrayRef|SmallVector|std::optional)<(.*)>$").captures(&class) {
            Some(it) => (if &it[1] == "std::optional" { Arity::Optional } else { Arity::Variadic }, it[2].to_owned()),
            None => (Arity::One, class.clone()),
        };
        let (element, mut constraint) = match (primitive(&class), self.class(&class)) {
            (Some(name), _) => (name, None),
            (_, Some((subject, rule))) => (format!("{subject:?}"), Some((subject, rule))),
            _ => (self.enum_of_class(&class)?, None),
        };
        if let Some(record) = argument.record.filter(|it| it.is("TypeConstraint") && element == "Type") {
            constraint = Some((Subject::Type, self.type_rule(record)));
        }
        let is_self_type = is("AttributeSelfTypeParameter") && element == "Type";
        let code = text("defaultValue");
        let is_empty = code.ends_with("()") || matches!(code, "{}" | "std::nullopt" | "nullptr");
        let default = match arity {
            _ if code.is_empty() || is_self_type => None,
            Arity::Optional if is_empty => None,
            Arity::One if is_empty && (constraint.is_some() || class == "StringAttr") => {
                arity = Arity::Optional;
                None
            }
            _ if is_empty && (arity == Arity::Variadic || primitive(&class).is_some()) => Some("default".into()),
            Arity::One if code == "\"\"" && element == "String" => Some("default".into()),
            Arity::One => Some(format!("default = {}", self.literal(&element, code)?)),
            _ => return None,
        };
        let name = scope.claim(&names::snake(argument.name, "parameter"), "_value");
        let docs = if is("AttrOrTypeParameter") { text("summary") } else { "" };
        Some(Parameter { key: argument.name, name, docs, element, constraint, arity, default, is_self_type })
    }
}

/// The Rust type for a plain C++ one.
fn primitive(class: &str) -> Option<String> {
    let name = match class {
        "bool" => "bool",
        "int" => "i32",
        "unsigned" | "unsignedint" => "u32",
        "size_t" => "u64",
        "float" => "f32",
        "double" => "f64",
        "StringRef" | "std::string" | "StringAttr" => "String",
        _ => {
            let (sign, rest) = class.strip_prefix('u').map_or(('i', class), |rest| ('u', rest));
            let width = rest.strip_circumfix("int", "_t").filter(|it| ["8", "16", "32", "64"].contains(it))?;
            return Some(format!("{sign}{width}"));
        }
    };
    Some(name.into())
}

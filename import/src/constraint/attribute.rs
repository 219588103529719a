//! The attributes of ops: their kinds and their defaults.

use super::predicate::named;
use super::{Rule, Subject};
use crate::cpp::{normal, regex};
use crate::importer::Importer;
use crate::records::Record;

pub struct AttrField {
    pub rule: Rule,
    pub is_optional: bool,
    /// The default in Rust, or else the C++ that has no translation.
    pub default: Option<Result<String, String>>,
}

impl<'a> Importer<'a> {
    pub fn attr_field(&mut self, attribute: Record<'a>) -> AttrField {
        let rule = self.attr_rule(attribute);
        let layers = || std::iter::successors(Some(attribute), |it| it.record("baseAttr"));
        let code = layers().map(|it| it.text("defaultValue").trim()).find(|it| !it.is_empty());
        let default = code.map(|code| self.value(&rule, code).ok_or_else(|| code.into()));
        AttrField { rule, is_optional: attribute.flag("isOptional"), default }
    }

    fn attr_rule(&mut self, attribute: Record<'a>) -> Rule {
        let rule = if attribute.name == "SymbolNameAttr" {
            Rule::word("SymbolName")
        } else if attribute.is("EnumInfo")
            && let Some(name) = self.plain_enum(attribute)
        {
            Rule::Word(name)
        } else if let Some(base) = attribute.record("baseAttr") {
            let base = self.attr_rule(base);
            let limits = attribute.records("attrConstraints").into_iter().filter_map(|it| it.record("predicate"));
            Rule::all([base].into_iter().chain(limits.map(|it| self.predicate(it, Subject::Attribute))))
        } else if let Some(element) = attribute.record("elementAttr") {
            Rule::of("ArrayOf", self.attr_rule(element))
        } else {
            attribute.record("predicate").map_or(Rule::Any, |it| self.predicate(it, Subject::Attribute))
        };
        named(attribute, Subject::Attribute, rule)
    }

    /// The Rust for a C++ value of the kind `rule`.
    fn value(&self, rule: &Rule, code: &str) -> Option<String> {
        let elements = |element: &dyn Fn(&str) -> Option<String>| {
            let code = normal(code);
            let list = regex!(r"^(?:(?:ArrayRef|SmallVector)<\w+>)?(?:\{([^{}]*)\}|\(\))$").captures(&code)?;
            let list = list.get(1).map_or("", |it| it.as_str()).split(',').filter(|it| !it.is_empty());
            list.map(element).collect::<Option<Vec<_>>>().map(|all| all.join(", "))
        };
        match rule.leading() {
            Rule::Of("ArrayOf", element) => elements(&|it| self.value(element, it)).map(|it| format!("vec![{it}]")),
            Rule::Word(name) if name.starts_with('[') => {
                elements(&|it| self.literal(name.strip_circumfix("[", "]")?, it)).map(|it| format!("&[{it}]"))
            }
            Rule::Word(name) => self.literal(name, code),
            rule => match rule.scalar_kind()?.as_str() {
                "IndexAttr" => self.literal("i64", code),
                kind => self.literal(kind.trim_end_matches('>').rsplit('<').next()?, code),
            },
        }
    }

    /// The Rust for a C++ literal or enum case of the Rust type `ty`.
    pub fn literal(&self, ty: &str, code: &str) -> Option<String> {
        let number = code.trim_end_matches(['f', 'F', 'l', 'L', 'u', 'U']);
        if let Some(integer) = regex!(r"^([iu])(8|16|32|64)$").captures(ty) {
            let value =
                code.strip_prefix("0x").map_or_else(|| number.parse(), |digits| i128::from_str_radix(digits, 16));
            let (value, width) = (value.ok()?, integer[2].parse::<u32>().ok()?);
            let least = if &integer[1] == "i" { -(1 << (width - 1)) } else { 0 };
            return (least..least + (1 << width)).contains(&value).then(|| value.to_string());
        }
        match ty {
            "bool" => ["0", "false", "1", "true"].iter().position(|it| *it == code).map(|at| (at > 1).to_string()),
            "f32" => number.parse::<f32>().ok().filter(|it| it.is_finite()).map(|it| format!("{it:?}")),
            "f64" => number.parse::<f64>().ok().filter(|it| it.is_finite()).map(|it| format!("{it:?}")),
            "str" | "SymbolName" => {
                code.strip_circumfix("\"", "\"").filter(|it| !it.contains(['\\', '"'])).map(|it| format!("{it:?}"))
            }
            _ => self.enum_case(ty, code),
        }
    }
}

impl Rule {
    /// The plain kind, such as `i32`, that stands for an integer or float attribute of one type.
    pub fn scalar_kind(&self) -> Option<String> {
        let Self::Of(kind @ ("IntegerOf" | "FloatOf"), ty) = self else { return None };
        let Self::Exact(ty) = ty.resolved() else { return None };
        match (*kind, ty.as_str()) {
            ("IntegerOf", "I1") => Some("bool".into()),
            ("IntegerOf", "Index") => Some("IndexAttr".into()),
            ("IntegerOf", "I8" | "I16" | "I32" | "I64") | ("FloatOf", "F32" | "F64") => Some(ty.to_lowercase()),
            _ => regex!(r"^([SU])IntN<(8|16|32|64)>$").captures(ty).map(|it| match &it[1] {
                "S" => format!("Signed<i{}>", &it[2]),
                _ => format!("Unsigned<u{}>", &it[2]),
            }),
        }
    }

    /// Whether the attribute, in a format, could take a `:` after it for the start of its own type.
    pub fn takes_colon(&self) -> bool {
        match self.leading() {
            Self::Of("IntegerOf" | "FloatOf", ty) => !matches!(ty.resolved(), Self::Exact(_)),
            Self::Of(..) | Self::Word(_) => false,
            _ => true,
        }
    }
}

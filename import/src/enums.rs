//! Enums and sets of flags.

use std::collections::HashSet;

use crate::cpp::{normal, unqualified};
use crate::importer::Importer;
use crate::names::{self, Scope};
use crate::records::Record;
use crate::write;

pub struct Enum<'a> {
    pub name: String,
    info: Record<'a>,
    cases: Vec<Case<'a>>,
    pub role: Role,
}

pub enum Role {
    /// A plain integer attribute, or only a parameter.
    Plain,
    /// An attribute of the dialect.
    Attribute { mnemonic: String, format: Vec<String>, docs: String },
    /// Another crate defines it.
    Shipped,
}

struct Case<'a> {
    name: String,
    record: Record<'a>,
    value: i64,
}

impl<'a> Enum<'a> {
    /// `None` if Rust cannot have these cases.
    pub fn new(info: Record<'a>, role: Role, name: impl FnOnce(&str) -> String) -> Option<Self> {
        let (mut scope, mut values, mut keywords) = (Scope::of_cases(), HashSet::new(), HashSet::new());
        let is_flags = info.is("BitEnumBase");
        let mut cases = Vec::new();
        for record in info.records("enumerants") {
            let value = record.number("value");
            if !values.insert(value) || !keywords.insert(record.text("str")) || is_flags && value < 0 {
                return None;
            }
            let wanted = names::camel(record.text("symbol"), "Case");
            // Among flags, the name `None` is kept for the empty set.
            let wanted = if is_flags && wanted == "None" && value != 0 { "NoneFlag".into() } else { wanted };
            cases.push(Case { name: scope.claim(&wanted, "Case"), record, value });
        }
        let hides_empty = is_flags && !values.contains(&0) && keywords.contains("none");
        let name = (!cases.is_empty() && !hides_empty).then(|| name(&names::camel(info.text("className"), "Enum")))?;
        Some(Self { name, info, cases, role })
    }

    pub fn source(&self, dialect: &str) -> Option<String> {
        let (info, is_flags) = (self.info, self.info.is("BitEnumBase"));
        let (mut options, mut format, mut docs) = (Vec::new(), &[][..], crate::importer::docs(info));
        match &self.role {
            Role::Shipped => return None,
            Role::Plain => options.extend(
                matches!(info.number("bitwidth"), 8 | 16 | 32)
                    .then(|| format!("storage = i{}", info.number("bitwidth"))),
            ),
            Role::Attribute { mnemonic, format: words, docs: own } => {
                options.push(format!("dialect = {dialect}"));
                options.extend(write::name_option(&self.name, mnemonic));
                format = if words.join(" ") == r#""<" $value ">""# { &[] } else { words };
                docs = if own.is_empty() { docs } else { own.clone() };
            }
        }
        let separator = info.text("separator");
        if is_flags && separator != ", " {
            options
                .push(format!("separator = {:?}", if matches!(separator.trim(), "," | "|") { separator } else { "|" }));
        }
        let head = match write::attribute(if is_flags { "flags" } else { "attr" }, &options, format) {
            head if is_flags && head.is_empty() => "#[flags]\n".into(),
            head if is_flags => head,
            head => format!("#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Attribute)]\n{head}"),
        };
        let cases: String = (0..self.cases.len()).map(|index| self.case_source(index, is_flags)).collect();
        Some(format!("{docs}{head}pub enum {} {{\n{}}}\n", self.name, write::indented(&cases)))
    }

    fn case_source(&self, index: usize, is_flags: bool) -> String {
        let (Case { name, record, value }, earlier) = (&self.cases[index], &self.cases[..index]);
        let implied = match is_flags {
            true => (earlier.iter().fold(0, |bits, it| bits | it.value) as u64 + 1).next_power_of_two() as i64,
            false => earlier.last().map_or(0, |it| it.value.wrapping_add(1)),
        };
        let parts = || earlier.iter().filter(|it| it.value.count_ones() == 1 && it.value & value != 0);
        let is_group = is_flags && parts().count() > 1 && parts().fold(0, |bits, it| bits | it.value) == *value;
        let value = match () {
            () if is_group => format!(" = {}", parts().map(|it| &*it.name).collect::<Vec<_>>().join(" | ")),
            () if *value == implied => String::new(),
            () if is_flags && value.count_ones() == 1 && *value > 1 => format!(" = 1 << {}", value.trailing_zeros()),
            () => format!(" = {value}"),
        };
        let options: Vec<_> = write::name_option(name, record.text("str")).into_iter().collect();
        let docs = write::doc_comment("///", "", record.text("description"));
        format!("{docs}{}{name}{value},\n", write::attribute("attr", &options, &[]))
    }
}

impl<'a> Importer<'a> {
    /// The Rust name of an enum that is stored as a plain integer.
    pub fn plain_enum(&mut self, info: Record<'a>) -> Option<String> {
        let known = self.enums.iter().find(|it| it.info.name == info.name && matches!(it.role, Role::Plain));
        if known.is_none() {
            self.enums.push(Enum::new(info, Role::Plain, |name| self.items.claim(name, "Kind"))?);
            return self.enums.last().map(|it| it.name.clone());
        }
        known.map(|it| it.name.clone())
    }

    /// The Rust name of the enum with this C++ name, for a parameter.
    pub fn enum_of_class(&mut self, class: &str) -> Option<String> {
        let keys = self.lookups(class);
        let is_meant = |info: &Record| keys.contains(&normal(info.text("cppType")));
        match self.enums.iter().find(|it| is_meant(&it.info)) {
            Some(known) => Some(known.name.clone()),
            None => self.plain_enum(self.records.of("EnumInfo").into_iter().find(is_meant)?),
        }
    }

    /// The Rust for a C++ case of the enum with this Rust name.
    pub fn enum_case(&self, name: &str, code: &str) -> Option<String> {
        let cases = &self.enums.iter().find(|it| it.name == name)?.cases;
        let case = |code: &str| cases.iter().find(|it| it.record.text("symbol") == unqualified(code));
        case(code).filter(|_| !code.contains('|')).map(|case| format!("{name}::{}", case.name))
    }
}

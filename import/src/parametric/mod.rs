//! Types and attributes.

mod parameter;
mod source;

use heck::ToUpperCamelCase;
use parameter::Parameter;
use regiolect_model::format::{Token, check_lookalikes, check_parameter_format, tokenize};
use regiolect_model::{Arity, FieldKind, FieldOutline, check_mnemonic};

use crate::constraint::{Rule, Subject, builtin_class};
use crate::cpp::{normal, regex};
use crate::enums::{Enum, Role};
use crate::importer::{ARITH, Class, Importer, announced, docs, trait_gap};
use crate::names::{self, Scope};
use crate::records::Record;
use crate::{Definition, Sort, write};

/// A type or attribute, with its fields and format or the reason why it has neither.
pub struct Parametric<'a> {
    record: Record<'a>,
    name: String,
    body: Result<(Vec<Parameter<'a>>, Vec<Token>), String>,
}

/// A type of the dialect that holds a type.
pub struct Holder {
    name: String,
    is_complete: bool,
}

impl Holder {
    pub fn holding(&self, rule: Rule) -> Rule {
        match rule {
            Rule::Any => Rule::Word(self.name.clone()),
            _ => Rule::Instance(self.name.clone(), rule.into(), self.is_complete),
        }
    }
}

fn subject(record: Record) -> Subject {
    if record.is("TypeDef") { Subject::Type } else { Subject::Attribute }
}

fn class_key(record: Record) -> String {
    normal(record.text("cppType"))
}

impl<'a> Importer<'a> {
    /// Names all types and attributes, and then reads their fields, which can refer to each other.
    pub fn name_parametrics(&mut self) -> Vec<Parametric<'a>> {
        let (mut named, mut mnemonics) = (Vec::new(), Vec::new());
        for record in self.records.of("AttrOrTypeDef") {
            let (subject, mnemonic) = (subject(record), record.text("mnemonic"));
            let is_own = self.is_own(record.record("dialect"));
            let is_usable = is_own && check_mnemonic(mnemonic).is_ok() && !mnemonics.contains(&(subject, mnemonic));
            let name = if let Some(name) = self.enum_attribute(record, is_usable) {
                name
            } else if is_usable {
                let suffix = if subject == Subject::Type { "Type" } else { "Attr" };
                let name = self.items.claim(&names::camel(record.text("cppClassName"), suffix), suffix);
                named.push((record, name.clone()));
                name
            } else {
                if is_own {
                    self.note(
                        record,
                        record.name.into(),
                        true,
                        vec!["all of it: it has no mnemonic of its own".into()],
                    );
                }
                if builtin_class(&class_key(record)).is_none() && !record.dag("parameters").is_empty() {
                    self.foreign_classes.insert(class_key(record));
                }
                continue;
            };
            mnemonics.extend(is_own.then_some((subject, mnemonic)));
            let is_exact = subject == Subject::Type && record.dag("parameters").is_empty();
            let is_exact = is_exact && !record.flag("hasCustomAssemblyFormat");
            let rule = if is_exact { Rule::Exact(name) } else { Rule::Word(name) };
            self.classes.insert(class_key(record), Class { subject, rule, type_parameter: None });
        }
        let read = |(record, name)| Parametric { record, name, body: self.body(record) };
        let parametrics: Vec<_> = named.into_iter().map(read).collect();
        for Parametric { record, body, .. } in &parametrics {
            if let (Ok((parameters, _)), Some(class)) = (body, self.classes.get_mut(&class_key(*record))) {
                let first = parameters.iter().find(|it| it.element == "Type").filter(|it| it.arity == Arity::One);
                class.type_parameter = first.map(|it| (it.key.to_upper_camel_case(), parameters.len() == 1));
            }
        }
        parametrics
    }

    /// The Rust name of an attribute that is an enum and nothing more.
    fn enum_attribute(&mut self, record: Record<'a>, is_usable: bool) -> Option<String> {
        let info = record.record("enum").filter(|_| record.is("EnumAttr"))?;
        let shipped = ARITH.iter().find(|it| it.0 == record.text("attrName")).filter(|_| !is_usable);
        let found = if let Some((_, name)) = shipped {
            Enum::new(info, Role::Shipped, |_| name.to_string())?
        } else {
            let tokens = tokenize(record.text("assemblyFormat"));
            let value =
                FieldOutline { name: "value", kind: FieldKind::Attribute, arity: Arity::One, has_default: false };
            check_parameter_format(&tokens, &[value]).ok().filter(|_| is_usable && !has_directive(&tokens))?;
            let (mnemonic, format) = (record.text("mnemonic").into(), write::format_words(&tokens));
            let gaps = self.gaps(record);
            let docs = docs(record) + &write::to_port(&gaps);
            let found =
                Enum::new(info, Role::Attribute { mnemonic, format, docs }, |name| self.items.claim(name, "Kind"))?;
            self.note(record, format!("#{}", self.full_name(record.text("mnemonic"))), false, gaps);
            found
        };
        let name = found.name.clone();
        self.enums.push(found);
        Some(name)
    }

    fn note(&mut self, record: Record, name: String, lacks_syntax: bool, gaps: Vec<String>) {
        let sort = if subject(record) == Subject::Type { Sort::Type } else { Sort::Attribute };
        self.definitions.push(Definition { sort, name, lacks_syntax, gaps });
    }

    fn gaps(&self, record: Record) -> Vec<String> {
        let mut gaps = announced(record, &[("genVerifyDecl", "verifier")]);
        gaps.extend(record.records("traits").into_iter().map(trait_gap));
        gaps
    }

    /// The type of the dialect whose first type parameter `code` reads from `$_self`.
    pub fn type_parameter(&self, code: &str) -> Option<Holder> {
        let call = regex!(r"^cast<([\w:]+)>\(\$_self\)\.get(\w+)\(\)$").captures(code)?;
        self.own_class(&call[1])?.type_parameter.as_ref().filter(|(getter, _)| *getter == call[2])?;
        self.holder(&call[1])
    }

    pub fn holder(&self, class: &str) -> Option<Holder> {
        match self.own_class(class)? {
            Class { subject: Subject::Type, rule: Rule::Word(name), type_parameter: Some((_, is_complete)) } => {
                Some(Holder { name: name.clone(), is_complete: *is_complete })
            }
            _ => None,
        }
    }

    fn body(&mut self, record: Record<'a>) -> Result<(Vec<Parameter<'a>>, Vec<Token>), String> {
        let mut tokens = tokenize(record.text("assemblyFormat"));
        if record.flag("hasCustomAssemblyFormat") || has_directive(&tokens) {
            return Err("syntax".into());
        }
        let (mut scope, mut parameters) = (Scope::of_fields(&[]), Vec::new());
        for argument in record.dag("parameters") {
            let reason = || format!("syntax, as the parameter `{}` has no counterpart", argument.name);
            parameters.push(self.parameter(&argument, &mut scope).ok_or_else(reason)?);
        }
        // It comes last in Rust.
        parameters.sort_by_key(|it| it.is_self_type);
        let shown: Vec<_> = parameters.iter().filter(|it| !it.is_self_type).collect();
        for token in &mut tokens {
            if let Token::Variable(name) = token {
                *name = shown.iter().find(|it| it.key == name).ok_or("syntax")?.name.clone();
            }
        }
        // Our `params` puts lists in brackets, and ODS's does not.
        let is_keyed = tokens.contains(&Token::Word("struct".into()));
        if let Some(at) = tokens.iter().position(|it| *it == Token::Word("params".into()))
            && !is_keyed
            && shown.iter().any(|it| it.arity == Arity::Variadic)
        {
            let each = shown.iter().flat_map(|it| [Token::Literal(",".into()), Token::Variable(it.name.clone())]);
            tokens.splice(at..=at, each.skip(1));
        }
        let outlines: Vec<_> = shown.iter().map(|it| it.outline()).collect();
        let mistakes = match check_parameter_format(&tokens, &outlines) {
            Ok(elements) => {
                check_lookalikes(&elements, &outlines, |first, next| shown[first].look() == shown[next].look())
            }
            Err(mistakes) => mistakes,
        };
        match mistakes.first() {
            Some(mistake) => Err(format!("syntax, as its format is refused ({})", mistake.message)),
            None if parameters.len() - shown.len() > usize::from(subject(record) == Subject::Attribute) => {
                Err("syntax".into())
            }
            None => Ok((parameters, tokens)),
        }
    }
}

fn has_directive(tokens: &[Token]) -> bool {
    tokens.contains(&Token::Word("custom".into()))
}

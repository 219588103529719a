//! Types and attributes.

use heck::ToUpperCamelCase;
use regiolect_model::format::{Token, check_lookalikes, check_parameter_format, tokenize};
use regiolect_model::{Arity, FieldKind, FieldOutline, check_mnemonic};

use crate::constraint::{Rule, Subject, builtin_class};
use crate::cpp::{between, normal, regex};
use crate::enums::{Enum, Role};
use crate::importer::{ARITH, Class, Importer, announced, docs, trait_gap};
use crate::names::{self, Scope};
use crate::records::{Argument, Record};
use crate::write::{self, FieldText, RustType};
use crate::{Definition, Sort};

/// A type or attribute, with its fields and format or the reason why it has neither.
pub struct Parametric<'a> {
    record: Record<'a>,
    name: String,
    body: Result<(Vec<Parameter<'a>>, Vec<Token>), String>,
}

struct Parameter<'a> {
    key: &'a str,
    name: String,
    docs: &'a str,
    element: String,
    constraint: Option<(Subject, Rule)>,
    arity: Arity,
    /// The option that gives its default.
    default: Option<String>,
    is_self_type: bool,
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

    fn parameter(&mut self, argument: &Argument<'a>, scope: &mut Scope) -> Option<Parameter<'a>> {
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

    pub fn write_parametrics(&mut self, parametrics: Vec<Parametric>) -> Vec<String> {
        parametrics.into_iter().map(|it| self.write_parametric(it)).collect()
    }

    fn write_parametric(&mut self, Parametric { record, name, body }: Parametric) -> String {
        let (subject, mnemonic) = (subject(record), record.text("mnemonic"));
        let mut gaps: Vec<_> = body.as_ref().err().cloned().into_iter().collect();
        gaps.extend(self.gaps(record));
        let (fields, format) = match &body {
            Ok((parameters, tokens)) => {
                (parameters.iter().map(|it| self.parameter_text(it)).collect(), write::format_words(tokens))
            }
            Err(_) => (self.verbatim_fields(record), vec![r#""" custom<Verbatim>($text)"#.into()]),
        };
        let is_plain =
            matches!(&body, Ok((all, _)) if all.iter().all(|it| it.arity == Arity::One && it.default.is_none()));
        let listed: Vec<_> = fields.iter().map(|it| format!("${}", it.name.trim_start_matches("pub "))).collect();
        let usual = ["params".into(), listed.join(r#" "," "#)].map(|inner| format!(r#""<" {inner} ">""#));
        let format =
            if is_plain && usual.contains(&format.join(" ")) && !fields.is_empty() { &[] } else { &format[..] };
        let mut options = vec![format!("dialect = {}", self.dialect_name)];
        options.extend(write::name_option(&name, mnemonic));
        options.extend(record.flag("genMnemonicAlias").then(|| format!("alias = {mnemonic:?}")));
        let (attribute, sigil) = if subject == Subject::Type { ("ty", '!') } else { ("attr", '#') };
        let text = format!(
            "{}{}#[derive(Clone, Debug, {subject:?})]\n{}pub struct {name}{}",
            docs(record),
            write::to_port(&gaps),
            write::attribute(attribute, &options, format),
            write::struct_body(&fields)
        );
        self.note(record, format!("{sigil}{}", self.full_name(mnemonic)), body.is_err(), gaps);
        text
    }

    /// The fields of a definition whose syntax is unknown.
    fn verbatim_fields(&mut self, record: Record) -> Vec<FieldText> {
        self.mention("Verbatim");
        let field = |docs: &str, options, name: &str, ty| FieldText {
            docs: docs.into(),
            options,
            name: name.into(),
            ty: RustType::word(ty),
        };
        let is_typed =
            record.dag("parameters").iter().any(|it| it.record.is_some_and(|it| it.is("AttributeSelfTypeParameter")));
        let mut fields = vec![field("What follows the name, as it is written", Vec::new(), "pub text", "String")];
        if is_typed && subject(record) == Subject::Attribute {
            fields.push(field("", vec!["self_type".into()], "pub ty", "Type"));
        }
        fields
    }

    fn parameter_text(&mut self, parameter: &Parameter) -> FieldText {
        let Parameter { key, name, element, .. } = parameter;
        let mut options: Vec<_> = (key != name).then(|| format!("name = {key:?}")).into_iter().collect();
        options.extend(parameter.default.clone());
        if let Some((subject, rule)) = parameter.constraint.as_ref().filter(|it| it.1 != Rule::Any) {
            let option = if *subject == Subject::Type { "ty" } else { "attr" };
            options.push(format!("{option}({})", self.spell(rule, *subject).flat()));
        }
        options.extend(parameter.is_self_type.then(|| "self_type".into()));
        self.mention(element);
        let ty = match parameter.arity {
            Arity::One => RustType::word(element),
            Arity::Optional => RustType::word(element).inside("Option"),
            _ => RustType::word(element).inside("Vec"),
        };
        FieldText { docs: parameter.docs.into(), options, name: format!("pub {}", names::raw(name)), ty }
    }
}

impl Parameter<'_> {
    fn outline(&self) -> FieldOutline<'_> {
        FieldOutline {
            name: &self.name,
            kind: FieldKind::Attribute,
            arity: self.arity,
            has_default: self.default.is_some(),
        }
    }

    /// Equal for parameters whose text looks alike.
    fn look(&self) -> &str {
        if self.element.starts_with(['i', 'u', 'f']) { "a number" } else { &self.element }
    }
}

fn has_directive(tokens: &[Token]) -> bool {
    tokens.contains(&Token::Word("custom".into()))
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
            let width = between(rest, "int", "_t").filter(|it| ["8", "16", "32", "64"].contains(it))?;
            return Some(format!("{sign}{width}"));
        }
    };
    Some(name.into())
}

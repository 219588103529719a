//! The source of types and attributes.

use regiolect_model::Arity;

use super::parameter::Parameter;
use super::{Parametric, subject};
use crate::constraint::{Rule, Subject};
use crate::importer::{Importer, docs};
use crate::names;
use crate::records::Record;
use crate::write::{self, FieldText, RustType};

impl Importer<'_> {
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

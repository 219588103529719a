//! Writes a dialect as IRDL, and lists what that loses.

use std::fmt;

use regiolect::constraint::{RulePart, TypeClass, TypeRule};
use regiolect::define::{Arity, FieldDef, FieldKind, InterfaceDef, OpDef, ParametricDef, RegionRule, Rule};
use regiolect::{Context, Result};

use super::IrdlSpelling;
use super::constraints::Body;
use super::namer::Namer;
use crate::catalog::{dialect_hooks, trait_text};

/// A dialect in IRDL.
pub struct Export {
    /// The IRDL.
    pub text: String,
    /// All that the dialect states and the IRDL does not.
    pub losses: Vec<Loss>,
}

/// Something that IRDL cannot express.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loss {
    /// The dialect, op, type or attribute.
    pub owner: String,
    /// The field or parameter, if it is about one.
    pub field: Option<&'static str>,
    /// What is lost.
    pub what: String,
    /// Whether the IRDL refuses valid IR for it. Otherwise it can only accept more.
    pub is_stricter: bool,
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let field = self.field.map_or_default(|field| format!("`{field}` of "));
        let effect = if self.is_stricter { "; IRDL refuses some valid IR for this" } else { "" };
        write!(f, "{field}'{}': {}{effect}", self.owner, self.what)
    }
}

/// The dialect as IRDL. [`IrdlSpelling`] prints IR to match.
pub fn export(context: &Context, dialect: &str) -> Result<Export> {
    let (definitions, spelling) = (context.definitions(dialect)?, &IrdlSpelling::new(context, &[dialect])?);
    let mut writer = Writer { context, spelling, owner: dialect.into(), text: String::new(), losses: Vec::new() };
    let name = IrdlSpelling::dialect_name(dialect);
    writer.comment("", definitions.dialect.docs);
    writer.text += &format!("irdl.dialect @{name} {{\n");
    writer.note_name(dialect, &name);
    writer.lose_all("the hook", dialect_hooks(definitions.dialect));
    definitions.parametrics.iter().try_for_each(|def| writer.parametric(def))?;
    definitions.ops.iter().try_for_each(|op| writer.op(op))?;
    Ok(Export { text: writer.text + "}\n", losses: writer.losses })
}

struct Writer<'a> {
    context: &'a Context,
    spelling: &'a IrdlSpelling,
    /// What is being written.
    owner: String,
    text: String,
    losses: Vec<Loss>,
}

/// Whether all types that satisfy `rule` on one op are the same.
fn is_uniform(rule: &TypeRule) -> bool {
    match *rule {
        TypeRule::Exactly(_) | TypeRule::Made(_) | TypeRule::Variable(_) => true,
        TypeRule::Class(TypeClass::Integer(Some(_), Some(_))) => true,
        TypeRule::Instance { arguments, is_complete, .. } => is_complete && arguments.iter().all(is_uniform),
        TypeRule::AllOf(rules) => rules.iter().any(is_uniform),
        _ => false,
    }
}

impl Writer<'_> {
    fn lose(&mut self, field: Option<&'static str>, what: impl Into<String>, is_stricter: bool) {
        self.losses.push(Loss { owner: self.owner.clone(), field, what: what.into(), is_stricter });
    }

    fn lose_all<T: fmt::Display>(&mut self, noun: &str, names: impl IntoIterator<Item = T>) {
        names.into_iter().for_each(|name| self.lose(None, format!("{noun} `{name}`"), false));
    }

    fn lose_rust_parts(&mut self, interfaces: &[fn() -> InterfaceDef], hooks: Vec<&str>) {
        self.lose_all("the interface", interfaces.iter().map(|describe| describe().name));
        self.lose_all("the hook", hooks);
    }

    fn note_name(&mut self, own: &str, name: &str) {
        if own != name {
            self.lose(None, format!("its name, which becomes `{name}`"), false);
        }
    }

    /// No line of it can be taken for the marker that splits a file.
    fn comment(&mut self, indent: &str, docs: &str) {
        for line in docs.split(['\n', '\r']).filter(|_| !docs.is_empty()) {
            let line = format!("{indent}// {}", line.replace(char::is_control, " ")).replace("// -----", "//  -----");
            self.text += &format!("{}\n", line.trim_end());
        }
    }

    fn definition(&mut self, noun: &str, name: &str, docs: &str, body: Body, lists: Vec<String>) {
        self.text += if self.text.ends_with("{\n") { "" } else { "\n" };
        self.comment("  ", docs);
        let values = body.lines.iter().enumerate().map(|(number, line)| format!("%{number} = {line}"));
        let lines: String = values.chain(lists).map(|line| format!("    {line}\n")).collect();
        let body = if lines.is_empty() { lines } else { format!(" {{\n{lines}  }}") };
        self.text += &format!("  irdl.{noun} @{name}{body}\n");
    }

    fn parametric(&mut self, def: &'static ParametricDef) -> Result {
        let name = self.spelling.parametric_names(def).map_or("", |(_, name)| name);
        self.owner = def.name();
        self.note_name(def.mnemonic, name);
        let (mut body, mut namer, mut entries) =
            (Body::new(self.context, self.spelling, &[]), Namer::default(), Vec::new());
        for parameter in def.parameters {
            body.is_exact = true;
            let constraint = body.parameter(&parameter.kind, parameter.rule.parts().pop())?;
            entries.push(format!("{}: {}", namer.name(parameter.name, "parameter"), body.value(constraint)));
            if !body.is_exact {
                let further = parameter.rule.parts().into_iter().map(|rule| rule.summary(self.context, &[]));
                let words: Vec<_> =
                    [crate::markdown::holds(self.context, &parameter.kind)].into_iter().chain(further).collect();
                self.lose(Some(parameter.name), format!("part of its constraint, {}", words.join(", ")), false);
            }
            if parameter.default.is_some() {
                self.lose(Some(parameter.name), "its default", false);
            }
        }
        if !def.parameters.is_empty() {
            self.lose(None, "its syntax", false);
        }
        self.lose_rust_parts(def.interfaces, def.hooks.listed());
        let list = (!entries.is_empty()).then(|| format!("irdl.parameters({})", entries.join(", ")));
        self.definition(def.sort.noun(), name, def.docs, body, list.into_iter().collect());
        Ok(())
    }

    fn op(&mut self, op: &'static OpDef) -> Result {
        let name = self.spelling.op_names(op).map_or("", |(_, name)| name);
        self.owner = op.name();
        self.note_name(op.mnemonic, name);
        let (mut body, mut namer, mut lists) =
            (Body::new(self.context, self.spelling, op.variables), Namer::default(), Vec::new());
        let mut entries = Vec::new();
        for field in op.fields {
            body.is_exact = true;
            entries.extend(self.field(field, &mut body, &mut namer)?.map(|entry| (field.kind, entry)));
            if !body.is_exact {
                self.lose(Some(field.name), format!("part of its constraint, {}", self.words(op, field)), false);
            }
            if field.default.is_some() {
                self.lose(Some(field.name), "its default", false);
            }
            if !field.effects.is_empty() {
                self.lose(Some(field.name), "its effects", false);
            }
        }
        for (kind, open, close) in [
            (FieldKind::Operand, "operands(", ")"),
            (FieldKind::Result, "results(", ")"),
            (FieldKind::Attribute, "attributes {", "}"),
            (FieldKind::Region, "regions(", ")"),
        ] {
            let own: Vec<_> = entries.iter().filter(|entry| entry.0 == kind).map(|entry| entry.1.as_str()).collect();
            lists.extend((!own.is_empty()).then(|| format!("irdl.{open}{}{close}", own.join(", "))));
        }
        if op.format.is_some() {
            self.lose(None, "its syntax", false);
        }
        self.lose_all("the trait", op.traits.iter().map(trait_text));
        self.lose_rust_parts(op.interfaces, op.hooks.listed());
        self.definition("operation", name, op.docs, body, lists);
        Ok(())
    }

    /// A field's constraint, with the bounds of the variables that it mentions.
    fn words(&self, op: &OpDef, field: &'static FieldDef) -> String {
        let describe = |rule: RulePart| rule.summary(self.context, op.variables);
        let is_mentioned = |index| {
            RulePart::flatten(field.rule.parts())
                .any(|it| matches!(it, RulePart::Type(TypeRule::Variable(at)) if *at == index))
        };
        let mentioned = op.variables.iter().enumerate().filter(|(index, _)| is_mentioned(*index));
        let bounds = mentioned.map(|(_, it)| format!("where {} is {}", it.name, describe(RulePart::Type(&it.rule))));
        field.rule.parts().into_iter().map(describe).chain(bounds).collect::<Vec<_>>().join(", ")
    }

    /// The field's entry in the list of its kind, if it has one.
    fn field(&mut self, field: &FieldDef, body: &mut Body, namer: &mut Namer) -> Result<Option<String>> {
        let FieldDef { name, kind, arity, .. } = *field;
        let (what, is_stricter) = match (kind, arity) {
            (FieldKind::Operand | FieldKind::Result, _) => {
                let mark = match arity {
                    Arity::One => "",
                    Arity::Optional => "optional ",
                    Arity::Variadic | Arity::Nested => "variadic ",
                };
                if mark == "variadic " && !is_uniform(field.type_rule()) {
                    self.lose(Some(name), "that its values can have different types", true);
                }
                if let Some(segments) = field.segments {
                    self.lose(Some(name), format!("its division into lists by `{segments}`"), false);
                }
                let constraint = body.ty(field.type_rule())?;
                return Ok(Some(format!("{}: {mark}{}", namer.name(name, kind.noun()), body.value(constraint))));
            }
            (FieldKind::Attribute, Arity::One) => {
                let constraint = body.attribute(field.attr_rule())?;
                return Ok(Some(format!("\"{name}\" = {}", body.value(constraint))));
            }
            (FieldKind::Region, Arity::One) => {
                let line =
                    if let Rule::Region(rule) = &field.rule { self.region(name, rule, body)? } else { String::new() };
                return Ok(Some(format!(
                    "{}: %{}",
                    namer.name(name, "region"),
                    body.add(format!("irdl.region{line}"))
                )));
            }
            (FieldKind::Attribute | FieldKind::Flag, _) => ("the whole of this optional attribute", false),
            (FieldKind::Region, _) => ("regions that vary in number", true),
            (FieldKind::Successor, _) => ("successors", true),
        };
        self.lose(Some(name), what, is_stricter);
        Ok(None)
    }

    /// What follows `irdl.region`.
    fn region(&mut self, name: &'static str, rule: &RegionRule, body: &mut Body) -> Result<String> {
        let (mut line, min, max) = (String::new(), *rule.blocks.start(), *rule.blocks.end());
        if let Some(arguments) = rule.arguments {
            let constraints = arguments.iter().map(|rule| body.ty(rule)).collect::<Result<_>>()?;
            line += &format!("({})", body.values(constraints));
            if min == 0 && !arguments.is_empty() {
                self.lose(Some(name), "that it can be empty", true);
            }
        }
        if min == max && (1..=i32::MAX as usize).contains(&min) {
            line += &format!(" with size {min}");
        } else if (min, max) != (0, usize::MAX) {
            self.lose(Some(name), "the limits on its number of blocks", false);
        }
        if let Some(terminator) = rule.terminator {
            self.lose(Some(name), format!("that it ends in '{}'", terminator.get().name()), false);
        }
        Ok(line)
    }
}

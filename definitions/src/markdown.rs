//! A dialect's reference page.

use regiolect::constraint::{AttrRule, RulePart, TypeRule};
use regiolect::define::{EnumDef, FieldDef, FieldKind, InterfaceDef, OpDef, ParamKind, ParametricDef, Rule, Sort};
use regiolect::{Context, Result, counted};
use regiolect_model::docs::{FieldRow, code, field_table, inline, prose, syntax, table};

use crate::catalog::{Enums, trait_text, value_text};

/// The reference page of the dialect, in GitHub's Markdown.
pub fn export(context: &Context, dialect: &str) -> Result<String> {
    let definitions = context.definitions(dialect)?;
    let mut page = format!("# The {} dialect\n\n{}", code(dialect), prose(definitions.dialect.docs));
    page += &listing("Depends on", definitions.dialect.dependencies.iter().map(|it| it.get().name));
    let of_sort = |sort| definitions.of_sort(sort).map(|def| parametric(context, def)).collect::<Result<String>>();
    let sections = [
        ("Ops", definitions.ops.iter().map(|def| op(context, def)).collect::<Result<String>>()?),
        ("Types", of_sort(Sort::Type)?),
        ("Attributes", of_sort(Sort::Attribute)?),
        ("Enums", Enums::of(&definitions).0.iter().map(|(name, def)| enumeration(name, def)).collect()),
    ];
    page.extend(
        sections.iter().filter(|(_, text)| !text.is_empty()).map(|(title, text)| format!("## {title}\n\n{text}")),
    );
    page.pop();
    Ok(page)
}

fn heading(name: &str, docs: &str) -> String {
    format!("### {}\n\n{}", code(name), prose(docs))
}

fn listing<T: AsRef<str>>(title: &str, names: impl IntoIterator<Item = T>) -> String {
    let names: Vec<_> = names.into_iter().map(|name| code(name.as_ref())).collect();
    if names.is_empty() { String::new() } else { format!("{title}: {}\n\n", names.join(", ")) }
}

fn rust_parts(interfaces: &[fn() -> InterfaceDef], hooks: Vec<&str>) -> String {
    listing("Interfaces", interfaces.iter().map(|describe| describe().name)) + &listing("Written in Rust", hooks)
}

/// A rule's words, with the types in its quotes as code.
fn words(context: &Context, rule: RulePart, op: Option<&OpDef>) -> String {
    let summary = match rule {
        RulePart::Attribute(AttrRule::Enum(def, _)) => return code(def.name),
        _ => rule.summary(context, op.map_or(&[], |op| op.variables)),
    };
    inline(&if summary.matches('\'').count() % 2 == 0 { summary.replace('\'', "`") } else { summary })
}

fn op(context: &Context, op: &'static OpDef) -> Result<String> {
    let row = |field: &'static FieldDef| {
        let FieldDef { name, kind, arity, docs, .. } = *field;
        Ok(FieldRow { name, kind, arity, docs, constraint: constraint(context, op, field)? })
    };
    let variables = op.variables.iter().map(|it| [code(it.name), words(context, RulePart::Type(&it.rule), Some(op))]);
    Ok(heading(&op.name(), op.docs)
        + &op.format.map_or_default(|format| syntax(&op.name(), format))
        + &field_table(op.fields.iter().map(row).collect::<Result<Vec<_>>>()?)
        + &table(["Type variable", "Constraint"], variables)
        + &listing("Traits", op.traits.iter().map(trait_text))
        + &rust_parts(op.interfaces, op.hooks.listed()))
}

fn constraint(context: &Context, op: &OpDef, field: &'static FieldDef) -> Result<String> {
    let rules: Vec<_> = field.rule.parts().into_iter().map(|rule| words(context, rule, Some(op))).collect();
    let mut parts = Vec::new();
    match &field.rule {
        Rule::Region(rule) => {
            parts.extend(match (*rule.blocks.start(), *rule.blocks.end()) {
                (0, usize::MAX) => None,
                (min, usize::MAX) => Some(format!("at least {}", counted(min, "block"))),
                (min, max) if min == max => Some(counted(min, "block")),
                (min, max) => Some(format!("{min} to {max} blocks")),
            });
            parts.extend(rule.arguments.map(|_| format!("arguments ({})", rules.join("; "))));
            let how = if rule.is_terminator_implicit { "ends implicitly in" } else { "ends in" };
            parts.extend(rule.terminator.map(|end| format!("{how} {}", code(&end.get().name()))));
        }
        _ if field.kind == FieldKind::Flag => {}
        _ => parts.extend(rules),
    }
    if let Some(default) = field.default {
        parts.push(format!("by default {}", code(&default.get(context)?.display(context).to_string())));
    }
    parts.extend(field.effects.iter().map(|effect| format!("effect: {effect:?}").to_lowercase()));
    Ok(parts.join("; "))
}

pub(crate) fn holds(context: &Context, kind: &ParamKind) -> String {
    match *kind {
        ParamKind::Bool => "`true` or `false`".into(),
        ParamKind::Int(min, max) if (min, max) == (i64::MIN.into(), i64::MAX.into()) => "an integer".into(),
        ParamKind::Int(min, max) => format!("an integer from {min} to {max}"),
        ParamKind::Float(_) => "a float".into(),
        ParamKind::Enum(def) => code(def.name),
        ParamKind::Type(TypeRule::Any) => "a type".into(),
        ParamKind::Type(rule) => words(context, RulePart::Type(rule), None),
        ParamKind::Attribute(rule) => words(context, RulePart::Attribute(rule), None),
        ParamKind::Optional(inner) => format!("nothing, or {}", holds(context, inner)),
        ParamKind::List(inner) => format!("a list, each {}", holds(context, inner)),
    }
}

fn parametric(context: &Context, def: &'static ParametricDef) -> Result<String> {
    let mut rows = Vec::new();
    for parameter in def.parameters {
        let mut rules: Vec<_> = parameter.rule.parts().into_iter().map(|rule| words(context, rule, None)).collect();
        if let Some(default) = parameter.default {
            rules.push(format!("by default {}", code(&value_text(context, &parameter.kind, &default.get(context)?))));
        }
        rows.push([code(parameter.name), holds(context, &parameter.kind), rules.join("; "), inline(parameter.docs)]);
    }
    let hooks = def.hooks.listed();
    Ok(heading(&def.name(), def.docs)
        + &if hooks.contains(&"syntax") { String::new() } else { syntax(&def.name(), def.format) }
        + &table(["Parameter", "Holds", "Constraint", "Description"], rows)
        + &rust_parts(def.interfaces, hooks))
}

fn enumeration(name: &str, def: &EnumDef) -> String {
    let cases = def.cases.iter().map(|case| [code(case.name), case.value.to_string(), inline(case.docs)]);
    heading(name, def.docs)
        + &listing("Flags, with this between them", def.separator)
        + &table(["Case", "Value", "Description"], cases)
}

//! Reads a type or an attribute.

use regiolect::define::{Param, ParamDef, ParamKind, ParametricDef, ParametricHooks, Rule, Sort, Supply};
use regiolect::{Context, Result, bail};

use super::rules::{Make, Rules, form, later, range, read_attribute, read_type};
use super::{Node, Reader, docs_of, each, kept, leak, name_of};
use crate::yaml::node::Value;
use crate::yaml::usual_format;
use crate::yaml::words::{PLAIN_PARAMETERS, section};

impl Reader<'_> {
    pub(super) fn parametric(&self, node: &Node, sort: Sort) -> Result<&'static ParametricDef> {
        node.has_only(&["name", "docs", "parameters", "interfaces", "format", "hooks"])?;
        let (file, mnemonic) = (self.file, name_of(node)?);
        let name = format!("{}.{mnemonic}", self.dialect.name);
        let namesake = file.linked.parametric(self.dialect.name, sort, mnemonic);
        let standing = namesake.zip(file.standings.of(section(sort), &name));
        let available = standing.map_or_default(|(linked, _)| linked.hooks.listed());
        let hooks = file.missing.hooks(node, &name, ParametricHooks::OPTIONS, &available)?;
        let nodes = node.list_at("parameters")?;
        let mut has_self_type = false;
        let parameters = each(nodes, |parameter| {
            if std::mem::replace(&mut has_self_type, parameter.is_set("self_type")?) {
                return Err(parameter.error("no parameter can follow the `self_type`"));
            }
            self.parameter(parameter, namesake)
        })?;
        let format = match node.get("format") {
            Some(format) if hooks.contains(&"syntax") => {
                return Err(format.error("`syntax` and `format` both give the text; keep one"));
            }
            Some(format) => kept(format.text()?),
            None => usual_format(parameters.len() - usize::from(has_self_type)),
        };
        let mut def = ParametricDef {
            sort,
            dialect: self.dialect,
            mnemonic,
            docs: docs_of(node)?,
            origin: node.origin,
            parameters,
            has_self_type,
            format,
            directives: &[],
            interfaces: file.missing.interfaces(node, &name, standing.map_or(&[], |(linked, _)| linked.interfaces))?,
            hooks: standing.map_or(ParametricHooks::NONE, |(linked, checks)| {
                ParametricHooks::standing_for(linked, &hooks, checks)
            }),
            view: standing.and_then(|(linked, _)| linked.view),
        };
        def.directives = self.parameter_directives(node, &def)?;
        Ok(file.parametrics(sort).fill(&name, def))
    }

    fn parameter(&self, node: &Node, namesake: Option<&'static ParametricDef>) -> Result<ParamDef> {
        node.has_only(&["name", "kind", "constraint", "default", "self_type", "docs"])?;
        let name = name_of(node)?;
        let linked = namesake.into_iter().flat_map(|def| def.parameters).filter(|parameter| parameter.name == name);
        let mut rules = Rules::new(self, &[], linked.flat_map(|it| it.kind.rule().into_iter().chain(it.rule.parts())));
        let kind = kind(node.required("kind")?, &mut rules)?;
        let rule = match (node.get("constraint"), kind.innermost()) {
            (None, _) => Rule::None,
            (Some(rule), ParamKind::Type(_)) => Rule::Type(rules.ty(rule)?),
            (Some(rule), ParamKind::Attribute(_)) => Rule::Attribute(rules.attribute(rule)?),
            (Some(rule), _) => return Err(rule.error("only a parameter of types or attributes can have a constraint")),
        };
        let default = node.get("default").map(|default| value(default, &kind).map(Supply::once)).transpose()?;
        Ok(ParamDef { name, docs: docs_of(node)?, kind, rule, default })
    }
}

fn kind(node: &Node, rules: &mut Rules) -> Result<ParamKind> {
    if node.scalar().is_some() {
        return node.one_of("kind", PLAIN_PARAMETERS);
    }
    let forms =
        &[("optional", None), ("list", None), ("enum", None), ("type", None), ("attribute", None), ("integer", None)];
    let (key, value) = &form(node, "kind", forms)?;
    Ok(match *key {
        "optional" => ParamKind::Optional(leak(kind(value, rules)?)),
        "list" => ParamKind::List(leak(kind(value, rules)?)),
        "enum" => ParamKind::Enum(rules.enumeration(value)?),
        "type" => ParamKind::Type(leak(rules.ty(value)?)),
        "attribute" => ParamKind::Attribute(leak(rules.attribute(value)?)),
        _ => range(value, [i64::MIN.into(), i64::MAX.into()]).map(|(min, max)| ParamKind::Int(min, max))?,
    })
}

fn read_float(context: &Context, text: &str) -> Result<Param> {
    let Some(number) = context.parse_attribute(text)?.as_float(context) else { bail!("expected a float: `0.5 : f32`") };
    Ok(Param::Float(number))
}

fn value(node: &Node, kind: &ParamKind) -> Result<Make> {
    let plain = |value: Param| -> Make { Box::new(move |_| Ok(value.clone())) };
    Ok(match *kind {
        ParamKind::Optional(_) if matches!(node.value, Value::Null) => plain(Param::Absent),
        ParamKind::Optional(inner) => value(node, inner)?,
        ParamKind::List(inner) => {
            let elements = node.list()?.iter().map(|element| value(element, inner)).collect::<Result<Vec<_>>>()?;
            Box::new(move |context| elements.iter().map(|make| make(context)).collect::<Result<_>>().map(Param::List))
        }
        ParamKind::Bool => plain(Param::Int(u8::from(node.boolean()?).into())),
        ParamKind::Int(..) => plain(Param::Int(node.number::<i128>()?.into())),
        ParamKind::Enum(def) => {
            let named = def.cases.iter().find(|case| Some(case.name) == node.scalar()).map(|case| case.value);
            let number = named.or(node.number().ok());
            plain(Param::Int(number.ok_or_else(|| node.unknown("case", def.cases.iter().map(|it| it.name)))?.into()))
        }
        ParamKind::Float(_) => later(node, read_float)?,
        ParamKind::Type(_) => later(node, read_type)?,
        ParamKind::Attribute(_) => later(node, read_attribute)?,
    })
}

//! Reads an op.

use regiolect::Result;
use regiolect::constraint::{AttrRule, RulePart, TypeRule};
use regiolect::define::{Arity, FieldDef, FieldKind, OpDef, OpHooks, RegionRule, Rule, TraitDef, VariableDef};
use regiolect::traits::BUILT_IN_TRAITS;

use super::rules::{Rules, form, range, read_attribute, supply};
use super::{Node, Reader, docs_of, each, kept, name_at, name_of};
use crate::yaml::words::{ARITIES, COUNTS, EFFECTS, KINDS};

impl Reader<'_> {
    pub(super) fn op(&self, node: &Node) -> Result<&'static OpDef> {
        node.has_only(&[
            "name",
            "docs",
            "variables",
            "fields",
            "traits",
            "interfaces",
            "format",
            "default_dialect",
            "hooks",
        ])?;
        let (file, mnemonic) = (self.file, name_of(node)?);
        let (name, namesake) =
            (format!("{}.{mnemonic}", self.dialect.name), file.linked.op(self.dialect.name, mnemonic));
        let standing = namesake.zip(file.standings.of("ops", &name));
        let available = standing.map_or_default(|(linked, _)| linked.hooks.listed());
        let hooks = file.missing.hooks(node, &name, OpHooks::OPTIONS, &available)?;
        let mut names = Vec::new();
        let variables = each(node.list_at("variables")?, |variable| {
            self.variable(variable, &names, namesake).inspect(|variable| names.push(variable.name))
        })?;
        let traits = each(node.list_at("traits")?, |node| self.op_trait(node, namesake))?;
        let mut def = OpDef {
            dialect: self.dialect,
            mnemonic,
            docs: docs_of(node)?,
            origin: node.origin,
            fields: each(node.list_at("fields")?, |field| self.field(field, &names, namesake))?,
            variables,
            traits,
            interfaces: file.missing.interfaces(node, &name, standing.map_or(&[], |(linked, _)| linked.interfaces))?,
            format: node.get("format").map(|format| format.text().map(kept)).transpose()?,
            directives: &[],
            default_dialect: name_at(node, "default_dialect")?,
            hooks: standing.map_or(OpHooks::NONE, |(linked, checks)| OpHooks::standing_for(linked, &hooks, checks)),
        };
        def.directives = self.op_directives(node, &def)?;
        Ok(file.ops.fill(&name, def))
    }

    fn variable(&self, node: &Node, earlier: &[&str], namesake: Option<&'static OpDef>) -> Result<VariableDef> {
        node.has_only(&["name", "constraint"])?;
        let name = name_of(node)?;
        if earlier.contains(&name) {
            return Err(node.error(format!("two type variables are named `{name}`; rename one")));
        } else if earlier.len() == regiolect_model::MAX_TYPE_VARIABLES {
            return Err(node.error(format!("an op can have at most {} type variables", earlier.len())));
        }
        let linked = namesake.into_iter().flat_map(|op| op.variables).filter(|variable| variable.name == name);
        let mut rules = Rules::new(self, earlier, linked.map(|variable| RulePart::Type(&variable.rule)));
        Ok(VariableDef { name, rule: node.get("constraint").map_or(Ok(TypeRule::Any), |rule| rules.ty(rule))? })
    }

    fn op_trait(&self, node: &Node, namesake: Option<&'static OpDef>) -> Result<TraitDef> {
        if node.scalar().is_none() {
            let (key, ops) = form(node, "trait", &[("HasParent", None), ("HasAncestor", None)])?;
            return match each(ops.list()?, |op| self.file.ops.find(op))? {
                [] => Err(ops.error("expected at least one op")),
                ops if key == "HasParent" => Ok(TraitDef::has_parent(ops)),
                ops => Ok(TraitDef::has_ancestor(ops)),
            };
        }
        let name = node.name()?;
        Ok(self.file.linked.op_trait(self.dialect.name, namesake, name).unwrap_or_else(|| {
            let close = regiolect_model::did_you_mean(name, BUILT_IN_TRAITS.iter().map(|def| def.name));
            let advice = close.map_or_default(|close| format!(" (did you mean `{close}`?)"));
            self.file.missing.add(node, format!("the trait `{name}`{advice}"));
            BUILT_IN_TRAITS[0]
        }))
    }

    fn field(&self, node: &Node, variables: &[&str], namesake: Option<&'static OpDef>) -> Result<FieldDef> {
        let (name, kind) = (name_of(node)?, node.required("kind")?.one_of("kind", KINDS)?);
        let own_keys: &[&str] = match kind {
            FieldKind::Operand => &["constraint", "effects", "segments"],
            FieldKind::Result => &["constraint", "effects", "hint"],
            FieldKind::Attribute => &["constraint", "default", "in_dictionary"],
            FieldKind::Flag => &["in_dictionary"],
            FieldKind::Region => &["blocks", "arguments", "terminator", "implicit_terminator"],
            FieldKind::Successor => &[],
        };
        node.has_only(&[&["name", "kind", "arity", "docs"], own_keys].concat())?;
        let linked = namesake.into_iter().flat_map(|op| op.fields).filter(|field| field.name == name);
        let (mut rules, constraint) =
            (Rules::new(self, variables, linked.flat_map(|it| it.rule.parts())), node.get("constraint"));
        let arity = node.get("arity").map_or(Ok(Arity::One), |arity| arity.one_of("arity", ARITIES))?;
        let usual_segments = || (arity == Arity::Nested).then(|| kept(&format!("{name}_segments")));
        Ok(FieldDef {
            name,
            docs: docs_of(node)?,
            kind,
            arity,
            rule: match kind {
                FieldKind::Operand | FieldKind::Result => {
                    Rule::Type(constraint.map_or(Ok(TypeRule::Any), |it| rules.ty(it))?)
                }
                FieldKind::Attribute => {
                    Rule::Attribute(constraint.map_or(Ok(AttrRule::Any), |it| rules.attribute(it))?)
                }
                FieldKind::Flag => Rule::Attribute(AttrRule::Unit),
                FieldKind::Region => Rule::Region(self.region(node, &mut rules)?),
                FieldKind::Successor => Rule::None,
            },
            default: node.get("default").map(|default| supply(default, read_attribute)).transpose()?,
            is_in_dictionary: node.is_set("in_dictionary")?,
            segments: name_at(node, "segments")?.or_else(usual_segments),
            hint: name_at(node, "hint")?,
            effects: each(node.list_at("effects")?, |effect| effect.one_of("effect", EFFECTS))?,
        })
    }

    fn region(&self, node: &Node, rules: &mut Rules) -> Result<RegionRule> {
        let (explicit, implicit) = (node.get("terminator"), node.get("implicit_terminator"));
        if let Some(both) = explicit.and(implicit) {
            return Err(both.error("`terminator` and `implicit_terminator` exclude each other; keep one"));
        }
        let most = if implicit.is_some() { 1 } else { usize::MAX };
        let (min, max) = node.get("blocks").map_or(Ok((0, most)), |blocks| range(blocks, COUNTS))?;
        Ok(RegionRule {
            blocks: min..=max,
            arguments: node.get("arguments").map(|arguments| rules.types(arguments)).transpose()?,
            terminator: explicit.or(implicit).map(|op| self.file.ops.find(op)).transpose()?,
            is_terminator_implicit: implicit.is_some(),
        })
    }
}

//! From definitions to the tree of a YAML document.

use std::mem::discriminant;

use regiolect::constraint::{AttrRule, TypeClass, TypeRule};
use regiolect::define::{
    Arity, Definitions, EnumDef, FieldDef, FieldKind, InterfaceDef, OpDef, Param, ParamDef, ParamKind, ParametricDef,
    RegionRule, Rule, Sort, TraitDef, VariableDef,
};
use regiolect::{Context, Result, bail};

use super::VERSION;
use super::node::{Node, Value};
use super::words::{ARITIES, CLASSES, COUNTS, EFFECTS, KINDS, PLAIN_ATTRIBUTES, PLAIN_PARAMETERS, word_for};
use crate::catalog::{Enums, dialect_hooks, full_name, trait_name, value_text};

pub(super) fn dialect(context: &Context, definitions: &Definitions) -> Result<Node> {
    let (dialect, enums) = (definitions.dialect, Enums::of(definitions));
    let writer = Writer { context, enums: &enums, variables: &[] };
    let of_sort = |sort| all(definitions.of_sort(sort), |def| writer.parametric(def));
    Ok(Node::map([
        ("version", Some(Node::bare(VERSION))),
        ("dialect", Some(dialect.name.into())),
        ("docs", text(dialect.docs)),
        ("depends", names(dialect.dependencies.iter().map(|it| it.get().name))),
        ("lists_booleans", flag(dialect.lists_booleans)),
        ("keeps_unknown", flag(dialect.keeps_unknown)),
        ("hooks", names(dialect_hooks(dialect))),
        ("enums", all(&enums.0, |(name, def)| Ok(enumeration(name, def)))?),
        ("types", of_sort(Sort::Type)?),
        ("attributes", of_sort(Sort::Attribute)?),
        ("ops", all(&definitions.ops, |op| Writer { variables: op.variables, ..writer }.op(op))?),
    ]))
}

fn text(text: &str) -> Option<Node> {
    (!text.is_empty()).then(|| text.into())
}

fn flag(is_set: bool) -> Option<Node> {
    is_set.then(|| Node::bare(true))
}

/// A list, unless it would be empty.
fn names<T: Into<Node>>(items: impl IntoIterator<Item = T>) -> Option<Node> {
    let items = Vec::from_iter(items);
    (!items.is_empty()).then(|| items.into_iter().collect())
}

fn all<T>(items: impl IntoIterator<Item = T>, write: impl FnMut(T) -> Result<Node>) -> Result<Option<Node>> {
    items.into_iter().map(write).collect::<Result<Vec<_>>>().map(names)
}

fn one(key: &str, value: impl Into<Node>) -> Node {
    Node::map([(key, Some(value.into()))])
}

fn two(key: &str, value: impl Into<Node>, second_key: &str, second: impl Into<Node>) -> Node {
    Node::map([(key, Some(value.into())), (second_key, Some(second.into()))])
}

fn range<N: Copy + PartialEq + ToString>(min: N, max: N, [lowest, highest]: [N; 2]) -> Node {
    let bound = |bound: N, widest: N| (bound != widest).then(|| Node::bare(bound));
    if min == max { Node::bare(min) } else { Node::map([("min", bound(min, lowest)), ("max", bound(max, highest))]) }
}

fn interfaces(interfaces: &[fn() -> InterfaceDef]) -> Option<Node> {
    names(interfaces.iter().map(|describe| describe().name))
}

fn enumeration(name: &str, def: &EnumDef) -> Node {
    let cases = def.cases.iter().map(|case| {
        Node::map([
            ("name", Some(case.name.into())),
            ("value", Some(Node::bare(case.value))),
            ("docs", text(case.docs)),
        ])
    });
    let separator = def.separator.map(Node::from);
    Node::map([
        ("name", Some(name.into())),
        ("docs", text(def.docs)),
        ("separator", separator),
        ("cases", names(cases)),
    ])
}

fn op_trait(def: &TraitDef) -> Node {
    match def.ops {
        [] => trait_name(def).into(),
        ops => one(def.base_name(), ops.iter().map(|op| op.get().name()).collect::<Node>()),
    }
}

#[derive(Clone, Copy)]
struct Writer<'a> {
    context: &'a Context,
    enums: &'a Enums,
    variables: &'a [VariableDef],
}

impl Writer<'_> {
    fn op(self, op: &OpDef) -> Result<Node> {
        let variable = |variable: &VariableDef| {
            Ok(Node::map([("name", Some(variable.name.into())), ("constraint", self.type_limit(&variable.rule)?)]))
        };
        Ok(Node::map([
            ("name", Some(op.mnemonic.into())),
            ("docs", text(op.docs)),
            ("variables", all(op.variables, variable)?),
            ("fields", all(op.fields, |field| self.field(field))?),
            ("traits", names(op.traits.iter().map(op_trait))),
            ("interfaces", interfaces(op.interfaces)),
            ("format", op.format.map(Node::from)),
            ("default_dialect", op.default_dialect.map(Node::from)),
            ("hooks", names(op.hooks.listed())),
        ]))
    }

    fn field(self, field: &FieldDef) -> Result<Node> {
        let default = field.default.map(|default| default.get(self.context)).transpose()?;
        let mut entries = vec![
            ("name", Some(field.name.into())),
            ("kind", word_for(KINDS, field.kind).map(Node::from)),
            ("arity", word_for(ARITIES, field.arity).filter(|_| field.arity != Arity::One).map(Node::from)),
            ("constraint", self.limit(&field.rule)?.filter(|_| field.kind != FieldKind::Flag)),
            ("default", default.map(|default| default.display(self.context).to_string().into())),
            ("in_dictionary", flag(field.is_in_dictionary)),
            ("segments", field.segments.map(Node::from)),
            ("hint", field.hint.map(Node::from)),
            ("effects", names(field.effects.iter().filter_map(|&effect| word_for(EFFECTS, effect)))),
        ];
        if let Rule::Region(RegionRule { blocks, arguments, terminator, is_terminator_implicit }) = &field.rule {
            let key = if *is_terminator_implicit { "implicit_terminator" } else { "terminator" };
            let is_limited = *is_terminator_implicit || *blocks != (0..=usize::MAX);
            entries.extend([
                ("blocks", is_limited.then(|| range(*blocks.start(), *blocks.end(), COUNTS))),
                ("arguments", arguments.map(|rules| self.types(rules)).transpose()?),
                (key, terminator.map(|op| op.get().name().into())),
            ]);
        }
        Ok(Node::map(entries.into_iter().chain([("docs", text(field.docs))])))
    }

    fn parametric(self, def: &ParametricDef) -> Result<Node> {
        let is_usual = def.format == super::usual_format(def.outlines().len());
        let parameter = |(index, parameter): (usize, &ParamDef)| {
            let default = parameter.default.map(|default| default.get(self.context)).transpose()?;
            Ok(Node::map([
                ("name", Some(parameter.name.into())),
                ("kind", Some(self.parameter_kind(&parameter.kind)?)),
                ("constraint", self.limit(&parameter.rule)?),
                ("default", default.map(|default| self.value(&parameter.kind, &default))),
                ("self_type", flag(def.has_self_type && index + 1 == def.parameters.len())),
                ("docs", text(parameter.docs)),
            ]))
        };
        Ok(Node::map([
            ("name", Some(def.mnemonic.into())),
            ("docs", text(def.docs)),
            ("parameters", all(def.parameters.iter().enumerate(), parameter)?),
            ("interfaces", interfaces(def.interfaces)),
            ("format", (!is_usual).then(|| def.format.into())),
            ("hooks", names(def.hooks.listed())),
        ]))
    }

    fn parameter_kind(self, kind: &ParamKind) -> Result<Node> {
        let is_same = |plain: &ParamKind| match (*plain, *kind) {
            (ParamKind::Bool, ParamKind::Bool) | (ParamKind::Type(_), ParamKind::Type(TypeRule::Any)) => true,
            (ParamKind::Int(low, high), ParamKind::Int(min, max)) => (low, high) == (min, max),
            (ParamKind::Float(plain), ParamKind::Float(own)) => plain == own,
            (ParamKind::Attribute(plain), ParamKind::Attribute(own)) => discriminant(plain) == discriminant(own),
            _ => false,
        };
        Ok(match *kind {
            _ if let Some((word, _)) = PLAIN_PARAMETERS.iter().find(|(_, plain)| is_same(plain)) => (*word).into(),
            ParamKind::Int(min, max) => one("integer", range(min, max, [i64::MIN.into(), i64::MAX.into()])),
            ParamKind::Enum(def) => one("enum", self.enums.name_of(def)),
            ParamKind::Type(rule) => one("type", self.ty(rule)?),
            ParamKind::Attribute(rule) => one("attribute", self.attribute(rule)?),
            ParamKind::Optional(inner) => one("optional", self.parameter_kind(inner)?),
            ParamKind::List(inner) => one("list", self.parameter_kind(inner)?),
            ParamKind::Bool | ParamKind::Float(_) => bail!("YAML has no float parameters but `f32` and `f64`"),
        })
    }

    fn value(self, kind: &ParamKind, value: &Param) -> Node {
        let text = || value_text(self.context, kind, value);
        match (kind.innermost(), value) {
            (_, Param::Absent) => Value::Null.into(),
            (_, Param::List(values)) => values.iter().map(|value| self.value(kind, value)).collect(),
            (ParamKind::Bool | ParamKind::Int(..), _) => Node::bare(text()),
            _ => text().into(),
        }
    }

    /// The rule, unless it lets everything pass.
    fn limit(self, rule: &Rule) -> Result<Option<Node>> {
        match rule {
            Rule::None | Rule::Region(_) | Rule::Attribute(AttrRule::Any) => Ok(None),
            Rule::Type(rule) => self.type_limit(rule),
            Rule::Attribute(rule) => self.attribute(rule).map(Some),
        }
    }

    fn type_limit(self, rule: &TypeRule) -> Result<Option<Node>> {
        if matches!(rule, TypeRule::Any) { Ok(None) } else { self.ty(rule).map(Some) }
    }

    fn types(self, rules: &[TypeRule]) -> Result<Node> {
        rules.iter().map(|rule| self.ty(rule)).collect()
    }

    fn ty(self, rule: &TypeRule) -> Result<Node> {
        let exactly = |ty: regiolect::Type| ty.display(self.context).to_string().into();
        let class_word = |class| word_for(CLASSES, class).unwrap_or("integer");
        Ok(match *rule {
            TypeRule::Any => "any".into(),
            TypeRule::Exactly(ty) => exactly(ty),
            TypeRule::Made(make) => exactly(make.get(self.context)?),
            TypeRule::Class(TypeClass::Integer(Some(width), None)) => one("integer_width", Node::bare(width)),
            TypeRule::Class(TypeClass::Integer(Some(width), Some(signedness))) => {
                exactly(self.context.try_ty(regiolect::IntegerType { width, signedness })?)
            }
            TypeRule::Class(class) => class_word(class).into(),
            TypeRule::Container(class, element) => one(class_word(class), self.ty(element)?),
            TypeRule::Like(element) => one("like", self.ty(element)?),
            TypeRule::Rank(min, max) => one("rank", range(min, max, COUNTS)),
            TypeRule::StaticShape => "static_shape".into(),
            TypeRule::Instance { def, arguments: [], .. } => one("instance", full_name(def.get())),
            TypeRule::Instance { def, arguments, .. } => {
                two("instance", full_name(def.get()), "arguments", self.types(arguments)?)
            }
            TypeRule::AnyOf(rules) => one("any_of", self.types(rules)?),
            TypeRule::AllOf(rules) => one("all_of", self.types(rules)?),
            TypeRule::Not(rule) => one("not", self.ty(rule)?),
            TypeRule::Variable(index) => format!("${}", self.variables[index].name).into(),
            TypeRule::ElementOf(source) => one("element_of", self.ty(source)?),
            TypeRule::WithElement(shape, element) => two("shape_of", self.ty(shape)?, "element", self.ty(element)?),
            TypeRule::Related { name, to, .. } => two("relation", name, "to", self.ty(to)?),
            TypeRule::Computed { name, of, .. } => two("computed", name, "of", self.ty(of)?),
            TypeRule::Predicate { name, summary, .. } => two("predicate", name, "summary", summary),
        })
    }

    fn attribute(self, rule: &AttrRule) -> Result<Node> {
        let context = self.context;
        let each = |rules: &[AttrRule]| rules.iter().map(|rule| self.attribute(rule)).collect::<Result<Node>>();
        Ok(match *rule {
            AttrRule::Integer(ty) => one("integer", self.ty(ty)?),
            AttrRule::Float(ty) => one("float", self.ty(ty)?),
            AttrRule::Type(ty) => one("type", self.ty(ty)?),
            AttrRule::Typed(ty) => one("typed", self.ty(ty)?),
            AttrRule::Elements(ty) => one("elements", self.ty(ty)?),
            AttrRule::Array(element) => one("array", self.attribute(element)?),
            AttrRule::DenseArray(element) => one("dense_array", element.display(context).to_string()),
            AttrRule::Enum(def, ty) => two("enum", self.enums.name_of(def), "storage", ty.display(context).to_string()),
            AttrRule::Instance(def) => one("instance", full_name(def.get())),
            AttrRule::Bounds(min, max) => one("bounds", range(min, max, [i64::MIN, i64::MAX])),
            AttrRule::UnsignedBounds(min, max) => one("unsigned_bounds", range(min, max, [i64::MIN, i64::MAX])),
            AttrRule::Length(min, max) => one("length", range(min, max, COUNTS)),
            AttrRule::AnyOf(rules) => one("any_of", each(rules)?),
            AttrRule::AllOf(rules) => one("all_of", each(rules)?),
            AttrRule::Not(rule) => one("not", self.attribute(rule)?),
            AttrRule::Made(make) => one("is", make.get(context)?.display(context).to_string()),
            AttrRule::Predicate { name, summary, .. } => two("predicate", name, "summary", summary),
            AttrRule::SymbolRef { is_flat: true } => "flat_symbol_ref".into(),
            _ => match PLAIN_ATTRIBUTES.iter().find(|(_, plain)| discriminant(plain) == discriminant(rule)) {
                Some((word, _)) => (*word).into(),
                None => bail!("YAML has no word for {}", rule.summary(context)),
            },
        })
    }
}

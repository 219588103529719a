//! The operands, attributes, results, regions and successors of an op.

use regiolect_model::{Arity, FieldKind, FieldOutline, RESERVED_FIELD_NAMES};

use super::Op;
use crate::constraint::{Rule, Subject};
use crate::cpp::{normal, regex, unqualified};
use crate::importer::Importer;
use crate::names::{self, Scope};
use crate::records::Record;
use crate::write::{FieldText, RustType};

pub struct Field<'a> {
    /// Its name in TableGen, which can be empty.
    pub key: &'a str,
    pub name: String,
    pub kind: FieldKind,
    pub arity: Arity,
    pub rule: Rule,
    pub options: Vec<String>,
    pub effects: Vec<&'a str>,
    /// Whether ODS would shorten its text by a definition that is not here.
    pub is_foreign: bool,
    docs: &'a str,
    has_default: bool,
}

impl Field<'_> {
    pub fn outline(&self) -> FieldOutline<'_> {
        FieldOutline { name: &self.name, kind: self.kind, arity: self.arity, has_default: self.has_default }
    }

    /// Only the name of an attribute shows in MLIR text.
    pub fn mlir_name(&self) -> &str {
        if self.kind.is_attribute() && !self.key.is_empty() { self.key } else { &self.name }
    }
}

impl<'a> Importer<'a> {
    pub(super) fn read_fields(&mut self, op: &mut Op<'a>) {
        use FieldKind::{Attribute, Operand, Region, Result, Successor};
        let mut scope = Scope::of_fields(RESERVED_FIELD_NAMES);
        let arguments = op.record.dag("arguments");
        let segments: Vec<_> =
            arguments.iter().filter_map(|it| it.record).map(|it| constraint_of(it).text("segmentAttrName")).collect();
        for (dag, kind) in [("arguments", Operand), ("results", Result), ("regions", Region), ("successors", Successor)]
        {
            for argument in op.record.dag(dag) {
                let (Some(variable), key) = (argument.record, argument.name) else { continue };
                let constraint = constraint_of(variable);
                let kind = if kind == Operand && !constraint.is("TypeConstraint") { Attribute } else { kind };
                if kind == Attribute && !key.is_empty() && segments.contains(&key) {
                    continue;
                }
                let suffix = if key.is_empty() { "" } else { "_field" };
                let name =
                    scope.claim_with(&names::snake(key, kind.noun()), suffix, |name| vec![format!("set_{name}")]);
                let mut field = Field {
                    key,
                    name,
                    kind,
                    arity: Arity::One,
                    rule: Rule::Any,
                    options: Vec::new(),
                    effects: variable.records("decorators").iter().map(|it| unqualified(it.text("effect"))).collect(),
                    is_foreign: false,
                    docs: if variable.is("OpVariable") { variable.text("summary") } else { "" },
                    has_default: false,
                };
                let gap = match kind {
                    Operand | Result => self.read_values(constraint, &mut field),
                    Attribute if constraint.is("Property") => read_property(constraint, &mut field, &mut op.obstacle),
                    Attribute => self.read_attribute(constraint, &mut field),
                    _ => read_blocks(constraint, &mut field),
                };
                op.gaps.extend(gap.map(|gap| format!("{gap} of `{}`", field.name)));
                op.fields.push(field);
            }
        }
    }

    fn read_values(&self, constraint: Record, field: &mut Field) -> Option<String> {
        field.arity = match () {
            () if constraint.is("VariadicOfVariadic") => Arity::Nested,
            () if constraint.is("Variadic") => Arity::Variadic,
            () if constraint.is("Optional") => Arity::Optional,
            () => Arity::One,
        };
        if field.arity == Arity::Nested {
            field.options.push(format!("segments = {:?}", constraint.text("segmentAttrName")));
        }
        let base = constraint.record("baseType").filter(|_| field.arity != Arity::One).unwrap_or(constraint);
        field.rule = self.type_rule(base);
        field.is_foreign =
            field.arity != Arity::Variadic && self.foreign_classes.contains(&normal(base.text("cppType")));
        constraint.flag("minSize").then(|| "the least length".into())
    }

    fn read_attribute(&mut self, constraint: Record<'a>, field: &mut Field) -> Option<String> {
        let attribute = self.attr_field(constraint);
        if attribute.rule == Rule::word("()") && attribute.is_optional {
            field.kind = FieldKind::Flag;
            return None;
        }
        let is_optional = attribute.is_optional || matches!(attribute.default, Some(Err(_)));
        field.arity = if is_optional { Arity::Optional } else { Arity::One };
        // A stub in the lead says nothing of the syntax, which the class decides.
        field.is_foreign = matches!(attribute.rule.leading(), Rule::Function(..))
            && (normal(constraint.text("storageType")).contains("::") || constraint.record("valueType").is_some());
        field.rule = attribute.rule;
        match attribute.default? {
            Ok(value) => field.options.push(format!("default = {value}")),
            Err(code) => return Some(format!("the default `{code}`")),
        }
        field.has_default = true;
        None
    }

    pub(super) fn field_text(&mut self, field: &Field) -> FieldText {
        let mut options = field.options.clone();
        if field.mlir_name() != field.name {
            options.insert(0, format!("name = {:?}", field.key));
        }
        options.extend((!field.effects.is_empty()).then(|| format!("effects({})", field.effects.join(", "))));
        let (name, subject) = match field.kind {
            FieldKind::Operand => ("Operand", Subject::Type),
            FieldKind::Result => ("OpResult", Subject::Type),
            FieldKind::Attribute => ("Attr", Subject::Attribute),
            FieldKind::Flag => ("Flag", Subject::Attribute),
            FieldKind::Region => ("Region", Subject::Type),
            FieldKind::Successor => ("Successor", Subject::Type),
        };
        let one = RustType::new(name, (field.rule != Rule::Any).then(|| self.spell(&field.rule, subject)));
        let ty = match field.arity {
            Arity::One => one,
            Arity::Optional => one.inside("Option"),
            Arity::Variadic => one.inside("Vec"),
            Arity::Nested => one.inside("Vec").inside("Vec"),
        };
        FieldText { docs: field.docs.into(), options, name: names::raw(&field.name), ty }
    }
}

/// The constraint inside `Arg<..>` or `Res<..>`.
fn constraint_of(variable: Record) -> Record {
    variable.record("constraint").filter(|_| variable.is("OpVariable")).unwrap_or(variable)
}

/// A property is a C++ value, which generic form holds as some attribute.
fn read_property(property: Record, field: &mut Field, obstacle: &mut Option<String>) -> Option<String> {
    if property.is("_cls_UnitProp") {
        field.kind = FieldKind::Flag;
        return None;
    }
    field.arity = Arity::Optional;
    *obstacle = Some(format!("`{}` is a property in C++", field.name));
    Some(format!("the type `{}`", property.text("interfaceType")))
}

fn read_blocks(constraint: Record, field: &mut Field) -> Option<String> {
    if constraint.is("VariadicRegion") || constraint.is("VariadicSuccessor") {
        field.arity = Arity::Variadic;
    }
    let code = normal(&constraint.record("predicate")?.code());
    let count = regex!(r"^hasNItems(OrMore|OrLess|)\(\$_self,(\d{1,9})\)$").captures(&code);
    match count.filter(|_| field.kind == FieldKind::Region) {
        Some(count) => field.options.push(match &count[1] {
            "OrMore" => format!("blocks = {}..", &count[2]),
            "OrLess" => format!("blocks = 0..={}", &count[2]),
            _ => format!("blocks = {}", &count[2]),
        }),
        None => return (code != "true").then(|| format!("the test `{code}`")),
    }
    None
}

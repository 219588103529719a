//! Binds each `custom<Name>(..)` of a format to a linked use of that name with the same kinds of argument.

use std::mem::discriminant;

use regiolect::Result;
use regiolect::define::{DirectiveDef, FieldDef, OpDef, ParameterDirectiveDef, ParametricDef};
use regiolect::limits::MAX_FORMAT_TOKENS;
use regiolect_model::format::{Element, Piece, Token, check_op_format, check_parameter_format, tokenize};
use regiolect_model::{Grouping, MAX_FIELDS};

use super::{Node, Reader};
use crate::yaml::words::section;

/// The name and the arguments of a directive.
type Call = (String, Vec<Element>);

/// The calls in a format. One with a mistake has none: the checks report it.
fn calls(format: &str, fields: usize, parse: impl Fn(&[Token]) -> Option<Vec<Element>>) -> Vec<Call> {
    let (tokens, mut calls) = (if format.contains("custom") { tokenize(format) } else { Vec::new() }, Vec::new());
    let is_worth_parsing = (1..=MAX_FORMAT_TOKENS).contains(&tokens.len()) && fields <= MAX_FIELDS;
    for element in is_worth_parsing.then(|| parse(&tokens)).flatten().unwrap_or_default() {
        element.walk(&mut |inner| {
            if let Piece::Custom(name, arguments) = &inner.piece {
                calls.push((name.clone(), arguments.clone()));
            }
        });
    }
    calls
}

fn op_calls(def: &OpDef) -> Vec<Call> {
    calls(def.format.unwrap_or_default(), def.fields.len(), |tokens| {
        let outlines: Vec<_> = def.fields.iter().map(FieldDef::outline).collect();
        let traits: Vec<_> = def.traits.iter().map(|def| def.base_name()).collect();
        Some(check_op_format(tokens, &outlines, Grouping::of_values(&outlines, &traits)).ok()?.elements)
    })
}

fn parameter_calls(def: &ParametricDef) -> Vec<Call> {
    calls(def.format, def.parameters.len(), |tokens| check_parameter_format(tokens, &def.outlines()).ok())
}

/// Whether two arguments are built alike, from fields that `are_alike`.
fn fits(own: &Element, linked: &Element, are_alike: &dyn Fn(usize, usize) -> bool) -> bool {
    match (&own.piece, &linked.piece) {
        (Piece::Field(own), Piece::Field(linked)) => are_alike(*own, *linked),
        (Piece::All(own), Piece::All(linked)) => own == linked,
        _ => {
            discriminant(&own.piece) == discriminant(&linked.piece)
                && own.children().into_iter().zip(linked.children()).all(|(own, linked)| fits(own, linked, are_alike))
        }
    }
}

/// A linked definition whose directives a format could use.
struct Donor<'a, D: 'static> {
    calls: Vec<Call>,
    directives: &'static [D],
    fields: &'a [Node],
    /// Whether the definition being read stands for it.
    is_own: bool,
}

impl Reader<'_> {
    pub(super) fn op_directives(&self, node: &Node, def: &OpDef) -> Result<&'static [DirectiveDef]> {
        let linked = &self.file.linked;
        self.bind(node, node.list_at("fields")?, op_calls(def), |name| {
            let all = linked.nearest_first(self.dialect.name).flat_map(|definitions| definitions.ops.iter().copied());
            let users = def
                .hooks
                .stands_for()
                .into_iter()
                .chain(all)
                .filter(move |op| op.format.is_some_and(|it| it.contains(name)));
            let donor = |op: &OpDef| {
                let node = linked.exported(op.dialect.name, "ops", op.mnemonic).ok()??;
                let fields = node.list_at("fields").ok()?;
                Some(Donor { calls: op_calls(op), directives: op.directives, fields, is_own: def.is(op) })
            };
            Box::new(users.filter_map(donor))
        })
    }

    pub(super) fn parameter_directives(
        &self,
        node: &Node,
        def: &ParametricDef,
    ) -> Result<&'static [ParameterDirectiveDef]> {
        let linked = &self.file.linked;
        self.bind(node, node.list_at("parameters")?, parameter_calls(def), |name| {
            let all = linked.nearest_first(self.dialect.name).flat_map(|it| it.parametrics.iter().copied());
            let users = def.hooks.stands_for().into_iter().chain(all).filter(move |other| other.format.contains(name));
            let donor = |other: &ParametricDef| {
                let node = linked.exported(other.dialect.name, section(other.sort), other.mnemonic).ok()??;
                let fields = node.list_at("parameters").ok()?;
                Some(Donor {
                    calls: parameter_calls(other),
                    directives: other.directives,
                    fields,
                    is_own: def.is(other),
                })
            };
            Box::new(users.filter_map(donor))
        })
    }

    fn bind<'a, D: Copy>(
        &self,
        node: &Node,
        fields: &[Node],
        calls: Vec<Call>,
        donors: impl Fn(&'a str) -> Box<dyn Iterator<Item = Donor<'a, D>> + 'a>,
    ) -> Result<&'static [D]> {
        let mut bound = Vec::new();
        for (name, arguments) in calls {
            let name = super::kept(&name);
            let found = donors(name).find_map(|donor| {
                let is_fitting = |are_alike: &dyn Fn(usize, usize) -> bool, (other, expected): &Call| {
                    (other.as_str(), expected.len()) == (name, arguments.len())
                        && arguments.iter().zip(expected).all(|(own, linked)| fits(own, linked, are_alike))
                };
                let same =
                    donor.calls.iter().position(|call| donor.is_own && is_fitting(&|own, linked| own == linked, call));
                let are_alike = |own: usize, linked: usize| self.are_alike(&fields[own], &donor.fields[linked]);
                donor.directives.get(same.or_else(|| donor.calls.iter().position(|call| is_fitting(&are_alike, call)))?)
            });
            match found {
                Some(directive) => bound.push(*directive),
                None => self
                    .file
                    .missing
                    .add(node.required("format")?, format!("a directive `{name}` that takes these arguments")),
            }
        }
        Ok(bound.leak())
    }

    /// Whether a directive that was written for the field `linked` can read and print `own`.
    fn are_alike(&self, own: &Node, linked: &Node) -> bool {
        let holds_values = own.get("kind").and_then(Node::scalar).is_some_and(|it| matches!(it, "operand" | "result"));
        let keys = if holds_values { &["kind", "arity"][..] } else { &["kind", "arity", "constraint"] };
        let is_intact = |node: &Node| !self.file.standings.mentions_change(self.dialect.name, "", node);
        keys.iter().all(|key| own.get(key) == linked.get(key) && own.get(key).is_none_or(is_intact))
    }
}

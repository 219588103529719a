//! Which result types a builder infers, and the compile-time proof that it and the format can.
//!
//! Tokens cannot tell whether an alias stands for one type, so the choice follows what is written, and a constant
//! then checks it against the real rules.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote_spanned};
use regiolect_model::format::{OpFormat, TAKES_COLON, type_not_implied};
use regiolect_model::{Arity, FieldKind};
use syn::{GenericArgument, Ident, PathArguments, Type};

use super::field::Field;
use super::layer::Layer;
use crate::syntax::{self, mentions};

const FIXED: &[&str] =
    &["BF16", "F16", "F32", "F64", "I1", "I16", "I32", "I64", "I8", "Index", "IntN", "NoneType", "SIntN", "UIntN"];
const COMPUTED: &[&str] = &["InputsOf", "Mapped", "ResultsOf"];
const DERIVED: &[&str] = &["ElementOf", "WithElement"];
const RELATED: &[&str] = &["SameElement", "SameRank", "SameShape"];

fn is_one_of(field: &Field, names: &[&str]) -> bool {
    syntax::split_type(&field.constraint).is_some_and(|(name, _)| names.iter().any(|known| name == known))
}

/// The type variable that is the field's whole constraint.
fn variable<'a>(op: &'a Layer, field: &Field) -> Option<&'a Ident> {
    let name = syntax::split_type(&field.constraint).filter(|_| field.kind.is_value())?.0;
    op.variables.iter().map(|variable| &variable.ident).find(|ident| *ident == name)
}

/// Whether the field's constraint could reveal `name`, itself or through the bound of another variable.
fn reveals(op: &Layer, field: &Field, name: &Ident) -> bool {
    let is_in_field = |name: &Ident| pins_down(&field.constraint, name);
    let is_in_bound = op
        .variables
        .iter()
        .any(|it| is_in_field(&it.ident) && it.bounds.iter().any(|bound| mentions(bound.to_token_stream(), name)));
    field.arity == Arity::One && (is_in_field(name) || is_in_bound)
}

/// Whether `name` stands in `constraint` where a match settles it, unlike in `SameShape<T>`.
fn pins_down(constraint: &Type, name: &Ident) -> bool {
    let is_loose = |head: &Ident| [COMPUTED, DERIVED, RELATED].concat().iter().any(|known| head == known);
    match constraint {
        Type::Group(group) => pins_down(&group.elem, name),
        Type::Tuple(parts) => parts.elems.iter().any(|part| pins_down(part, name)),
        Type::Path(path) if let Some(head) = path.path.segments.last() => match &head.arguments {
            PathArguments::AngleBracketed(list) if !is_loose(&head.ident) => {
                list.args.iter().any(|it| matches!(it, GenericArgument::Type(part) if pins_down(part, name)))
            }
            _ => head.ident == *name,
        },
        _ => mentions(constraint.to_token_stream(), name),
    }
}

pub fn inferred_by_builder(op: &Layer, format: Option<&OpFormat>) -> Vec<bool> {
    let is_inferred = |index: usize, field: &Field| {
        let is_source =
            |(other_index, other): &(usize, &Field)| other.kind != FieldKind::Result || *other_index < index;
        let is_bound =
            |name: &Ident| op.fields.iter().enumerate().filter(is_source).any(|(_, other)| reveals(op, other, name));
        let mut mentioned =
            op.variables.iter().map(|it| &it.ident).filter(|name| mentions(field.constraint.to_token_stream(), *name));
        let is_determined = variable(op, field).is_some() || is_one_of(field, DERIVED) || is_one_of(field, FIXED);
        op.hook("infer").is_some()
            || format.is_some_and(|format| !format.shows_type[index])
            || (is_one_of(field, COMPUTED) || field.arity == Arity::One && is_determined) && mentioned.all(is_bound)
    };
    let choose = |(index, field): (usize, &Field)| {
        let is_open = field.options.factory.is_none() && !field.options.is_by_name;
        field.kind == FieldKind::Result
            && field.options.is_inferred.unwrap_or_else(|| is_open && is_inferred(index, field))
    };
    op.fields.iter().enumerate().map(choose).collect()
}

pub fn assertions(op: &Layer, format: Option<&OpFormat>, is_inferred: &[bool]) -> TokenStream {
    let mut assertions = TokenStream::new();
    for (index, field) in op.fields.iter().enumerate().filter(|(_, field)| field.kind.is_value()) {
        let name = &field.plain_name;
        if field.kind == FieldKind::Result && op.hook("infer").is_some() {
            continue;
        } else if let Some(format) = format.filter(|format| !format.shows_type[index]) {
            let message = type_not_implied(name);
            assertions.extend(inferable(op, index, |other| format.shows_type[other], &message));
        } else if is_inferred[index] {
            let message = format!(
                "the type of `{name}` does not follow from the other fields; mark it `#[field(given)]` to pass it to the builder"
            );
            assertions.extend(inferable(op, index, |other| !is_inferred[other], &message));
        }
    }
    for &(field, token) in format.iter().flat_map(|format| &format.before_colon) {
        let span = op.format.as_ref().map_or(op.ident.span(), |format| format.span_of(token));
        assertions.extend(
            quote_spanned!(span=> const _: () = ::core::assert!(!__FIELDS[#field].attr_rule().takes_colon(), #TAKES_COLON);),
        );
    }
    assertions
}

/// Asserts that the type of a field follows from the attributes and the known fields, unless the tokens show it.
fn inferable(op: &Layer, target: usize, is_known: impl Fn(usize) -> bool, message: &str) -> Option<TokenStream> {
    let field = &op.fields[target];
    let mut known = op.fields.iter().enumerate().filter(|&(index, other)| other.kind.is_attribute() || is_known(index));
    let bits = known.clone().fold(0u64, |bits, (index, _)| bits | 1 << index);
    let shares_variable = |other: &Field| {
        other.arity == Arity::One && variable(op, other).is_some_and(|it| Some(it) == variable(op, field))
    };
    let is_counted = field.arity == Arity::One || field.kind == FieldKind::Operand;
    let is_evident = is_counted && (is_one_of(field, FIXED) || known.any(|(_, other)| shares_variable(other)));
    let check = quote::quote!(::regiolect::constraint::is_inferable(__FIELDS, __VARIABLES, #bits, #target));
    (!is_evident).then(|| quote_spanned!(field.ident.span()=> const _: () = ::core::assert!(#check, #message);))
}

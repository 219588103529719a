//! Runs the model's checks on an op, and the few that are about Rust.

use proc_macro2::TokenStream;
use regiolect_model::format::{OpFormat, check_op_format};
use regiolect_model::{FieldKind, Grouping, MAX_TYPE_VARIABLES, Mistake, Site, check_fields, check_hook, check_traits};
use syn::LitStr;

use super::field::Field;
use super::inference;
use super::layer::Layer;
use crate::format::Format;
use crate::{Errors, common, syntax};

pub struct Checked {
    pub name: LitStr,
    /// `None` if the op has none, or if it has mistakes.
    pub format: Option<OpFormat>,
    /// For each field, whether it is a result whose type builders infer.
    pub is_inferred: Vec<bool>,
    /// What only rustc can check, as constants that fail to evaluate.
    pub assertions: TokenStream,
}

pub fn check(op: &Layer, errors: &mut Errors) -> Checked {
    let name = mnemonic(op, errors);
    if op.dialect.is_none() && !op.broken.contains(&"dialect") && !op.broken.contains(&"like") {
        errors.on(&op.ident, "say which dialect this op belongs to: `#[op(dialect = MyDialect)]`");
    }
    if let Some(dialect) = &op.dialect
        && let Some(prefix) = dialect.segments.last().map(|last| format!("{}.", last.ident.to_string().to_lowercase()))
        && let Some(rest) = name.value().strip_prefix(&prefix)
    {
        errors.on(&name, format!("the dialect's name is added for you; write `{rest:?}`"));
    }
    check_names(op, errors);
    let has_sound_fields = op.has_sound_fields() && check_fields_and_traits(op, errors);
    let format = has_sound_fields.then(|| check_format(op, errors)).flatten();
    let is_inferred = inference::inferred_by_builder(op, format.as_ref());
    let is_sound = errors.count() == 0;
    let assertions =
        if is_sound { inference::assertions(op, format.as_ref(), &is_inferred) } else { TokenStream::new() };
    Checked { name, format, is_inferred, assertions }
}

/// An op with no custom form is only ever named in quotes, so its name can hold a `-`.
fn mnemonic(op: &Layer, errors: &mut Errors) -> LitStr {
    let is_quoted = op.format.is_none() && op.hook("syntax").is_none();
    let Some(name) = op.name.as_ref().filter(|_| is_quoted) else {
        return common::mnemonic(op.name.as_ref(), &op.ident, errors);
    };
    common::mnemonic(Some(&LitStr::new(&name.value().replace('-', "_"), name.span())), &op.ident, errors);
    name.clone()
}

fn check_names(op: &Layer, errors: &mut Errors) {
    for field in op.fields.iter().filter(|field| regiolect_model::RESERVED_FIELD_NAMES.contains(&&*field.plain_name)) {
        let message = format!(
            "`{0}` is reserved for a method; rename the field, and keep its MLIR name with `#[field(name = \"{0}\")]`",
            field.plain_name
        );
        errors.on(&field.ident, message);
    }
    for field in &op.fields {
        let has_setter = |other: &&Field| other.kind == FieldKind::Operand || other.kind.is_attribute();
        let set = field.plain_name.strip_prefix("set_");
        if let Some(other) = op.fields.iter().filter(has_setter).find(|other| Some(&*other.plain_name) == set) {
            errors.on(&field.ident, format!("this is the name of the setter of `{}`; rename the field", other.ident));
        }
    }
    if let Some(name) = &op.default_dialect
        && let Err(message) = regiolect_model::check_dialect_name(&name.value())
        && !name.value().is_empty()
    {
        errors.on(name, message);
    }
    if let Some(variable) = op.variables.get(MAX_TYPE_VARIABLES) {
        errors.on(&variable.ident, format!("an op can have at most {MAX_TYPE_VARIABLES} type variables"));
    }
    for (index, variable) in op.variables.iter().enumerate() {
        let later = &op.variables[index..];
        let bounds = &variable.bounds;
        if let Some(other) = later.iter().find(|other| syntax::mentions(quote::quote!(#(#bounds)*), &other.ident)) {
            errors.on(
                &variable.ident,
                format!("a bound can mention only earlier type variables; declare `{}` first", other.ident),
            );
        }
    }
}

/// Returns whether the fields are sound.
fn check_fields_and_traits(op: &Layer, errors: &mut Errors) -> bool {
    let outlines: Vec<_> = op.fields.iter().map(|field| field.outline(&field.name)).collect();
    let mut mistakes = check_fields(&outlines);
    for (index, field) in op.fields.iter().enumerate() {
        let is_repeated = op.fields[..index].iter().any(|other| other.ident == field.ident && other.name != field.name);
        let message = || format!("two fields are named `{}`; rename one", field.ident);
        mistakes.extend(is_repeated.then(|| Mistake { site: Site::Field(index), message: message() }));
    }
    let (are_fields_sound, traits) = (mistakes.is_empty(), op.trait_names());
    let traits: Vec<_> = traits.iter().map(String::as_str).collect();
    if are_fields_sound && !op.broken.contains(&"traits") {
        mistakes.extend(check_traits(&traits, &outlines));
    }
    for mistake in mistakes {
        match mistake.site {
            Site::Field(index) => errors.on(&op.fields[index].ident, mistake.message),
            Site::Trait(index) => errors.on(&op.traits[index], mistake.message),
            _ => errors.on(&op.ident, mistake.message),
        }
    }
    let effects =
        op.fields.iter().flat_map(|field| field.options.effects.first()).map(|effect| ("effects".into(), effect));
    for (hook, place) in effects.chain(op.hooks.iter().map(|hook| (hook.to_string(), hook))) {
        check_hook(&hook, &traits, &outlines).unwrap_or_else(|message| errors.on(place, message));
    }
    are_fields_sound
}

pub fn check_format(op: &Layer, errors: &mut Errors) -> Option<OpFormat> {
    let format = op.format.as_ref()?;
    Format::refuse_syntax(&op.hooks, errors);
    let outlines: Vec<_> = op.fields.iter().map(|field| field.outline(&field.plain_name)).collect();
    let checked = check_op_format(&format.tokens, &outlines, Grouping::of_values(&outlines, &op.trait_names()));
    checked.map_err(|mistakes| format.report(mistakes, |field| op.fields[field].ident.span(), errors)).ok()
}

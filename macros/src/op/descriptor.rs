//! The `static` that describes an op to the runtime.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use regiolect_model::format::{Element, Piece};
use regiolect_model::{Arity, FieldKind};
use syn::spanned::Spanned;
use syn::{Expr, RangeLimits};

use super::check::Checked;
use super::field::{self, Field, FieldOptions};
use super::layer::{Layer, Variable};
use crate::common::{self, type_rule};
use crate::{handle, input, syntax};

pub fn expand(op: &Layer, checked: &Checked) -> TokenStream {
    let (ident, Checked { name, assertions, .. }) = (&op.ident, checked);
    let (fields, variables) = (op.fields.iter().map(field), op.variables.iter().map(variable));
    let (dialect, docs, origin) =
        (common::dialect_def(op.dialect.as_ref()), input::docs(&op.attributes), common::origin(ident));
    let (traits, interfaces) = (common::traits(&op.traits), common::interfaces(ident, true, &op.interfaces));
    let format = op.format.as_ref().zip(checked.format.as_ref());
    let rename = |name: &str| op.fields.iter().find(|field| field.plain_name == name).map(|field| field.name.clone());
    let text = syntax::option(format.map(|(format, _)| format.text(rename)));
    let directives = format.into_iter().flat_map(|(format, checked)| format.directives(&checked.elements)).map(
        |(directive, arguments)| {
            let slots = arguments.iter().map(|argument| slot_of(op, argument));
            quote_spanned!(directive.span()=> ::regiolect::define::DirectiveDef::of::<(#(#slots,)*), #directive>())
        },
    );
    let default_dialect = syntax::option(op.default_dialect.as_ref());
    let (hooks, markers) = common::hooks(ident, quote!(OpHooks), &op.hooks, &op.meant_hooks());
    let registration = common::register("Op", "op", op.dialect.as_ref(), name);
    let registered = handle::registered(ident);
    let delegates = op.hook_functions.iter().map(|(hook, function)| delegate(ident, hook, function));
    quote! {
        const __FIELDS: &[::regiolect::define::FieldDef] = &[#(#fields),*];
        const __VARIABLES: &[::regiolect::define::VariableDef] = &[#(#variables),*];
        static __DEF: ::regiolect::define::OpDef = ::regiolect::define::OpDef {
            dialect: #dialect,
            mnemonic: #name,
            docs: #docs,
            origin: #origin,
            fields: __FIELDS,
            variables: __VARIABLES,
            traits: #traits,
            interfaces: #interfaces,
            format: #text,
            directives: &[#(#directives),*],
            default_dialect: #default_dialect,
            hooks: #hooks,
        };
        #registration
        #markers
        #(#delegates)*
        #assertions
        #registered
    }
}

/// Implements a hook by calling a function that takes a plain `Op`.
fn delegate(ident: &syn::Ident, hook: &syn::Ident, function: &syn::Path) -> TokenStream {
    let ir = quote!(ir: &::regiolect::Ir);
    let (name, signature, hints) = match &*hook.to_string() {
        "verify" => (quote!(Verify), quote!(verify(self, ir: &::regiolect::Verifier) -> ::regiolect::Result), None),
        "infer" => (
            quote!(InferResults),
            quote!(infer_results(self, #ir) -> ::regiolect::Result<::std::vec::Vec<::regiolect::Type>>),
            None,
        ),
        "names" => (quote!(Names), quote!(names(self, #ir, hints: &mut ::regiolect::NameHints)), Some(quote!(hints))),
        "fold" => (quote!(Fold), quote!(fold(self, #ir) -> ::core::option::Option<::regiolect::rewrite::Folded>), None),
        "effects" => (quote!(Effects), quote!(own_effects(self, #ir) -> ::std::vec::Vec<::regiolect::Effect>), None),
        _ => (quote!(Speculation), quote!(is_speculatable(self, #ir) -> bool), None),
    };
    let arguments = syntax::respan(quote!((self.op, ir, #hints)), function.span());
    quote!(impl ::regiolect::#name for #ident { fn #signature { #function #arguments } })
}

fn variable(Variable { ident, bounds }: &Variable) -> TokenStream {
    let (name, rules) = (ident.to_string(), bounds.iter().map(type_rule));
    let rule = match bounds.len() {
        0 => quote!(::regiolect::constraint::TypeRule::Any),
        1 => quote!(#(#rules)*),
        _ => quote!(::regiolect::constraint::TypeRule::AllOf(&[#(#rules),*])),
    };
    quote!(::regiolect::define::VariableDef { name: #name, rule: #rule })
}

fn field(field: &Field) -> TokenStream {
    let Field { name, docs, constraint, options, .. } = field;
    let (attr_kind, context) = (field.attr_kind(), common::context());
    let (kind, arity) = (syntax::variant(field.kind), syntax::variant(field.arity));
    let rule = match field.kind {
        FieldKind::Operand | FieldKind::Result => {
            let rule = type_rule(constraint);
            quote!(Type(#rule))
        }
        FieldKind::Attribute | FieldKind::Flag => {
            quote!(Attribute(<#attr_kind as ::regiolect::constraint::AttrConstraint>::RULE))
        }
        FieldKind::Region => region_rule(options),
        FieldKind::Successor => quote!(None),
    };
    let default = options.default.iter().map(common::supplied);
    let in_dictionary = options.is_in_dictionary.then(|| quote!(is_in_dictionary: true,));
    let segments = (field.arity == Arity::Nested)
        .then(|| options.segments.as_ref().map_or(format!("{name}_segments"), |it| it.value()));
    let (segments, hint, effects) = (segments.iter(), options.hint.iter(), &options.effects);
    quote!(::regiolect::define::FieldDef {
        name: #name,
        docs: #docs,
        kind: ::regiolect::define::FieldKind::#kind,
        arity: ::regiolect::define::Arity::#arity,
        rule: ::regiolect::define::Rule::#rule,
        effects: &[#(::regiolect::EffectKind::#effects),*],
        #(default: ::core::option::Option::Some(::regiolect::define::Supply::Checked(|#context| <#attr_kind as ::regiolect::constraint::AttrKind>::write(#context, #default))),)*
        #(segments: ::core::option::Option::Some(#segments),)*
        #(hint: ::core::option::Option::Some(#hint),)*
        #in_dictionary
        ..::regiolect::define::FieldDef::PLAIN
    })
}

fn region_rule(options: &FieldOptions) -> TokenStream {
    let is_implicit = options.terminator.as_ref().is_some_and(|(_, is_implicit)| *is_implicit);
    let blocks = match &options.blocks {
        Some(Expr::Range(range)) => {
            let start = range.start.as_ref().map_or(quote!(0), |start| quote!(#start));
            match (&range.end, range.limits) {
                (None, _) => quote!(#start..=usize::MAX),
                (Some(end), RangeLimits::Closed(_)) => quote!(#start..=#end),
                (Some(end), RangeLimits::HalfOpen(_)) => quote!(#start..=#end - 1),
            }
        }
        Some(count) => quote!({ let count: usize = #count; count..=count }),
        None if is_implicit => quote!(0..=1),
        None => quote!(0..=usize::MAX),
    };
    let arguments = options.arguments.as_ref().map(|constraints| constraints.iter().map(type_rule));
    let arguments = syntax::option(arguments.map(|rules| quote!(&[#(#rules),*])));
    let terminator = syntax::option(
        options
            .terminator
            .as_ref()
            .map(|(op, _)| quote!(::regiolect::define::DefRef::Linked(<#op as ::regiolect::define::Registered>::def))),
    );
    quote!(Region(::regiolect::define::RegionRule {
        blocks: #blocks, arguments: #arguments, terminator: #terminator, is_terminator_implicit: #is_implicit,
    }))
}

/// The slot type that a directive gets for one argument.
fn slot_of(op: &Layer, argument: &Element) -> TokenStream {
    match argument.bare().piece {
        Piece::Field(index) => op.fields[index].slot_type(),
        Piece::All(kind) => field::slot_type(kind),
        Piece::Type(_) => field::slot_type(FieldKind::Result),
        Piece::Arguments(_) => quote!(::regiolect::define::ArgumentSlot),
        _ => quote!(::regiolect::define::AttrDictSlot),
    }
}

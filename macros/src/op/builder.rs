//! An op's builder: required fields are parameters, so that a missing one does not compile; the rest are setters.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use regiolect_model::{Arity, FieldKind};

use super::field::Field;
use super::layer::Layer;
use crate::common;
use crate::syntax::substitute;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Parameter,
    /// A field of the struct that the builder takes last.
    Named,
    Setter,
    None,
}

fn role(field: &Field, is_inferred: bool) -> Role {
    let options = &field.options;
    match (field.kind, field.arity) {
        (FieldKind::Region, Arity::One) => Role::None,
        // The model has refused these.
        (FieldKind::Attribute, Arity::Variadic)
        | (FieldKind::Attribute | FieldKind::Result | FieldKind::Successor, Arity::Nested) => Role::None,
        _ if is_inferred => Role::None,
        (FieldKind::Flag, _) | (_, Arity::Optional) => Role::Setter,
        _ if options.default.is_some() || options.factory.is_some() => Role::Setter,
        (_, Arity::One) if options.is_by_name => Role::Named,
        _ if options.is_by_name => Role::Setter,
        _ => Role::Parameter,
    }
}

/// Stores `value`, of the field's input type, in the `Pending` at `pending`.
fn store(field: &Field, index: u8, pending: &TokenStream, value: &TokenStream) -> TokenStream {
    let (slot_type, constraint, argument) = (field.slot_type(), field.attr_kind(), field.argument(value));
    let method = match field.kind {
        FieldKind::Operand if field.arity == Arity::Nested => quote!(operand_lists),
        FieldKind::Operand => quote!(operands),
        FieldKind::Result => quote!(results),
        FieldKind::Attribute | FieldKind::Flag => quote!(attribute::<#constraint>),
        FieldKind::Region => quote!(regions),
        FieldKind::Successor => quote!(successors),
    };
    quote!(#pending.#method(#slot_type(#index), #argument);)
}

/// The types that the builder needs beside the op, and the impls.
pub fn expand(op: &Layer, is_inferred: &[bool]) -> (TokenStream, TokenStream) {
    let (ident, vis) = (&op.ident, &op.vis);
    let with_role = |wanted: Role| {
        op.fields
            .iter()
            .zip(0u8..)
            .filter(move |&(field, index)| role(field, is_inferred[usize::from(index)]) == wanted)
    };
    // Mixed-site names cannot clash with a field's.
    let [pending, builder, named] =
        ["pending", "builder", "named"].map(|name| syn::Ident::new(name, proc_macro2::Span::mixed_site()));
    let (mut types, mut parameters, mut names, mut stores) = (TokenStream::new(), Vec::new(), Vec::new(), Vec::new());
    for (field, index) in with_role(Role::Parameter) {
        let (name, input) = (&field.ident, field.input_type(&quote!('_)));
        parameters.push(quote!(#name: #input));
        names.push(name);
        stores.push(store(field, index, &quote!(#pending), &quote!(#name)));
    }
    if with_role(Role::Named).next().is_some() {
        let (definition, ty) = named_struct(op, with_role(Role::Named).map(|(field, _)| field).collect());
        types.extend(definition);
        parameters.push(quote!(#named: #ty));
        names.push(&named);
        stores.extend(with_role(Role::Named).map(|(field @ Field { ident, .. }, index)| {
            store(field, index, &quote!(#pending), &quote!(#named.#ident))
        }));
    }
    let setters: Vec<_> = with_role(Role::Setter).collect();
    let own_type = format_ident!("{ident}Builder");
    let (builder_type, wrapped, own_impls) = if setters.is_empty() {
        (quote!(::regiolect::PendingOp<'b, Self>), quote!(::core::convert::Into::into(#pending)), None)
    } else {
        let docs =
            format!("Builds a [`{ident}`]: set its optional fields, then call [`build`](regiolect::OpBuilder::build).");
        types.extend(quote!(#[doc = #docs] #[must_use = "nothing is built until `build` is called"] #vis struct #own_type<'b>(::regiolect::Pending<'b>);));
        (quote!(#own_type<'b>), quote!(#own_type(#pending)), Some(setter_impls(op, &own_type, &setters)))
    };
    let is_single_operand = |field: &Field| field.kind == FieldKind::Operand && field.arity == Arity::One;
    let takes_only_operands =
        op.fields.iter().zip(is_inferred).all(|(field, &is_inferred)| match role(field, is_inferred) {
            Role::Parameter => is_single_operand(field),
            role => role != Role::Named && field.kind != FieldKind::Operand && field.options.factory.is_none(),
        });
    let build = match takes_only_operands {
        true => quote!(Self { op: #builder.build_from_operands(&__DEF, &[#(#names),*]) }),
        false => quote!(::regiolect::OpBuilder::build(Self::builder(#builder, #(#names),*))),
    };
    let impls = quote! {
        #[allow(dead_code, clippy::too_many_arguments)]
        impl #ident {
            /// Builds the op where the builder stands, and panics if a field breaks its constraint.
            #[inline]
            #[track_caller]
            pub fn build(#builder: &mut ::regiolect::Builder<'_>, #(#parameters),*) -> Self {
                #build
            }

            /// Starts the op with its required fields; more can be set before it is built.
            #[inline]
            #[track_caller]
            pub fn builder<'b>(#builder: &'b mut ::regiolect::Builder<'_>, #(#parameters),*) -> #builder_type {
                #[allow(unused_mut)]
                let mut #pending = ::regiolect::Pending::new(#builder, &__DEF);
                #(#stores)*
                #wrapped
            }
        }
        #own_impls
    };
    (types, impls)
}

/// The struct of the required fields that are set by name: its definition, and its type.
fn named_struct(op: &Layer, fields: Vec<&Field>) -> (TokenStream, TokenStream) {
    let (name, vis) = (format_ident!("{}Named", op.ident), &op.vis);
    let lifetime = quote!('a);
    // The op's aliases are not in scope here. No value's Rust type depends on a type variable.
    let inputs = fields.iter().map(|field| {
        let alias = field.attr_kind().to_string();
        let is_alias = |name: &syn::Ident| field.kind_alias().is_some() && *name == alias;
        let input = substitute(field.input_type(&lifetime), &|name| is_alias(name).then(|| field.checked_kind()));
        let is_variable = |name: &syn::Ident| op.variables.iter().any(|it| it.ident == *name);
        substitute(input, &|name| is_variable(name).then(|| quote!(::regiolect::constraint::AnyType)))
    });
    let inputs: Vec<_> = inputs.collect();
    let has_lifetime = inputs.iter().any(|input| input.to_string().contains("'a"));
    let (declared, used) = if has_lifetime { (quote!(<'a>), quote!(<'_>)) } else { Default::default() };
    let (names, descriptions) =
        (fields.iter().map(|field| &field.ident), fields.iter().map(|field| field.description()));
    let docs = format!("The fields of a [`{}`] that its builder takes by name.", op.ident);
    (
        quote!(#[doc = #docs] #vis struct #name #declared { #(#[doc = #descriptions] pub #names: #inputs),* }),
        quote!(#name #used),
    )
}

fn setter_impls(op: &Layer, own_type: &syn::Ident, setters: &[(&Field, u8)]) -> TokenStream {
    let (ident, pending) = (&op.ident, quote!(self.0));
    let methods = setters.iter().map(|&(field, index)| {
        let (name, docs, input) = (&field.ident, field.description(), field.input_type(&quote!('v)));
        let (input, value) = match field.arity {
            Arity::Optional if field.kind != FieldKind::Region => {
                (quote!(impl ::core::convert::Into<#input>), quote!(::core::convert::Into::<#input>::into(value)))
            }
            _ => (input, quote!(value)),
        };
        let store = store(field, index, &pending, &value);
        quote!(#[doc = #docs] #[inline] pub fn #name<'v>(mut self, value: #input) -> Self { #store self })
    });
    let factories = setters.iter().filter_map(|&(field, index)| {
        let value = common::supplied(field.options.factory.as_ref()?);
        let value = if field.arity == Arity::Optional { quote!(::core::option::Option::Some(#value)) } else { value };
        let store = store(field, index, &pending, &value);
        let context = common::context();
        Some(quote!(if !self.0.is_set(#index) { let #context = &::core::clone::Clone::clone(self.0.context()); _ = #context; #store }))
    });
    quote! {
        #[allow(dead_code, clippy::wrong_self_convention, clippy::extra_unused_lifetimes, clippy::needless_lifetimes)]
        impl #own_type<'_> { #(#methods)* }

        impl<'b> ::regiolect::OpBuilder<'b> for #own_type<'b> {
            type Op = #ident;

            #[inline]
            fn pending(&mut self) -> &mut ::regiolect::Pending<'b> { &mut self.0 }

            #[inline]
            #[allow(unused_mut)]
            fn complete(mut self) -> ::regiolect::Pending<'b> { #(#factories)* self.0 }
        }
    }
}

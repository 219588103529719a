//! `#[op]` and `#[op_shape]`.

mod accessors;
mod builder;
mod check;
mod descriptor;
mod docs;
mod field;
mod field_type;
mod inference;
mod layer;
mod shape;
mod stand_in;

use field::Field;
use layer::Layer;
use proc_macro2::TokenStream;
use quote::quote;
pub use shape::{expand_layers, expand_shape};
use syn::Ident;

use crate::Errors;

pub fn expand_op(options: TokenStream, item: TokenStream, errors: &mut Errors) -> syn::Result<TokenStream> {
    expand_layers(quote!({ #options } { #item }), errors)
}

fn expand(op: &Layer, errors: &mut Errors) -> TokenStream {
    let checked = check::check(op, errors);
    let Layer { ident, attributes, vis, .. } = op;
    let docs = docs::expand(op, &checked);
    let handle = handle(
        &quote!(#(#attributes)* #docs #vis),
        ident,
        &quote!(op.is_defined_by(ir, <Self as ::regiolect::define::Registered>::def())),
    );
    let descriptor = descriptor::expand(op, &checked);
    let (types, methods) = match errors.unknown_type() {
        Some(unknown) => stand_in::expand(op, &unknown),
        None => {
            let ((types, builder), accessors) = (builder::expand(op, &checked.is_inferred), accessors::expand(op));
            (types, quote!(#accessors #builder))
        }
    };
    let is_first = |&(index, field): &(usize, &Field)| op.fields[..index].iter().all(|it| it.ident != field.ident);
    let kinds = op.fields.iter().enumerate().filter(is_first).map(|(_, field)| field.kind_alias());
    let deref = deref_to_op(ident, errors);
    let variables = op.variables.iter().zip(0usize..).map(|(variable, index)| {
        let name = &variable.ident;
        quote!(#[allow(dead_code)] type #name = ::regiolect::constraint::Variable<#index>;)
    });
    quote! {
        #handle
        #deref
        #types
        const _: () = {
            #(#variables)*
            #(#kinds)*
            #descriptor
            #methods
        };
    }
}

/// A struct that is a typed view of the ops for which `test` holds.
pub fn handle(prefix: &TokenStream, ident: &Ident, test: &TokenStream) -> TokenStream {
    quote! {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #prefix struct #ident { op: ::regiolect::Op }

        impl ::regiolect::OpView for #ident {
            #[inline]
            fn cast(op: ::regiolect::Op, ir: &::regiolect::Ir) -> ::core::option::Option<Self> {
                (#test).then_some(Self { op })
            }

            #[inline]
            fn op(self) -> ::regiolect::Op { self.op }
        }

        impl ::regiolect::OpHandle for #ident {
            #[inline]
            fn wrap(op: ::regiolect::Op) -> Self { Self { op } }
        }
    }
}

/// After a mistake the target is unknown to rustc, which then accepts a call of any method on the handle.
pub fn deref_to_op(ident: &Ident, errors: &Errors) -> TokenStream {
    let target = errors.unknown_type().unwrap_or_else(|| quote!(::regiolect::Op));
    quote! {
        impl ::core::ops::Deref for #ident {
            type Target = #target;

            #[inline]
            fn deref(&self) -> &Self::Target { &self.op }
        }
    }
}

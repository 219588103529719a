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

use crate::{Errors, handle};

pub fn expand_op(options: TokenStream, item: TokenStream, errors: &mut Errors) -> syn::Result<TokenStream> {
    expand_layers(quote!({ #options } { #item }), errors)
}

fn expand(op: &Layer, errors: &mut Errors) -> TokenStream {
    let checked = check::check(op, errors);
    let Layer { ident, attributes, vis, .. } = op;
    let docs = docs::expand(op, &checked);
    let handle = handle::of_definition(&quote!(#(#attributes)* #docs #vis), ident, errors);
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
    let variables = op.variables.iter().zip(0usize..).map(|(variable, index)| {
        let name = &variable.ident;
        quote!(#[allow(dead_code)] type #name = ::regiolect::constraint::Variable<#index>;)
    });
    quote! {
        #handle
        #types
        const _: () = {
            #(#variables)*
            #(#kinds)*
            #descriptor
            #methods
        };
    }
}

//! `#[op]` and `#[op_shape]`.
//!
//! A macro sees only its own item, so a shape becomes a `macro_rules!` that puts its tokens before those of a member
//! and calls back here. An op is thus a list of layers: its shapes, outermost first, and then itself.

mod accessors;
mod builder;
mod check;
mod descriptor;
mod field;
mod inference;
mod layer;

use layer::Layer;
use proc_macro2::{Group, TokenStream};
use quote::{format_ident, quote};
use syn::parse::{ParseStream, Parser};
use syn::{Ident, LitBool, Visibility};

use crate::{Errors, common};

pub fn expand_op(options: TokenStream, item: TokenStream, errors: &mut Errors) -> syn::Result<TokenStream> {
    expand_layers(quote!(true { #options } { #item }), errors)
}

pub fn expand_shape(options: TokenStream, item: TokenStream, errors: &mut Errors) -> syn::Result<TokenStream> {
    let shape = Layer::read(options.clone(), item.clone(), errors)?;
    if shape.like.is_none() && errors.count() == 0 {
        check::check_format(&shape, errors);
    }
    let (ident, is_sound) = (&shape.ident, errors.count() == 0);
    let hidden = format_ident!("__shape_{ident}_{:x}", common::hash(&format!("{options}{item}")));
    let (export, vis) = match &shape.vis {
        Visibility::Public(_) => (quote!(#[macro_export]), quote!(pub)),
        Visibility::Restricted(vis) => (quote!(), quote!(#vis)),
        Visibility::Inherited => Default::default(),
    };
    let docs = &shape.attributes;
    Ok(quote! {
        #[doc(hidden)]
        #export
        macro_rules! #hidden {
            ($($__layers:tt)*) => { ::regiolect::__op_with_shapes! { #is_sound { #options } { #item } $($__layers)* } };
        }
        #(#docs)*
        #[allow(unused_imports)]
        #vis use #hidden as #ident;
    })
}

/// Each layer is whether it is free of mistakes, then its options and its item in braces.
pub fn expand_layers(tokens: TokenStream, errors: &mut Errors) -> syn::Result<TokenStream> {
    let split = |input: ParseStream| {
        let mut layers = Vec::new();
        while !input.is_empty() {
            layers.push((
                input.parse::<LitBool>()?.value,
                input.parse::<Group>()?.stream(),
                input.parse::<Group>()?.stream(),
            ));
        }
        Ok(layers)
    };
    let mut layers = split.parse2(tokens.clone())?;
    let are_shapes_sound = layers.iter().all(|(is_sound, ..)| *is_sound);
    let Some((_, options, item)) = layers.pop() else { return Ok(TokenStream::new()) };
    // A shape has reported its own mistakes, and an op reports its own once all its shapes are here.
    let (mut own_errors, mut ignored) = (Errors::default(), Errors::default());
    let own = Layer::read(options, item, &mut own_errors)?;
    let shapes = layers.into_iter().map(|(_, options, item)| Layer::read(options, item, &mut ignored));
    let shapes = shapes.collect::<syn::Result<Vec<_>>>()?;
    if let Some(shape) = &shapes.first().unwrap_or(&own).like {
        return Ok(quote!(#shape! { #tokens }));
    }
    *errors = own_errors;
    let op = shapes.into_iter().rev().fold(own, Layer::over);
    Ok(expand(&op, if are_shapes_sound { errors } else { &mut ignored }))
}

fn expand(op: &Layer, errors: &mut Errors) -> TokenStream {
    let checked = check::check(op, errors);
    let Layer { ident, attributes, vis, .. } = op;
    let handle = handle(
        &quote!(#(#attributes)* #vis),
        ident,
        &quote!(op.is_defined_by(ir, <Self as ::regiolect::define::Registered>::def())),
    );
    let (descriptor, accessors) = (descriptor::expand(op, &checked), accessors::expand(op));
    let (builder_types, builder) = builder::expand(op, &checked.is_inferred);
    let variables = op.variables.iter().zip(0usize..).map(|(variable, index)| {
        let name = &variable.ident;
        quote!(#[allow(dead_code)] type #name = ::regiolect::constraint::Variable<#index>;)
    });
    quote! {
        #handle
        #builder_types
        const _: () = {
            #(#variables)*
            #descriptor
            #accessors
            #builder
        };
    }
}

/// A struct that is a typed view of the ops for which `test` holds.
pub fn handle(prefix: &TokenStream, ident: &Ident, test: &TokenStream) -> TokenStream {
    let deref = deref_to_op(ident);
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

        #deref
    }
}

pub fn deref_to_op(ident: &Ident) -> TokenStream {
    quote! {
        impl ::core::ops::Deref for #ident {
            type Target = ::regiolect::Op;

            #[inline]
            fn deref(&self) -> &::regiolect::Op { &self.op }
        }
    }
}

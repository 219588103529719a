//! Reads the item that a macro stands on.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Data, DataUnion, DeriveInput, Expr, ExprLit, GenericParam, Lit, Meta, parse_quote};

use crate::Errors;

/// Reads the item under an attribute macro; `expected` says what it must be.
pub fn item<T: syn::parse::Parse>(tokens: TokenStream, expected: &str) -> syn::Result<T> {
    syn::parse2(tokens).map_err(|error| syn::Error::new(error.span(), expected))
}

/// Removes the `#[derive(..)]`s of an item that a macro replaces with one that has `derived` already.
pub fn refuse_derives(attributes: &mut Vec<syn::Attribute>, derived: &str, errors: &mut Errors) {
    for derive in attributes.extract_if(.., |attribute| attribute.path().is_ident("derive")) {
        errors.on(derive, format!("{derived}; remove this"));
    }
}

/// Runs a derive macro. A generic item is an error; it then expands for arguments that rustc takes for unknown, so
/// that code which uses it with any arguments adds no errors.
pub fn derive(
    item: proc_macro::TokenStream,
    if_generic: &str,
    expand: impl FnOnce(&DeriveInput, &mut Errors) -> TokenStream,
) -> proc_macro::TokenStream {
    Errors::gather(|errors| {
        let mut item: DeriveInput = syn::parse(item)?;
        if item.generics.params.is_empty() {
            return Ok(expand(&item, errors));
        }
        errors.on(&item.generics, if_generic);
        let (unknown, error) = (errors.unknown_type(), errors.first());
        let arguments = std::mem::take(&mut item.generics).params.into_iter().map(|parameter| match parameter {
            GenericParam::Lifetime(_) => quote!('static),
            GenericParam::Type(_) => quote!(#unknown),
            GenericParam::Const(_) => quote!({ #error }),
        });
        let (ident, alias) = (item.ident.clone(), format_ident!("{}Instance", item.ident));
        item.ident = alias.clone();
        // Fields can mention the parameters. Each macro expands a union without looking at its fields.
        match &mut item.data {
            Data::Enum(data) => data.variants.clear(),
            _ => item.data = Data::Union(DataUnion { union_token: Default::default(), fields: parse_quote!({}) }),
        }
        let expanded = expand(&item, &mut Errors::default());
        Ok(quote!(const _: () = { type #alias = #ident<#(#arguments),*>; #expanded };))
    })
}

/// The text of the doc comments among `attributes`.
pub fn docs(attributes: &[syn::Attribute]) -> String {
    let lines = attributes.iter().filter_map(|attribute| match &attribute.meta {
        Meta::NameValue(doc) if doc.path.is_ident("doc") => match &doc.value {
            Expr::Lit(ExprLit { lit: Lit::Str(line), .. }) => Some(line.value()),
            _ => None,
        },
        _ => None,
    });
    lines.map(|line| line.trim_prefix(' ').to_owned()).collect::<Vec<_>>().join("\n")
}

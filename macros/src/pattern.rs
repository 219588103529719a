//! `#[pattern]`.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{FnArg, ItemFn, Meta, Token};

use crate::{Errors, common};

pub fn expand(tokens: TokenStream, item: &ItemFn, errors: &mut Errors) -> TokenStream {
    let (function, before) = (&item.sig.ident, errors.count());
    let (mut sets, mut benefit) = (Vec::new(), quote!(1));
    for option in errors.keep(Punctuated::<Meta, Token![,]>::parse_terminated.parse2(tokens)).into_iter().flatten() {
        match option {
            Meta::Path(set) if set.is_ident("canonicalize") => sets.push(quote!(::regiolect::rewrite::Canonicalize)),
            Meta::Path(set) => sets.push(quote!(#set)),
            Meta::NameValue(syn::MetaNameValue { path, value, .. }) if path.is_ident("benefit") => {
                benefit = quote!(#value)
            }
            other => {
                errors.on(other, "expected `canonicalize`, the type that names a set of patterns, or `benefit = 2`")
            }
        }
    }
    if sets.is_empty() && errors.count() == before {
        errors.on(function, "say which set this pattern is in: `#[pattern(canonicalize)]` or `#[pattern(MyPass)]`");
    }
    let root = match item.sig.inputs.first() {
        Some(FnArg::Typed(root)) if item.sig.inputs.len() == 2 && item.sig.generics.type_params().next().is_none() => {
            &root.ty
        }
        _ => {
            errors.on(&item.sig, "a pattern is `fn name(op: MyOp, rewriter: &mut Rewriter) -> Option<()>`");
            return quote!(#[allow(dead_code)] #item);
        }
    };
    let (name, origin) = (function.to_string(), common::origin(function));
    let cast = quote_spanned!(root.span()=> <#root as ::regiolect::OpView>::cast);
    let call = quote_spanned!(item.sig.output.span()=> #function(#cast(op, rewriter)?, rewriter));
    let (op, rewriter) =
        (syn::Ident::new("op", item.sig.output.span()), syn::Ident::new("rewriter", item.sig.output.span()));
    quote! {
        #item
        ::regiolect::inventory::submit!(::regiolect::rewrite::PatternDef {
            name: #name,
            origin: #origin,
            sets: &[#(::core::any::TypeId::of::<#sets>()),*],
            benefit: #benefit,
            is_for: |op, ir| #cast(op, ir).is_some(),
            apply: |#op, #rewriter| #call,
        });
    }
}

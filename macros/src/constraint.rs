//! `#[constraint]`: a test function becomes a constraint.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::ext::IdentExt;
use syn::{FnArg, ItemFn, LitStr, ReturnType, Visibility};

use crate::{Errors, syntax};

pub fn expand(tokens: TokenStream, item: &ItemFn, errors: &mut Errors) -> syn::Result<TokenStream> {
    let (function, vis) = (&item.sig.ident, &item.vis);
    let usage = "say what it means in words that complete \"must be ..\": `#[constraint(\"a power of two\")]`";
    let made = match &item.sig.output {
        ReturnType::Type(_, ty) if item.sig.inputs.len() == 1 => {
            syntax::split_type(ty).map(|(name, _)| name.to_string())
        }
        _ => None,
    };
    let made = made.filter(|name| name == "Type" || name == "Attribute");
    let summary = match made {
        Some(_) if tokens.is_empty() => None,
        Some(_) => {
            errors.keep(Err(syn::Error::new_spanned(tokens, "an exact constraint describes itself; remove this")))
        }
        None => errors.keep(syn::parse2::<LitStr>(tokens).map_err(|error| syn::Error::new(error.span(), usage))),
    };
    let summary = summary.map_or(String::new(), |summary| summary.value());
    let capitalized =
        |word: &str| word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect::<String>();
    let name: String = function.unraw().to_string().split('_').map(capitalized).collect();
    if !name.starts_with(char::is_alphabetic) || name == "Self" || function == &name {
        let message = "the constraint gets this name in camel case; give the function a name such as `power_of_two`";
        return Err(syn::Error::new(function.span(), message));
    }
    let (ident, docs) =
        (format_ident!("{name}", span = function.span()), item.attrs.iter().filter(|it| it.path().is_ident("doc")));
    let subject = |input: &FnArg| match input {
        FnArg::Typed(input) => syntax::split_type(&input.ty).map_or(String::new(), |(name, _)| name.to_string()),
        FnArg::Receiver(_) => String::new(),
    };
    let subjects: Vec<_> = item.sig.inputs.iter().skip(1).map(subject).collect();
    let (module, fields) = (quote!(::regiolect::constraint), quote!(name: #name, summary: #summary, test: #function));
    let rule = if made.is_some() {
        quote!(Made(::regiolect::define::Supply::Sure(#function)))
    } else {
        quote!(Predicate { #fields })
    };
    let constraint = match &*made.unwrap_or_else(|| subjects.join(" ")) {
        "Type" => quote! {
            impl #module::TypeConstraint for #ident { const RULE: #module::TypeRule = #module::TypeRule::#rule; }
        },
        "Attribute" => quote! {
            impl #module::AttrConstraint for #ident { const RULE: #module::AttrRule = #module::AttrRule::#rule; }
            impl #module::AttrKind for #ident {
                type Value<'a> = ::regiolect::Attribute;

                fn read(_: &::regiolect::Context, it: ::regiolect::Attribute) -> ::core::option::Option<Self::Value<'_>> {
                    ::core::option::Option::Some(it)
                }

                fn write(_: &::regiolect::Context, it: Self::Value<'_>) -> ::regiolect::Result<::regiolect::Attribute> {
                    ::core::result::Result::Ok(it)
                }
            }
        },
        "Type Type" => quote! {
            impl<T: #module::TypeConstraint> #module::TypeConstraint for #ident<T> {
                const RULE: #module::TypeRule = #module::TypeRule::Related { to: &T::RULE, #fields };
            }
        },
        _ => {
            let message =
                "a constraint takes a `&Context`, and then a `Type`, an `Attribute`, or two `Type`s to relate";
            errors.on(&item.sig, message);
            let unknown = errors.unknown_type();
            return Ok(quote!(#item #[doc = #summary] #vis type #ident = #unknown;));
        }
    };
    let fallback = docs.clone().next().is_none().then(|| quote!(#[doc = #summary]));
    let parameter = (subjects.len() == 2).then(|| quote!(<T>(::core::marker::PhantomData<T>)));
    let marker = quote!(#(#docs)* #fallback pub struct #ident #parameter;);
    if matches!(vis, Visibility::Public(_)) {
        return Ok(quote!(#item #marker #constraint));
    }
    // The type of an accessor mentions the constraint, and other crates could not call it if that were private.
    let hiding = format_ident!("__{}", function.unraw());
    Ok(quote!(#item mod #hiding { #marker } #vis use #hiding::#ident; #constraint))
}

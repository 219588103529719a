//! `#[flags]`: an enum becomes a set of its cases.

use proc_macro2::{Group, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::{Ident, ItemEnum, parse_quote};

use crate::Errors;
use crate::enumeration::{self, Options};

/// Rewrites the names of cases in an expression such as `Read | Write` to their bits.
fn with_bits(expr: TokenStream, cases: &[&Ident]) -> TokenStream {
    let rewrite = |tree| match tree {
        TokenTree::Ident(name) if cases.contains(&&name) => quote!(Self::#name.0),
        TokenTree::Group(group) => Group::new(group.delimiter(), with_bits(group.stream(), cases)).into_token_stream(),
        other => other.into_token_stream(),
    };
    expr.into_iter().flat_map(rewrite).collect()
}

pub fn expand(tokens: TokenStream, item: &ItemEnum, errors: &mut Errors) -> TokenStream {
    let mut options = Options::read(tokens, true, errors);
    options.separator.get_or_insert(parse_quote!(", "));
    let mut variants: Vec<_> = item.variants.iter().cloned().collect();
    if !variants
        .iter()
        .any(|variant| variant.discriminant.as_ref().is_some_and(|(_, it)| quote!(#it).to_string() == "0"))
    {
        variants.insert(
            0,
            parse_quote!(
                #[doc = " No flag."]
                None = 0
            ),
        );
    }
    let names: Vec<_> = variants.iter().map(|variant| &variant.ident).collect();
    let constants = variants.iter().enumerate().map(|(index, variant)| {
        let (name, earlier) = (&variant.ident, &names[..index]);
        let bits = match &variant.discriminant {
            Some((_, expr)) => with_bits(expr.to_token_stream(), &names),
            None => quote!(((0i64 #(| Self::#earlier.0)*) as u64 + 1).next_power_of_two() as i64),
        };
        let docs = variant.attrs.iter().filter(|attribute| !attribute.path().is_ident("attr"));
        quote!(#(#docs)* pub const #name: Self = Self(#bits);)
    });
    let cases = enumeration::cases(&variants, |name| quote!(Self::#name.0), errors);
    let conversions = quote! {
        fn to_number(self) -> i64 { self.0 }

        fn from_number(number: i64) -> ::core::option::Option<Self> {
            <Self as ::regiolect::Enumeration>::DEF.accepts(number).then_some(Self(number))
        }
    };
    let ItemEnum { attrs, vis, ident, .. } = item;
    let roles = enumeration::implement((ident, attrs), &options, &cases, conversions, errors);
    quote! {
        #(#attrs)*
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        #vis struct #ident(i64);

        #[allow(non_upper_case_globals, clippy::identity_op)]
        impl #ident { #(#constants)* }

        ::regiolect::__flag_operations!(#ident);
        #roles
    }
}

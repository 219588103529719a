//! `#[flags]`: an enum becomes a set of its cases.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{ItemEnum, parse_quote};

use crate::enumeration::{self, Options};
use crate::{Errors, input, syntax};

/// The most flags that fit in the bits of a positive `i64`.
const MAX_FLAGS: usize = 63;

pub fn expand(tokens: TokenStream, mut item: ItemEnum, errors: &mut Errors) -> TokenStream {
    let mut options = Options::read(tokens, true, errors);
    options.separator.get_or_insert(parse_quote!(", "));
    let derived = "a set of flags is already `Copy`, `Debug`, `Default`, `Eq` and `Hash`";
    input::refuse_derives(&mut item.attrs, derived, errors);
    if !item.generics.params.is_empty() {
        errors.on(&item.generics, "a set of flags takes no generic parameters");
    }
    let mut variants: Vec<_> = item.variants.iter().cloned().collect();
    if let Some(none) = variants.iter_mut().find(|it| it.ident == "None" && it.discriminant.is_none()) {
        errors.on(&none.ident, "this would be a flag of its own; write `None = 0`, or leave it out to have it added");
        none.discriminant = Some((parse_quote!(=), parse_quote!(0)));
    }
    if let Some(extra) = variants.iter().filter(|variant| variant.discriminant.is_none()).nth(MAX_FLAGS) {
        errors.on(&extra.ident, format!("a set can have at most {MAX_FLAGS} flags"));
    }
    let is_sound = errors.count() == 0;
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
            _ if !is_sound => quote!(0),
            // A group such as `Read | Write` is computed from the bits of its cases.
            Some((_, expr)) => {
                syntax::substitute(expr.to_token_stream(), &|name| names.contains(&name).then(|| quote!(Self::#name.0)))
            }
            None => quote!(((0i64 #(| Self::#earlier.0)*) as u64 + 1).next_power_of_two() as i64),
        };
        let docs = variant
            .attrs
            .iter()
            .filter(|attribute| !attribute.path().is_ident("attr") && !attribute.path().is_ident("field"));
        quote!(#(#docs)* pub const #name: Self = Self(#bits);)
    });
    let cases = enumeration::cases(&variants, |name| quote!(Self::#name.0), errors);
    let conversions = quote! {
        fn to_number(self) -> i64 { self.0 }

        fn from_number(number: i64) -> ::core::option::Option<Self> {
            <Self as ::regiolect::Enumeration>::DEF.accepts(number).then_some(Self(number))
        }
    };
    let ItemEnum { attrs, vis, ident, .. } = &item;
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

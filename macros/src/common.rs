//! What the expansions of all definitions share.

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use regiolect_model::{check_mnemonic, snake_case};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Expr, ExprLit, Ident, Lit, LitStr, Meta, Path, Type};

use crate::Errors;

/// The text of the doc comments among `attributes`.
pub fn docs(attributes: &[syn::Attribute]) -> String {
    let lines = attributes.iter().filter_map(|attribute| match &attribute.meta {
        Meta::NameValue(doc) if doc.path.is_ident("doc") => match &doc.value {
            Expr::Lit(ExprLit { lit: Lit::Str(line), .. }) => Some(line.value()),
            _ => None,
        },
        _ => None,
    });
    lines.map(|line| line.strip_prefix(' ').unwrap_or(&line).to_owned()).collect::<Vec<_>>().join("\n")
}

/// The name in MLIR: the one given, or else the Rust name in snake case.
pub fn mnemonic(given: Option<&LitStr>, ident: &Ident, errors: &mut Errors) -> LitStr {
    let name = given.cloned().unwrap_or_else(|| LitStr::new(&snake_case(&ident.unraw().to_string()), ident.span()));
    if let Err(message) = check_mnemonic(&name.value()) {
        errors.at(name.span(), message);
    }
    name
}

/// The line that `ident` stands on.
pub fn origin(ident: &Ident) -> TokenStream {
    let (file, line) = (ident.span().unwrap().file(), ident.span().unwrap().line() as u32);
    quote!(::regiolect::define::Origin { file: #file, line: #line })
}

/// The definition of the dialect. Without one there is an error already, and any other lets the rest expand.
pub fn dialect_def(dialect: Option<&Path>) -> TokenStream {
    let dialect = dialect.map_or(quote!(::regiolect::builtin::Builtin), ToTokens::to_token_stream);
    quote_spanned!(dialect.span()=> <#dialect as ::regiolect::define::DialectMarker>::DEF)
}

/// Registers the `DEF` in scope, and claims its name in the dialect.
pub fn register(variant: &str, noun: &str, dialect: Option<&Path>, name: &LitStr) -> TokenStream {
    let (variant, hash) = (format_ident!("{variant}"), hash(&format!("{noun} {}", name.value())));
    let claim = dialect.map(|dialect| {
        let dialect = respan(dialect.to_token_stream(), name.span());
        quote_spanned!(name.span()=> impl ::regiolect::define::UniqueName<#hash> for #dialect {})
    });
    quote!(#claim ::regiolect::inventory::submit!(::regiolect::define::Registration::#variant(&DEF));)
}

/// FNV-1a: the same in every build, which the standard hashers do not promise.
pub fn hash(text: &str) -> u64 {
    text.bytes().fold(0xCBF2_9CE4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3))
}

/// Makes errors about `tokens` point at `span`.
pub fn respan(tokens: TokenStream, span: Span) -> TokenStream {
    let moved = |mut token: proc_macro2::TokenTree| {
        token.set_span(token.span().located_at(span));
        token
    };
    tokens.into_iter().map(moved).collect()
}

/// Descriptors of the traits.
pub fn traits(traits: &[Type]) -> TokenStream {
    let defs = traits.iter().map(|ty| {
        let name = ty.to_token_stream().to_string().replace(' ', "").replace(',', ", ");
        quote_spanned!(ty.span()=> ::regiolect::define::TraitDef::of::<#ty>(#name))
    });
    quote!(&[#(#defs),*])
}

/// Descriptors of the interfaces that `implementor` claims. One that it does not implement is an error on its name.
pub fn interfaces(implementor: &impl ToTokens, interfaces: &[Path]) -> TokenStream {
    let defs = interfaces.iter().map(|path| {
        let implementor = respan(implementor.to_token_stream(), path.span());
        quote_spanned!(path.span()=> <#implementor as #path>::__describe)
    });
    quote!(&[#(#defs),*])
}

/// The hooks that `options` announce, as a value of `table`, and the markers that let them be implemented.
pub fn hooks(ident: &Ident, table: TokenStream, options: &[Ident]) -> (TokenStream, TokenStream) {
    let calls = options.iter().map(|option| {
        let ident = respan(ident.to_token_stream(), option.span());
        quote_spanned!(option.span()=> .#option::<#ident>())
    });
    let markers = quote!(#(impl ::regiolect::define::Declares<::regiolect::define::option::#options> for #ident {})*);
    (quote!(::regiolect::define::#table::NONE #(#calls)*), markers)
}

/// The value of a `default` or `factory`: an expression, or a closure that takes the `context` in scope.
pub fn supplied(expr: &Expr) -> TokenStream {
    match expr {
        Expr::Closure(closure) => quote!(::regiolect::define::supply(context, #closure)),
        _ => quote!(#expr),
    }
}

/// The last name of a path type and its first type argument: `Vec` and `T` for `std::vec::Vec<T>`.
pub fn split_type(ty: &Type) -> Option<(&Ident, Option<&Type>)> {
    let segment = match ty {
        Type::Group(group) => return split_type(&group.elem),
        Type::Path(path) => path.path.segments.last()?,
        _ => return None,
    };
    match &segment.arguments {
        syn::PathArguments::AngleBracketed(arguments) => match arguments.args.first() {
            Some(syn::GenericArgument::Type(argument)) => Some((&segment.ident, Some(argument))),
            _ => Some((&segment.ident, None)),
        },
        _ => Some((&segment.ident, None)),
    }
}

/// `Some(tokens)` or `None`, as tokens.
pub fn option(tokens: Option<impl ToTokens>) -> TokenStream {
    tokens.map_or(quote!(::core::option::Option::None), |tokens| quote!(::core::option::Option::Some(#tokens)))
}

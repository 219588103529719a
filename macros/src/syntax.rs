//! Looks at, and rewrites, Rust tokens.

use proc_macro2::{Group, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::{Ident, Type};

/// Rust code as a person would space it.
pub fn spell(code: &impl ToTokens) -> String {
    code.to_token_stream().to_string().replace([' ', '\n'], "").replace(',', ", ").replace("<dyn", "<dyn ")
}

/// The name in MLIR that a Rust name stands for by default.
pub fn snake_case(ident: &Ident) -> String {
    regiolect_model::snake_case(&ident.unraw().to_string())
}

/// The name of a unit variant, for generated code to name its like.
pub fn variant(value: impl std::fmt::Debug) -> Ident {
    quote::format_ident!("{}", format!("{value:?}"))
}

pub fn is_mark(tree: &TokenTree, mark: char) -> bool {
    matches!(tree, TokenTree::Punct(punct) if punct.as_char() == mark)
}

/// `tokens` with each span changed. `$crate` keeps its own, which is what gives it a meaning.
pub fn rebuild(tokens: TokenStream, change: &dyn Fn(Span) -> Span) -> TokenStream {
    let rebuild_tree = |mut tree: TokenTree| {
        let span = change(tree.span());
        match &tree {
            TokenTree::Ident(name) if name == "$crate" => return tree,
            TokenTree::Group(group) => tree = Group::new(group.delimiter(), rebuild(group.stream(), change)).into(),
            _ => {}
        }
        tree.set_span(span);
        tree
    };
    tokens.into_iter().map(rebuild_tree).collect()
}

/// Makes errors about `tokens` point at `span`.
pub fn respan(tokens: TokenStream, span: Span) -> TokenStream {
    rebuild(tokens, &|own| own.located_at(span))
}

/// `tokens` with each name for which `replacement` has other tokens replaced.
pub fn substitute(tokens: TokenStream, replacement: &dyn Fn(&Ident) -> Option<TokenStream>) -> TokenStream {
    let replace = |tree| match tree {
        TokenTree::Ident(name) => replacement(&name).unwrap_or_else(|| name.into_token_stream()),
        TokenTree::Group(group) => {
            let mut replaced = Group::new(group.delimiter(), substitute(group.stream(), replacement));
            replaced.set_span(group.span());
            replaced.into_token_stream()
        }
        other => other.into_token_stream(),
    };
    tokens.into_iter().flat_map(replace).collect()
}

/// Whether the identifier `name` is among `tokens`.
pub fn mentions<Name: ?Sized>(tokens: TokenStream, name: &Name) -> bool
where
    Ident: PartialEq<Name>,
{
    tokens.into_iter().any(|tree| match tree {
        TokenTree::Ident(ident) => ident == *name,
        TokenTree::Group(group) => mentions(group.stream(), name),
        _ => false,
    })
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

//! What the expansions of all definitions share.

use proc_macro2::{Group, Span, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use regiolect_model::{check_mnemonic, snake_case};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{
    Data, DataUnion, DeriveInput, Expr, ExprLit, GenericParam, Ident, Lit, LitStr, Meta, Path, Type, parse_quote,
};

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

/// `ty` if it has the trait `check` of `regiolect::define::expected`. If not, that is one error however it is used.
pub fn checked(ty: &Type, check: TokenStream) -> TokenStream {
    let check = respan(quote!(::regiolect::define::expected::#check), ty.span());
    let check = quote_spanned!(ty.span()=> <#ty as #check>::CHECK);
    quote!(::regiolect::define::expected::Checked<#ty, { #check }>)
}

/// The rule of a constraint on types.
pub fn type_rule(constraint: &impl ToTokens) -> TokenStream {
    quote_spanned!(constraint.span()=> <#constraint as ::regiolect::define::expected::IsTypeConstraint>::RULE)
}

/// The variable that holds the `&Context` in generated code; a user's expression cannot see it.
pub fn context() -> Ident {
    Ident::new("context", Span::mixed_site())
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
    lines.map(|line| line.strip_prefix(' ').unwrap_or(&line).to_owned()).collect::<Vec<_>>().join("\n")
}

/// Adds `markdown` to an item's documentation. Only rustdoc sees it, so an item without any of its own still warns.
pub fn rustdoc(markdown: String) -> TokenStream {
    let text = format!("\n{markdown}");
    if markdown.is_empty() { TokenStream::new() } else { quote!(#[cfg_attr(doc, doc = #text)]) }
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
    // Only the dialect's own crate can claim a name; `::other::Dialect` says that this is another.
    let claim = dialect.filter(|path| path.leading_colon.is_none()).map(|dialect| {
        let claim = quote_spanned!(name.span()=> impl ::regiolect::define::UniqueName<#hash> for __Dialect {});
        quote!(type __Dialect = #dialect; #claim)
    });
    quote!(#claim ::regiolect::inventory::submit!(::regiolect::define::Registration::#variant(&__DEF));)
}

/// FNV-1a: the same in every build, which the standard hashers do not promise.
pub fn hash(text: &str) -> u64 {
    text.bytes().fold(0xCBF2_9CE4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3))
}

/// Makes errors about `tokens` point at `span`.
pub fn respan(tokens: TokenStream, span: Span) -> TokenStream {
    let moved = |mut token: TokenTree| {
        let moved = token.span().located_at(span);
        if let TokenTree::Group(group) = &token {
            token = Group::new(group.delimiter(), respan(group.stream(), span)).into();
        }
        token.set_span(moved);
        token
    };
    tokens.into_iter().map(moved).collect()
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

/// Descriptors of the traits.
pub fn traits(traits: &[Type]) -> TokenStream {
    let defs = traits.iter().map(|ty| {
        let name = ty.to_token_stream().to_string().replace(' ', "").replace(',', ", ");
        quote_spanned!(ty.span()=> <#ty as ::regiolect::define::expected::IsOpTrait>::DEF.named(#name))
    });
    quote!(&[#(#defs),*])
}

/// Descriptors of the interfaces that `implementor` claims. One that it does not implement is an error on its name.
pub fn interfaces(implementor: &impl ToTokens, interfaces: &[Path]) -> TokenStream {
    let defs = interfaces.iter().map(|path| {
        let implementor = respan(implementor.to_token_stream(), path.span());
        quote_spanned!(path.span()=> <#implementor as #path>::__needs_the_interface_attribute)
    });
    quote!(&[#(#defs),*])
}

/// The hooks that `options` announce, as a value of `table`, and the markers that let them be implemented. The hooks
/// that were `meant` by options with mistakes can be implemented too.
pub fn hooks(ident: &Ident, table: TokenStream, options: &[Ident], meant: &[&str]) -> (TokenStream, TokenStream) {
    let calls = options.iter().map(|option| {
        let ident = respan(ident.to_token_stream(), option.span());
        quote_spanned!(option.span()=> .#option::<#ident>())
    });
    let mut names: Vec<_> = options.iter().cloned().chain(meant.iter().map(|name| format_ident!("{name}"))).collect();
    names.sort();
    names.dedup();
    let markers = quote!(#(impl ::regiolect::define::Declares<::regiolect::define::option::#names> for #ident {})*);
    (quote!(::regiolect::define::#table::NONE #(#calls)*), markers)
}

/// The value of a `default` or `factory`: an expression, or a closure that takes the [`context`] in scope.
pub fn supplied(expr: &Expr) -> TokenStream {
    let context = context();
    match expr {
        Expr::Closure(closure) => quote!(::regiolect::define::supply(#context, #closure)),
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

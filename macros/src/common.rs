//! The parts that the descriptors of all definitions are made of.

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use regiolect_model::check_mnemonic;
use syn::spanned::Spanned;
use syn::{Expr, Ident, LitStr, Path, Type};

use crate::Errors;
use crate::syntax::{respan, snake_case, spell};

/// `ty` if it has the trait `check` of `regiolect::define::expected`. If not, that is one error however it is used.
pub fn checked(ty: &Type, check: TokenStream) -> TokenStream {
    let check = expected_constant(ty, check, quote!(CHECK));
    quote!(::regiolect::define::expected::Checked<#ty, { #check }>)
}

/// The rule of a constraint on types.
pub fn type_rule(constraint: &impl ToTokens) -> TokenStream {
    expected_constant(constraint, quote!(IsTypeConstraint), quote!(RULE))
}

/// `<ty as check>::constant`, for a trait of `regiolect::define::expected`. An error underlines the whole of `ty`, since
/// the mistake can be in its arguments: stable Rust cannot join spans, but a path reaches from its start to its end.
pub fn expected_constant(ty: &impl ToTokens, check: TokenStream, constant: TokenStream) -> TokenStream {
    let last = ty.to_token_stream().into_iter().last().map_or(ty.span(), |tree| tree.span());
    let end = respan(quote!(#check>::#constant), last);
    quote_spanned!(ty.span()=> <#ty as ::regiolect::define::expected::#end)
}

/// The variable that holds the `&Context` in generated code; a user's expression cannot see it.
pub fn context() -> Ident {
    Ident::new("context", Span::mixed_site())
}

/// Adds `markdown` to an item's documentation. Only rustdoc sees it, so an item without any of its own still warns.
pub fn rustdoc(markdown: String) -> TokenStream {
    let text = format!("\n{markdown}");
    if markdown.is_empty() { TokenStream::new() } else { quote!(#[cfg_attr(doc, doc = #text)]) }
}

/// The name in MLIR: the one given, or else the Rust name in snake case.
pub fn mnemonic(given: Option<&LitStr>, ident: &Ident, errors: &mut Errors) -> LitStr {
    let name = given.cloned().unwrap_or_else(|| LitStr::new(&snake_case(ident), ident.span()));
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

/// Descriptors of the traits.
pub fn traits(traits: &[Type]) -> TokenStream {
    let defs = traits.iter().map(|ty| {
        let (def, name) = (expected_constant(ty, quote!(IsOpTrait), quote!(DEF)), spell(ty));
        quote_spanned!(ty.span()=> #def.named(#name))
    });
    quote!(&[#(#defs),*])
}

/// Descriptors of the interfaces that `implementor` claims. One that it does not implement is an error on its name.
///
/// An inherent constant hides that of a trait only where its bounds hold. `#[diagnostic]` on the interface would be
/// simpler, but Rust does not offer that under `#![no_implicit_prelude]`.
pub fn interfaces(implementor: &impl ToTokens, is_op: bool, interfaces: &[Path]) -> TokenStream {
    let bound = if is_op { quote!(::regiolect::OpHandle) } else { quote!('static) };
    let defs = interfaces.iter().map(|path| {
        let (name, interface) = (spell(implementor), spell(path));
        let message =
            format!("`{name}` does not implement the interface `{interface}`; write `impl {interface} for {name}`");
        let missing = quote_spanned!(path.span()=> ::core::panic!("{}", #message));
        let describe = quote_spanned!(path.span()=> <__T as #path>::__needs_the_interface_attribute);
        quote!({
            #[allow(unused_imports)]
            use ::regiolect::define::expected::Unimplemented as _;
            struct __Claim<T>(T);
            impl<__T: #path + #bound> __Claim<__T> {
                const DEF: ::regiolect::define::expected::Claimed = ::core::option::Option::Some(#describe);
            }
            let ::core::option::Option::Some(describe) = __Claim::<#implementor>::DEF else { #missing };
            describe
        })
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

//! Collects mistakes, so that all are reported at once.

use std::fmt::Display;

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote};

#[derive(Default)]
pub struct Errors(Vec<syn::Error>);

impl Errors {
    /// Runs a macro, and puts its errors beside whatever it expands to.
    pub fn gather(expand: impl FnOnce(&mut Self) -> syn::Result<TokenStream>) -> proc_macro::TokenStream {
        let mut errors = Self::default();
        let (expanded, fatal) = match expand(&mut errors) {
            Ok(expanded) => (expanded, None),
            Err(error) => (TokenStream::new(), Some(error.into_compile_error())),
        };
        // Beside a `compile_error!`, rustc keeps quiet about unknown names. That suits only an item that is missing.
        let errors = errors.0.into_iter().map(syn::Error::into_compile_error);
        quote!(#(const _: () = { #errors };)* #fatal #expanded).into()
    }

    /// As [`gather`](Self::gather), for an attribute macro: an item that it cannot read at all stays as it is.
    pub fn gather_on(
        item: proc_macro::TokenStream,
        expand: impl FnOnce(TokenStream, &mut Self) -> syn::Result<TokenStream>,
    ) -> proc_macro::TokenStream {
        Self::gather(|errors| {
            let expanded = expand(item.clone().into(), errors);
            Ok(errors.keep(expanded).unwrap_or_else(|| item.into()))
        })
    }

    pub fn at(&mut self, span: Span, message: impl Display) {
        self.0.push(syn::Error::new(span, message));
    }

    /// Underlines all of `tokens`, where a span would cover only the first.
    pub fn on(&mut self, tokens: impl ToTokens, message: impl Display) {
        self.0.push(syn::Error::new_spanned(tokens, message));
    }

    /// The value, or `None` with the error noted.
    pub fn keep<T>(&mut self, outcome: syn::Result<T>) -> Option<T> {
        outcome.map_err(|error| self.0.push(error)).ok()
    }

    /// After a mistake, a type that rustc takes for unknown, and so accepts in any use. It repeats the first error,
    /// which rustc shows only once.
    pub fn unknown_type(&self) -> Option<TokenStream> {
        let error = self.first()?;
        Some(quote!(::regiolect::define::expected::Checked<(), { 0 + #error }>))
    }

    /// The first error, as an expression of any type.
    pub fn first(&self) -> Option<TokenStream> {
        Some(self.0.first()?.clone().into_iter().next()?.into_compile_error())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}

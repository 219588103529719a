//! Collects mistakes, so that all are reported at once.

use std::fmt::Display;

use proc_macro2::{Span, TokenStream};
use quote::ToTokens;

#[derive(Default)]
pub struct Errors(Vec<syn::Error>);

impl Errors {
    /// Runs a macro, and puts its errors beside whatever it expands to.
    pub fn gather(expand: impl FnOnce(&mut Self) -> syn::Result<TokenStream>) -> proc_macro::TokenStream {
        let mut errors = Self::default();
        let expanded = expand(&mut errors);
        let expanded = errors.keep(expanded);
        errors.0.into_iter().map(syn::Error::into_compile_error).chain(expanded).collect::<TokenStream>().into()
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

    pub fn count(&self) -> usize {
        self.0.len()
    }
}

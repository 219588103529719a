//! Reads the `name`, `name = value` and `name(..)` options of an attribute, going on after a mistake.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::{Ident, Token};

use crate::Errors;

/// One option, with the input standing just after its name.
pub struct Setting<'a> {
    pub name: &'a Ident,
    /// How the option is written, such as `dialect = MyDialect`.
    usage: &'static str,
    input: ParseStream<'a>,
}

impl Setting<'_> {
    fn misuse(&self) -> syn::Error {
        syn::Error::new(self.name.span(), format!("write this option as `{}`", self.usage))
    }

    pub fn has_value(&self) -> bool {
        self.input.peek(Token![=])
    }

    /// Reads `= value`.
    pub fn value<T: Parse>(&self) -> syn::Result<T> {
        self.input.parse::<Token![=]>().map_err(|_| self.misuse())?;
        let span = if self.input.is_empty() { self.name.span() } else { self.input.span() };
        self.input.parse().map_err(|_| syn::Error::new(span, self.misuse()))
    }

    /// Reads `(..)`.
    pub fn group(&self) -> syn::Result<Group> {
        self.input
            .parse()
            .ok()
            .filter(|group: &Group| group.delimiter() == Delimiter::Parenthesis)
            .ok_or_else(|| self.misuse())
    }

    /// Reads `(a, b)`.
    pub fn list<T: Parse>(&self) -> syn::Result<Vec<T>> {
        Ok(Punctuated::<T, Token![,]>::parse_terminated.parse2(self.group()?.stream())?.into_iter().collect())
    }
}

fn name_of(usage: &str) -> &str {
    usage.split([' ', '(']).next().unwrap_or(usage)
}

/// Calls `apply` with each option's name and setting, and returns the names of those that it could not read.
/// `usages` shows how each known option is written.
pub fn read(
    tokens: TokenStream,
    usages: &[&'static str],
    errors: &mut Errors,
    mut apply: impl FnMut(&str, &Setting) -> syn::Result<()>,
) -> Vec<&'static str> {
    let (mut seen, mut broken) = (Vec::new(), Vec::new());
    let mut read_one = |input: ParseStream| {
        let name =
            Ident::parse_any(input).map_err(|error| syn::Error::new(error.span(), "expected the name of an option"))?;
        let Some(&usage) = usages.iter().find(|usage| name == name_of(usage)) else {
            let names = usages.iter().map(|usage| name_of(usage));
            let close = regiolect_model::did_you_mean(&name.to_string(), names.clone());
            broken.extend(close);
            let advice = match close {
                Some(close) => format!("did you mean `{close}`?"),
                None => format!("the options here are `{}`", names.collect::<Vec<_>>().join("`, `")),
            };
            return Err(syn::Error::new(name.span(), format!("unknown option `{name}`; {advice}")));
        };
        if seen.contains(&usage) {
            return Err(syn::Error::new(name.span(), format!("`{name}` is given twice; keep one")));
        }
        seen.push(usage);
        let setting = Setting { name: &name, usage, input };
        let ends = |()| match () {
            _ if input.is_empty() || input.peek(Token![,]) => Ok(()),
            _ if input.peek(Ident::peek_any) => Err(input.error("expected `,` between options")),
            _ => Err(setting.misuse()),
        };
        apply(name_of(usage), &setting).and_then(ends).inspect_err(|_| broken.push(name_of(usage)))
    };
    let read_all = |input: ParseStream| {
        while !input.is_empty() {
            errors.keep(read_one(input));
            while !input.is_empty() && !matches!(input.parse()?, TokenTree::Punct(mark) if mark.as_char() == ',') {}
        }
        Ok(())
    };
    let outcome = read_all.parse2(tokens);
    errors.keep(outcome);
    broken
}

/// The options of every `#[name(..)]` among `attributes`.
pub fn of(attributes: &[syn::Attribute], name: &str, errors: &mut Errors) -> TokenStream {
    let own = attributes.iter().filter(|attribute| attribute.path().is_ident(name));
    let lists = own.filter_map(|attribute| errors.keep(attribute.meta.require_list())).map(|list| &list.tokens);
    let mut joined: Vec<TokenTree> = Vec::new();
    for tokens in lists {
        if joined.last().is_some_and(|last| !matches!(last, TokenTree::Punct(mark) if mark.as_char() == ',')) {
            joined.extend(quote::quote!(,));
        }
        joined.extend(tokens.clone());
    }
    joined.into_iter().collect()
}

//! Reads the `name`, `name = value` and `name(..)` options of an attribute, going on after a mistake.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::{Ident, Token};

use crate::Errors;
use crate::syntax::is_mark;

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

    /// Reads `= value`; without that, the value is the default of its type.
    pub fn value_or_default(&self) -> syn::Result<syn::Expr> {
        let default = || syn::parse_quote_spanned!(self.name.span()=> ::core::default::Default::default());
        if self.has_value() { self.value() } else { Ok(default()) }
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

/// The position of `name` among the `known` ones, each of which names a `noun`.
pub fn position_among(name: &Ident, known: &[&str], noun: &str) -> syn::Result<usize> {
    known.iter().position(|other| name == other).ok_or_else(|| {
        let advice = match regiolect_model::did_you_mean(&name.to_string(), known.iter().copied()) {
            Some(close) => format!("did you mean `{close}`?"),
            None if known.is_empty() => "there is none".into(),
            None => format!("the {noun}s are `{}`", known.join("`, `")),
        };
        syn::Error::new(name.span(), format!("unknown {noun} `{name}`; {advice}"))
    })
}

/// Names that ODS, xDSL or habit suggest, and the options that they mean.
const SYNONYMS: &[(&str, &str)] = &[
    ("assembly_format", "format"),
    ("default_value", "default"),
    ("dependent_dialects", "depends"),
    ("extends", "like"),
    ("has_custom_assembly_format", "syntax"),
    ("has_verifier", "verify"),
    ("interfaces", "implements"),
    ("mnemonic", "name"),
    ("rename", "name"),
    ("shape", "like"),
    ("verifier", "verify"),
];

/// The option that the unknown `name` was meant to be, if any, and what to tell its writer.
fn advise(name: &str, usages: &[&'static str]) -> (Option<&'static str>, String) {
    let (snake, names) = (regiolect_model::snake_case(name), usages.iter().map(|usage| name_of(usage)));
    let synonym = names.clone().find(|known| SYNONYMS.contains(&(&snake, known)));
    let close = synonym.or_else(|| regiolect_model::did_you_mean(name, names.clone()));
    let advice = match (close, &*snake) {
        (_, "summary" | "description" | "doc") => "write a doc comment instead".into(),
        (_, "optional" | "variadic") => "wrap the field's type in `Option` or `Vec` instead".into(),
        (Some(close), _) => format!("did you mean `{close}`?"),
        (None, _) => format!("the options here are `{}`", names.collect::<Vec<_>>().join("`, `")),
    };
    (close, advice)
}

fn name_of(usage: &str) -> &str {
    usage.split([' ', '(']).next().unwrap_or(usage)
}

fn is_at_option(input: ParseStream, usages: &[&str]) -> bool {
    input.cursor().ident().is_some_and(|(next, _)| usages.iter().any(|usage| next == name_of(usage)))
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
            let (close, advice) = advise(&name.to_string(), usages);
            broken.extend(close);
            return Err(syn::Error::new(name.span(), format!("unknown option `{name}`; {advice}")));
        };
        if seen.contains(&usage) {
            return Err(syn::Error::new(name.span(), format!("`{name}` is given twice; keep one")));
        }
        seen.push(usage);
        let setting = Setting { name: &name, usage, input };
        let ends = |()| match () {
            _ if input.is_empty() || input.peek(Token![,]) => Ok(()),
            _ if is_at_option(input, usages) => Ok(()),
            _ => Err(setting.misuse()),
        };
        apply(name_of(usage), &setting).and_then(ends).inspect_err(|_| broken.push(name_of(usage)))
    };
    let read_all = |input: ParseStream| {
        while !input.is_empty() {
            if errors.keep(read_one(input)).is_some() && is_at_option(input, usages) {
                errors.at(input.span(), "expected `,` before this option");
                continue;
            }
            while !input.is_empty() && !is_mark(&input.parse()?, ',') {}
        }
        Ok(())
    };
    let outcome = read_all.parse2(tokens);
    errors.keep(outcome);
    broken
}

/// As [`of`] for `own`, one of the attributes of the derives; the options of another are a mistake, and are taken too.
pub fn of_derive(attributes: &[syn::Attribute], own: &str, errors: &mut Errors) -> TokenStream {
    let is_other = |name: &&Ident| *name != own && ["attr", "field", "ty"].iter().any(|it| name == it);
    let other = attributes.iter().filter_map(|attribute| attribute.path().get_ident()).find(is_other);
    other.inspect(|other| errors.on(other, format!("the options here go in `#[{own}(..)]`")));
    let tokens = of(attributes, own, errors);
    other.filter(|_| tokens.is_empty()).map_or(tokens, |other| of(attributes, &other.to_string(), errors))
}

/// The options of every `#[name(..)]` among `attributes`.
pub fn of(attributes: &[syn::Attribute], name: &str, errors: &mut Errors) -> TokenStream {
    let own = attributes.iter().filter(|attribute| attribute.path().is_ident(name));
    let lists = own.filter_map(|attribute| errors.keep(attribute.meta.require_list())).map(|list| &list.tokens);
    let mut joined: Vec<TokenTree> = Vec::new();
    for tokens in lists {
        if joined.last().is_some_and(|last| !is_mark(last, ',')) {
            joined.extend(quote::quote!(,));
        }
        joined.extend(tokens.clone());
    }
    joined.into_iter().collect()
}

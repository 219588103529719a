//! The signature and the body of a comprehension: Rust tokens here, and text for the model.

use proc_macro2::{Delimiter, Group, Spacing, Span, TokenStream, TokenTree};
use quote::quote;
use regiolect_model::opdsl::{Comprehension, LinalgOpDef};
use syn::parse::{Parse, ParseStream};

use crate::syntax::is_mark;

/// `(..) -> .. { .. }`. The model finds any mistakes in it.
#[derive(Clone)]
pub struct Source(Vec<TokenTree>);

impl Parse for Source {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let (mut trees, mut has_body) = (Vec::new(), false);
        while !input.is_empty() && !has_body {
            has_body = input.peek(syn::token::Brace);
            trees.push(input.parse()?);
        }
        Ok(Self(trees))
    }
}

impl Source {
    /// This with the inputs of `base` before its own, and with the outputs and the domain of `base` if it has none.
    pub fn over(&self, base: &Self) -> Self {
        let Some(((inputs, outputs, body), inherited)) = self.parts().zip(base.parts()) else { return self.clone() };
        let mut first: Vec<_> = inherited.0.stream().into_iter().collect();
        if first.last().is_some_and(|last| !is_mark(last, ',')) {
            first.extend(quote!(,));
        }
        let domain = if domain_in(body).is_some() { None } else { domain_in(inherited.2) };
        let outputs = if outputs.is_empty() { inherited.1 } else { outputs };
        let after = |before: TokenStream, own: &Group| {
            let mut joined = Group::new(own.delimiter(), before.into_iter().chain(own.stream()).collect());
            joined.set_span(own.span());
            TokenTree::Group(joined)
        };
        Self([&[after(quote!(#(#first)*), inputs)], outputs, &[after(quote!(#domain), body)]].concat())
    }

    /// The inputs, the outputs with their arrow, and the body.
    fn parts(&self) -> Option<(&Group, &[TokenTree], &Group)> {
        let [TokenTree::Group(inputs), outputs @ .., TokenTree::Group(body)] = &self.0[..] else { return None };
        Some((inputs, outputs, body))
    }

    /// `def` with what this states, and the text of that. A mistake of the op as a whole points at `whole`.
    pub fn check(&self, def: LinalgOpDef, whole: Span) -> syn::Result<(Comprehension, String)> {
        let mut text = Text::default();
        text.write(self.0.iter().cloned().collect());
        let checked = def.parse(&text.text).map_err(|mistake| {
            let span = text.spans.iter().rfind(|(offset, _)| *offset <= mistake.offset).filter(|_| mistake.offset > 0);
            syn::Error::new(span.map_or(whole, |(_, span)| *span), mistake.message)
        })?;
        Ok((checked, text.text))
    }
}

/// The statement `domain(..);`, if `body` has one.
fn domain_in(body: &Group) -> Option<TokenStream> {
    body.stream().into_iter().collect::<Vec<_>>().windows(2).find_map(|pair| match pair {
        [TokenTree::Ident(word), TokenTree::Group(dims)]
            if word == "domain" && dims.delimiter() == Delimiter::Parenthesis =>
        {
            Some(quote!(#word #dims;))
        }
        _ => None,
    })
}

/// Tokens as text, with the offset and span of each.
#[derive(Default)]
struct Text {
    text: String,
    spans: Vec<(usize, Span)>,
}

impl Text {
    fn push(&mut self, word: &str, span: Span) {
        self.spans.push((self.text.len(), span));
        self.text.push_str(word);
    }

    fn write(&mut self, tokens: TokenStream) {
        for tree in tokens {
            match &tree {
                TokenTree::Group(group) => {
                    let (open, close) = match group.delimiter() {
                        Delimiter::Parenthesis => ("(", ")"),
                        Delimiter::Bracket => ("[", "]"),
                        Delimiter::Brace => ("{", "}"),
                        Delimiter::None => ("", ""),
                    };
                    self.push(open, group.span_open());
                    self.write(group.stream());
                    self.push(close, group.span_close());
                }
                TokenTree::Punct(mark) if mark.spacing() == Spacing::Joint => self.push(&mark.to_string(), mark.span()),
                _ => self.push(&format!("{tree} "), tree.span()),
            }
        }
    }
}

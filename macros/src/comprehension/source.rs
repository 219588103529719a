//! The signature and the body of a comprehension: Rust tokens here, and text for the model.

use proc_macro2::{Delimiter, Spacing, Span, TokenStream, TokenTree};
use regiolect_model::opdsl::{Comprehension, LinalgOpDef};
use syn::parse::{Parse, ParseStream};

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

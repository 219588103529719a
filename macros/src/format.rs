//! Turns the Rust tokens of a `format(..)` into the model's, and the model's mistakes back into spans.

use proc_macro2::{Delimiter, Group, Spacing, Span, TokenStream, TokenTree};
use regiolect_model::format::{Element, Piece, Token, spell};
use regiolect_model::{Mistake, Site};
use syn::ext::IdentExt;

use crate::Errors;
use crate::syntax::is_mark;

#[derive(Clone)]
pub struct Format {
    pub tokens: Vec<Token>,
    /// The Rust tokens that each stands for.
    sources: Vec<TokenStream>,
    /// That of the word `format`.
    span: Span,
}

type Trees = std::iter::Peekable<proc_macro2::token_stream::IntoIter>;

impl Format {
    pub fn new(span: Span, group: &Group) -> syn::Result<Self> {
        let mut format = Self { tokens: Vec::new(), sources: Vec::new(), span };
        format.add(group.stream())?;
        match &format.tokens[..] {
            [Token::Literal(text)] if text.contains(['$', '`']) || text.contains("attr-dict") => {
                let message =
                    "a format is tokens, not one string: drop these quotes, and put quotes for ODS's backticks";
                Err(syn::Error::new_spanned(group.stream(), message))
            }
            _ => Ok(format),
        }
    }

    fn push(&mut self, token: Token, source: impl IntoIterator<Item = TokenTree>) {
        self.tokens.push(token);
        self.sources.push(source.into_iter().collect());
    }

    fn push_mark(&mut self, mark: char, span: Span) {
        self.push(Token::Mark(mark), quote::quote_spanned!(span=> _));
    }

    fn add(&mut self, stream: TokenStream) -> syn::Result<()> {
        let mut trees = stream.into_iter().peekable();
        while let Some(tree) = trees.next() {
            match &tree {
                TokenTree::Group(group) if group.delimiter() == Delimiter::None => self.add(group.stream())?,
                TokenTree::Group(group) if group.delimiter() == Delimiter::Parenthesis => {
                    self.push_mark('(', group.span_open());
                    self.add(group.stream())?;
                    self.push_mark(')', group.span_close());
                }
                TokenTree::Group(group) => {
                    let marks =
                        if group.delimiter() == Delimiter::Bracket { "\"[\" .. \"]\"" } else { "\"{\" .. \"}\"" };
                    return Err(syn::Error::new(group.span_open(), format!("put brackets in quotes: `{marks}`")));
                }
                TokenTree::Literal(literal) => match syn::Lit::new(literal.clone()) {
                    syn::Lit::Str(text) => self.push(Token::Literal(text.value()), [tree]),
                    _ => {
                        return Err(syn::Error::new(
                            literal.span(),
                            "a literal of a format is a string in double quotes",
                        ));
                    }
                },
                TokenTree::Punct(punct) => {
                    match trees.next_if(|next| punct.as_char() == '$' && matches!(next, TokenTree::Ident(_))) {
                        Some(TokenTree::Ident(name)) => {
                            self.push(Token::Variable(name.unraw().to_string()), [tree, name.into()])
                        }
                        _ => self.push(Token::Mark(punct.as_char()), [tree]),
                    }
                }
                TokenTree::Ident(_) => self.add_word(tree, &mut trees),
            }
        }
        Ok(())
    }

    fn add_word(&mut self, first: TokenTree, trees: &mut Trees) {
        let mut source = vec![first];
        let is_hyphen = |next: &TokenTree| matches!(next, TokenTree::Punct(it) if it.as_char() == '-' && it.spacing() == Spacing::Alone);
        while let Some(hyphen) = trees.next_if(is_hyphen) {
            source.extend([hyphen].into_iter().chain(trees.next_if(|next| matches!(next, TokenTree::Ident(_)))));
        }
        let word: String = source.iter().map(ToString::to_string).collect();
        let open = trees.next_if(|next| word == "custom" && is_mark(next, '<'));
        self.push(Token::Word(word), source);
        let Some(open) = open else { return };
        self.push_mark('<', open.span());
        // The directive is a Rust type, which can have a path and arguments. The text keeps only its own name.
        let (mut depth, mut path, mut name) = (0, Vec::new(), None);
        while let Some(tree) =
            trees.next_if(|next| depth > 0 || !is_mark(next, '>') && !matches!(next, TokenTree::Group(_)))
        {
            depth += i32::from(is_mark(&tree, '<')) - i32::from(is_mark(&tree, '>'));
            name = if depth == 0 && matches!(tree, TokenTree::Ident(_)) { Some(tree.to_string()) } else { name };
            path.push(tree);
        }
        name.into_iter().for_each(|name| self.push(Token::Word(name), path.clone()));
    }

    /// Refuses the option `syntax` among the `hooks` of a definition that has a format.
    pub fn refuse_syntax(hooks: &[syn::Ident], errors: &mut Errors) {
        let message =
            "`syntax` and `format` both give the text; keep one, or call Rust from the format with `custom<..>`";
        hooks.iter().filter(|hook| *hook == "syntax").for_each(|hook| errors.on(hook, message));
    }

    /// Reports the model's mistakes; `field` gives the span of a field.
    pub fn report(&self, mistakes: Vec<Mistake>, field: impl Fn(usize) -> Span, errors: &mut Errors) {
        for Mistake { site, message } in mistakes {
            match site {
                Site::Token(token) => errors.on(&self.sources[token], message),
                Site::Field(index) => errors.at(field(index), message),
                _ => errors.at(self.span, message),
            }
        }
    }

    /// The span of the last Rust token of a format token: for `$name`, the name.
    pub fn span_of(&self, token: usize) -> Span {
        self.sources[token].clone().into_iter().last().map_or(self.span, |tree| tree.span())
    }

    /// The format's text, with each field under the name that `rename` gives it.
    pub fn text(&self, rename: impl Fn(&str) -> Option<String>) -> String {
        let renamed = |token: &Token| match token {
            Token::Variable(name) => Token::Variable(rename(name).unwrap_or(name.clone())),
            _ => token.clone(),
        };
        spell(&self.tokens.iter().map(renamed).collect::<Vec<_>>())
    }

    /// The Rust type and the arguments of each custom directive, in order.
    pub fn directives<'e>(&self, elements: &'e [Element]) -> Vec<(&TokenStream, &'e [Element])> {
        let mut found = Vec::new();
        for element in elements {
            element.walk(&mut |inner| {
                if let Piece::Custom(_, arguments) = &inner.piece {
                    found.push((&self.sources[inner.token + 2], &arguments[..]));
                }
            });
        }
        found
    }
}

//! From tokens to a tree of elements. One grammar serves ops, types and attributes.

use super::{Clause, Element, Group, Piece, Token};
use crate::{FieldKind, FieldOutline, Mistake, Site, did_you_mean, is_bare_identifier};

const MAX_DEPTH: usize = 32;

const DIRECTIVES: &[&str] = &[
    "arguments",
    "attr-dict",
    "attr-dict-with-keyword",
    "custom",
    "dimensions",
    "functional-type",
    "oilist",
    "operands",
    "params",
    "prop-dict",
    "qualified",
    "ref",
    "regions",
    "results",
    "struct",
    "successors",
    "type",
];

const PUNCTUATION: &[&str] =
    &["->", "...", ":", ",", "=", "<", ">", "(", ")", "{", "}", "[", "]", "?", "+", "-", "*", "|"];

/// Builds the tree. Mistakes that leave the rest readable go to `mistakes`; any other ends the reading.
pub(super) fn parse(tokens: &[Token], fields: &[FieldOutline], mistakes: &mut Vec<Mistake>) -> Option<Vec<Element>> {
    let mut reader = Reader { tokens, fields, mistakes, next: 0, depth: 0 };
    let elements = reader.sequence(None)?;
    if reader.next < tokens.len() {
        return reader.stop("nothing here can continue the format; put text in quotes");
    }
    Some(elements)
}

struct Reader<'a> {
    tokens: &'a [Token],
    fields: &'a [FieldOutline<'a>],
    mistakes: &'a mut Vec<Mistake>,
    next: usize,
    depth: usize,
}

impl Reader<'_> {
    fn report(&mut self, token: usize, message: impl Into<String>) -> Piece {
        self.mistakes.push(Mistake::new(Site::Token(token.min(self.tokens.len() - 1)), message));
        Piece::Invalid
    }

    fn stop<T>(&mut self, message: impl Into<String>) -> Option<T> {
        self.report(self.next, message);
        None
    }

    fn eat(&mut self, mark: char) -> bool {
        let found = self.tokens.get(self.next) == Some(&Token::Mark(mark));
        self.next += usize::from(found);
        found
    }

    fn expect(&mut self, mark: char, usage: &str) -> Option<()> {
        if self.eat(mark) { Some(()) } else { self.stop(format!("expected `{mark}`, as in `{usage}`")) }
    }

    /// Reads up to a closing mark. `anchors` collects the position and token of each `^`, where one may stand.
    fn sequence(&mut self, mut anchors: Option<&mut Vec<(usize, usize)>>) -> Option<Vec<Element>> {
        let mut elements = Vec::new();
        while !matches!(self.tokens.get(self.next), None | Some(Token::Mark(')' | '|'))) {
            elements.push(self.element()?);
            if self.eat('^') {
                match &mut anchors {
                    Some(anchors) => anchors.push((elements.len() - 1, self.next - 1)),
                    None => _ = self.report(self.next - 1, "`^` belongs in an optional group: `(\"by\" $step^)?`"),
                }
            }
        }
        Some(elements)
    }

    fn element(&mut self) -> Option<Element> {
        let token = self.next;
        let Some(first) = self.tokens.get(token) else { return self.stop("the format ends too early") };
        if self.depth == MAX_DEPTH {
            return self.stop(format!("a format can nest at most {MAX_DEPTH} levels deep"));
        }
        self.next += 1;
        self.depth += 1;
        let piece = match first {
            Token::Literal(text) => self.literal(token, text),
            Token::Variable(name) => self.variable(token, name),
            Token::Word(word) => self.directive(token, word)?,
            Token::Mark('(') => self.group(token)?,
            Token::Mark('$') => self.report(token, "expected the name of a field after this `$`"),
            Token::Mark('-') if self.eat('>') => self.report(token, "put text in quotes: `\"->\"`"),
            Token::Mark(mark) => self.report(token, format!("put text in quotes: `\"{mark}\"`")),
        };
        self.depth -= 1;
        Some(Element { token, is_spaced: false, piece })
    }

    fn literal(&mut self, token: usize, text: &str) -> Piece {
        if matches!(text, "" | " " | "\n") {
            return Piece::Whitespace(text.into());
        }
        if !PUNCTUATION.contains(&text) && !is_bare_identifier(text.as_bytes()) {
            let marks = PUNCTUATION.join(" ");
            let advice = match text.trim() {
                "" => "for more spaces, repeat `\" \"`".into(),
                trimmed if trimmed != text => format!("spaces are added for you, so write `{trimmed:?}`"),
                _ if text.contains(char::is_whitespace) || text.contains(|it| marks.contains(it)) => {
                    format!("split {text:?} into several")
                }
                _ => format!("for {text:?}, write a `custom<..>` directive"),
            };
            self.report(token, format!("a literal is one keyword or one of `{marks}`; {advice}"));
        }
        Piece::Literal(text.into())
    }

    fn variable(&mut self, token: usize, name: &str) -> Piece {
        if let Some(field) = self.fields.iter().position(|field| field.name == name) {
            return Piece::Field(field);
        }
        let names = self.fields.iter().map(|field| field.name);
        let advice = match did_you_mean(name, names.clone()) {
            Some(close) => format!("did you mean `${close}`?"),
            None if self.fields.is_empty() => "declare it in the struct".into(),
            None => format!("the fields are `{}`", names.collect::<Vec<_>>().join("`, `")),
        };
        self.report(token, format!("no field is named `{name}`; {advice}"))
    }

    fn group(&mut self, token: usize) -> Option<Piece> {
        const USAGE: &str = "(\"by\" $step^)?";
        let (mut anchors, mut else_anchors, mut otherwise) = (Vec::new(), Vec::new(), Vec::new());
        let then = self.sequence(Some(&mut anchors))?;
        self.expect(')', USAGE)?;
        if self.eat(':') {
            self.expect('(', "(\"by\" $step^):(\"once\")?")?;
            otherwise = self.sequence(Some(&mut else_anchors))?;
            self.expect(')', USAGE)?;
        }
        if !self.eat('?') {
            return Some(
                self.report(token, "an optional group ends in `?`; for parentheses in the text, write `\"(\"`"),
            );
        }
        anchors.extend(else_anchors.into_iter().map(|(position, token)| (then.len() + position, token)));
        if let Some(&(_, second)) = anchors.get(1) {
            self.report(second, "an optional group has one anchor; remove this `^`");
        }
        Some(match anchors.first() {
            Some(_) if then.iter().all(|element| matches!(element.piece, Piece::Whitespace(_))) => {
                self.report(token, "a reader could not tell that an empty branch is there; swap the two branches")
            }
            Some(&(anchor, _)) => Piece::Optional(Group { then, otherwise, anchor }),
            None => self.report(token, format!("mark the field that decides this group with `^`, as in `{USAGE}`")),
        })
    }

    fn arguments(&mut self, usage: &str) -> Option<Vec<Element>> {
        self.expect('(', usage)?;
        let mut arguments = Vec::new();
        while !self.eat(')') {
            if !arguments.is_empty() {
                self.expect(',', usage)?;
            }
            arguments.push(self.element()?);
        }
        Some(arguments)
    }

    fn exactly<const N: usize>(&mut self, token: usize, usage: &str) -> Option<[Box<Element>; N]> {
        let arguments = <[Element; N]>::try_from(self.arguments(usage)?).ok();
        if arguments.is_none() {
            self.report(token, format!("wrong number of arguments; write it as in `{usage}`"));
        }
        Some(arguments?.map(Box::new))
    }

    fn unary(&mut self, token: usize, usage: &str, piece: fn(Box<Element>) -> Piece) -> Option<Piece> {
        self.exactly(token, usage).map(|[inner]| piece(inner))
    }

    fn directive(&mut self, token: usize, word: &str) -> Option<Piece> {
        Some(match word {
            "attr-dict" => Piece::AttrDict { keyword: false },
            "attr-dict-with-keyword" => Piece::AttrDict { keyword: true },
            "prop-dict" => Piece::PropDict,
            "operands" => Piece::All(FieldKind::Operand),
            "results" => Piece::All(FieldKind::Result),
            "regions" => Piece::All(FieldKind::Region),
            "successors" => Piece::All(FieldKind::Successor),
            "params" => Piece::Parameters,
            "type" => self.unary(token, "type($value)", Piece::Type)?,
            "arguments" => self.unary(token, "arguments($body)", Piece::Arguments)?,
            "qualified" => self.unary(token, "qualified(type($value))", Piece::Qualified)?,
            "ref" => self.unary(token, "ref($value)", Piece::Ref)?,
            "dimensions" => {
                let [shape] = self.exactly(token, "dimensions($shape)")?;
                let ends_in_x = matches!(self.tokens.get(self.next), Some(Token::Literal(text)) if text == "x");
                self.next += usize::from(ends_in_x);
                Piece::Dimensions(shape, ends_in_x)
            }
            "struct" => Piece::Struct(self.arguments("struct($first, $second)")?),
            "functional-type" => {
                let [inputs, results] = self.exactly(token, "functional-type(operands, results)")?;
                Piece::FunctionalType(inputs, results)
            }
            "custom" => self.custom()?,
            "oilist" => self.any_order()?,
            _ => self.unknown_word(token, word)?,
        })
    }

    fn custom(&mut self) -> Option<Piece> {
        const USAGE: &str = "custom<Name>($first, $second)";
        self.expect('<', USAGE)?;
        let Some(Token::Word(name)) = self.tokens.get(self.next) else {
            return self.stop(format!("expected the directive's name, as in `{USAGE}`"));
        };
        self.next += 1;
        self.expect('>', USAGE)?;
        Some(Piece::Custom(name.clone(), self.arguments(USAGE)?))
    }

    fn any_order(&mut self) -> Option<Piece> {
        const USAGE: &str = "oilist(\"min\" $low | \"max\" $high)";
        self.expect('(', USAGE)?;
        let mut clauses: Vec<Clause> = Vec::new();
        loop {
            let start = self.next;
            let clause = self.sequence(None)?;
            match clause.first().map(|first| &first.piece) {
                Some(keyword) if clauses.iter().any(|other| other.first().is_some_and(|it| it.piece == *keyword)) => {
                    self.report(start, "two clauses start with this keyword; each needs its own");
                }
                Some(Piece::Literal(_) | Piece::Invalid) => {}
                _ => _ = self.report(start, format!("a clause starts with a keyword, as in `{USAGE}`")),
            }
            clauses.push(clause);
            if !self.eat('|') {
                return self.expect(')', USAGE).map(|()| Piece::AnyOrder(clauses));
            }
        }
    }

    fn unknown_word(&mut self, token: usize, word: &str) -> Option<Piece> {
        let message = if self.fields.iter().any(|field| field.name == word) {
            format!("fields take a `$`: write `${word}`")
        } else if let Some(close) = did_you_mean(word, DIRECTIVES.iter().copied()) {
            format!("unknown directive `{word}`; did you mean `{close}`?")
        } else {
            format!("unknown directive `{word}`; for a keyword, write `\"{word}\"`")
        };
        let invalid = self.report(token, message);
        // Its arguments, if it has any, would be misread as a group.
        (!matches!(self.tokens.get(self.next), Some(Token::Mark('(' | '<')))).then_some(invalid)
    }
}

//! Finds neighbours in a format that would not read back as they print.

use super::{Element, Piece};
use crate::{Arity, FieldKind, FieldOutline, Mistake, is_identifier_tail};

/// An element, and one whose text can come right after the place of its own.
pub(super) struct Pair<'a> {
    pub first: &'a Element,
    pub second: &'a Element,
    /// Whether `first` can print nothing, so that a reader looks for it where `second` stands.
    pub can_be_empty: bool,
}

/// All pairs of neighbours. A group or an `oilist` pairs as a whole, and so does each element inside it.
pub(super) fn neighbours<'a>(elements: &'a [Element], fields: &[FieldOutline]) -> Vec<Pair<'a>> {
    let mut pairs = Vec::new();
    Scope { fields, present: Vec::new() }.pair(elements, &[], &mut pairs);
    pairs
}

struct Scope<'f> {
    fields: &'f [FieldOutline<'f>],
    /// The fields that the enclosing groups print only when they have.
    present: Vec<usize>,
}

impl Scope<'_> {
    fn knowing(&self, fields: Vec<usize>) -> Self {
        let only = if fields.len() == 1 { fields } else { Vec::new() };
        Self { fields: self.fields, present: [self.present.clone(), only].concat() }
    }

    fn pair<'a>(&self, elements: &'a [Element], after: &[&'a Element], pairs: &mut Vec<Pair<'a>>) {
        for (position, element) in elements.iter().enumerate() {
            let followers = self.firsts(&elements[position + 1..], after);
            let mut instead = followers.clone();
            match &element.piece {
                Piece::Optional(group) => {
                    let anchor = group.then.get(group.anchor).map_or(Vec::new(), Element::fields);
                    self.knowing(anchor).pair(&group.then, &followers, pairs);
                    self.pair(&group.otherwise, &followers, pairs);
                    instead = self.firsts(&group.otherwise, &followers);
                }
                Piece::AnyOrder(clauses) => {
                    let next = self.firsts(&elements[position..], after);
                    for clause in clauses {
                        self.knowing(clause.iter().flat_map(Element::fields).collect()).pair(clause, &next, pairs);
                    }
                }
                _ => {}
            }
            let (first, can_be_empty) = (element.bare(), self.can_be_empty(element));
            pairs.extend(instead.into_iter().map(|second| Pair { first, second, can_be_empty }));
        }
    }

    /// The elements that the text of `elements`, followed by `after`, can start with.
    fn firsts<'a>(&self, elements: &'a [Element], after: &[&'a Element]) -> Vec<&'a Element> {
        let mut found = Vec::new();
        for element in elements {
            match &element.piece {
                Piece::Whitespace(_) => continue,
                Piece::AnyOrder(clauses) => found.extend(clauses.iter().filter_map(|clause| clause.first())),
                Piece::Optional(group) => {
                    found.extend(group.guard().map(Element::bare));
                    found.extend(self.firsts(&group.otherwise, &[]));
                    if !group.otherwise.iter().all(|it| self.can_be_empty(it)) {
                        return found;
                    }
                }
                _ => found.push(element.bare()),
            }
            if !self.can_be_empty(element) {
                return found;
            }
        }
        found.extend(after);
        found
    }

    fn can_be_empty(&self, element: &Element) -> bool {
        match &element.bare().piece {
            Piece::Field(field) => self.fields[*field].arity != Arity::One && !self.present.contains(field),
            Piece::All(kind) => self.fields.iter().all(|field| field.kind != *kind || field.arity != Arity::One),
            Piece::Type(inner) => self.can_be_empty(inner),
            Piece::Whitespace(_) | Piece::AttrDict { .. } | Piece::PropDict | Piece::Arguments(_) => true,
            Piece::Optional(_) | Piece::AnyOrder(_) => true,
            _ => false,
        }
    }
}

pub(super) fn is_literal(element: &Element, text: &str) -> bool {
    matches!(&element.piece, Piece::Literal(literal) if literal == text)
}

/// What [`starts`] gives for a type, which no literal can be.
const A_TYPE: &str = "a type";

/// What a reader looks for to tell that `element` is there. Nothing if only its constraint or Rust code knows.
fn starts<'a>(element: &'a Element, fields: &[FieldOutline]) -> Vec<&'a str> {
    let sigil = |kind| match kind {
        FieldKind::Operand => vec!["%"],
        FieldKind::Region => vec!["{"],
        FieldKind::Successor => vec!["^"],
        _ => Vec::new(),
    };
    match &element.bare().piece {
        Piece::Literal(text) => vec![text],
        Piece::Field(field) if fields[*field].arity == Arity::Nested => vec!["("],
        Piece::Field(field) => sigil(fields[*field].kind),
        Piece::All(kind) => sigil(*kind),
        Piece::Type(_) => vec![A_TYPE, "("],
        Piece::FunctionalType(..) => vec!["("],
        Piece::Arguments(_) => vec!["%"],
        Piece::AttrDict { keyword } => vec![if *keyword { "attributes" } else { "{" }],
        Piece::PropDict => vec!["<"],
        Piece::Optional(group) => group.guard().map_or(Vec::new(), |guard| starts(guard, fields)),
        Piece::AnyOrder(clauses) => {
            clauses.iter().flat_map(|it| it.first()).flat_map(|it| starts(it, fields)).collect()
        }
        _ => Vec::new(),
    }
}

fn is_list(element: &Element, fields: &[FieldOutline]) -> bool {
    let is_many = |field: &FieldOutline| matches!(field.arity, Arity::Variadic | Arity::Nested);
    match &element.piece {
        Piece::Type(inner) => is_list(inner, fields),
        Piece::Field(field) => is_many(&fields[*field]),
        Piece::All(kind) => match *fields.iter().filter(|field| field.kind == *kind).collect::<Vec<_>>() {
            [only] => is_many(only),
            _ => true,
        },
        Piece::Arguments(_) => true,
        _ => false,
    }
}

impl Pair<'_> {
    /// The mistake, if reading the first element could swallow the start of the second.
    pub fn check(&self, fields: &[FieldOutline]) -> Option<Mistake> {
        let Self { first, second, .. } = *self;
        if is_list(first, fields) && is_literal(second, ",") {
            let message = "this list would swallow the `\",\"` after it; put it in brackets, or use a keyword there";
            return Some(first.mistake(message));
        }
        let next = starts(second, fields);
        let shared = starts(first, fields).into_iter().find(|start| self.can_be_empty && next.contains(start))?;
        let message = match (&first.piece, shared) {
            // MLIR's own formats put `attr-dict` after regions that can be absent; the printer looks out for that.
            (_, "{") if matches!(second.piece, Piece::AttrDict { .. }) => return None,
            (Piece::AttrDict { .. }, "{") => "the `{` after this `attr-dict` would be read as the dictionary; \
                write `attr-dict-with-keyword`, or move it"
                .into(),
            (_, "%" | "{" | "^" | A_TYPE) => "when this is absent, what follows it would be read in its place; \
                put a keyword or brackets between them"
                .into(),
            _ => {
                format!("when this is absent, the `{shared}` after it would be taken for its start; change one of them")
            }
        };
        Some(first.mistake(message))
    }
}

/// Finds each `""` that would join two words into one.
pub(super) fn check_joins(elements: &[Element], fields: &[FieldOutline], mistakes: &mut Vec<Mistake>) {
    let is_keyword =
        |element: &Element| matches!(&element.piece, Piece::Literal(text) if text.bytes().all(is_identifier_tail));
    for window in elements.windows(3) {
        let is_word = is_keyword(&window[0]) || matches!(starts(&window[0], fields)[..], ["%" | "^"]);
        if is_word && window[1].piece == Piece::Whitespace(String::new()) && is_keyword(&window[2]) {
            mistakes.push(window[1].mistake("without a space here, two words would be read as one; remove this"));
        }
    }
    for element in elements {
        match &element.piece {
            Piece::Optional(group) => {
                [&group.then, &group.otherwise].into_iter().for_each(|branch| check_joins(branch, fields, mistakes));
            }
            Piece::AnyOrder(clauses) => clauses.iter().for_each(|clause| check_joins(clause, fields, mistakes)),
            _ => {}
        }
    }
}

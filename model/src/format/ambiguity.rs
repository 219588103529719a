//! Finds neighbours in a format that would not read back as they print.

use super::{Element, Piece};
use crate::{Arity, FieldKind, FieldOutline, Mistake};

/// Calls `visit` with each element and each element that can come right after it.
pub(super) fn for_each_neighbour<'a>(
    elements: &'a [Element],
    after: &[&'a Element],
    visit: &mut dyn FnMut(&'a Element, &'a Element),
) {
    for (position, element) in elements.iter().enumerate() {
        let followers = firsts(&elements[position + 1..], after);
        match &element.piece {
            Piece::Optional(group) => {
                for_each_neighbour(&group.then, &followers, visit);
                for_each_neighbour(&group.otherwise, &followers, visit);
            }
            Piece::AnyOrder(clauses) => clauses.iter().for_each(|clause| for_each_neighbour(clause, &followers, visit)),
            _ => followers.iter().for_each(|follower| visit(element.bare(), follower)),
        }
    }
}

/// The elements that the text of `elements`, followed by `after`, can start with.
fn firsts<'a>(elements: &'a [Element], after: &[&'a Element]) -> Vec<&'a Element> {
    let mut found = Vec::new();
    for element in elements {
        match &element.piece {
            Piece::Whitespace(_) => {}
            Piece::AttrDict { .. } | Piece::PropDict => found.push(element),
            Piece::AnyOrder(clauses) => found.extend(clauses.iter().filter_map(|clause| clause.first())),
            Piece::Optional(group) => {
                found.extend(firsts(&group.then, &[]));
                found.extend(firsts(&group.otherwise, &[]));
                if !group.otherwise.is_empty() {
                    return found;
                }
            }
            _ => {
                found.push(element.bare());
                return found;
            }
        }
    }
    found.extend(after);
    found
}

pub(super) fn is_literal(element: &Element, text: &str) -> bool {
    matches!(&element.piece, Piece::Literal(literal) if literal == text)
}

/// The mistake, if reading `first` in an op could swallow the start of `second`.
pub(super) fn check_op_pair(first: &Element, second: &Element, fields: &[FieldOutline]) -> Option<Mistake> {
    let kind = |element: &Element| match element.piece {
        Piece::Field(field) => Some(fields[field].kind),
        Piece::All(kind) => Some(kind),
        _ => None,
    };
    let listed = if let Piece::Type(inner) = &first.piece { inner } else { first };
    let arity = match listed.piece {
        Piece::Field(field) => fields[field].arity,
        Piece::All(kind) => match *fields.iter().filter(|field| field.kind == kind).collect::<Vec<_>>() {
            [only] => only.arity,
            _ => Arity::Variadic,
        },
        _ => Arity::One,
    };
    let message = if first.piece == (Piece::AttrDict { keyword: false })
        && (kind(second) == Some(FieldKind::Region) || is_literal(second, "{"))
    {
        "the `{` after this `attr-dict` would be read as the dictionary; write `attr-dict-with-keyword`, or move it"
    } else if matches!(arity, Arity::Variadic | Arity::Nested) && is_literal(second, ",") {
        "this list would swallow the `\",\"` after it; put it in brackets, or separate it with a keyword"
    } else if arity != Arity::One && kind(first) == Some(FieldKind::Operand) && kind(second) == kind(first) {
        "when this is absent, the next operand would be read in its place; put a keyword or brackets between them"
    } else {
        return None;
    };
    Some(first.mistake(message))
}

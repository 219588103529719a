//! Where a format prints spaces. As in ODS this is settled once, whichever optional parts turn out to be present.

use super::{Element, Piece};
use crate::{FieldKind, FieldOutline};

/// Sets `is_spaced` on every element that is printed.
pub(super) fn place_spaces(elements: &mut [Element], fields: &[FieldOutline], is_op: bool) {
    Spacer { fields, is_op, wants_space: true, after_punctuation: false }.sequence(elements, true);
}

struct Spacer<'a> {
    fields: &'a [FieldOutline<'a>],
    /// ODS spaces types and attributes differently after whitespace and after groups.
    is_op: bool,
    wants_space: bool,
    after_punctuation: bool,
}

impl Spacer<'_> {
    fn sequence(&mut self, elements: &mut [Element], is_top: bool) {
        for (position, element) in elements.iter_mut().enumerate() {
            match &mut element.piece {
                Piece::Literal(text) => element.is_spaced = self.literal(text),
                Piece::Whitespace(text) if !self.is_op && !text.is_empty() => self.wants_space = false,
                Piece::Whitespace(text) if text == "\n" => {}
                Piece::Whitespace(text) => (self.wants_space, self.after_punctuation) = (false, text.is_empty()),
                Piece::AttrDict { .. } | Piece::PropDict => self.after_punctuation = false,
                Piece::Optional(group) => {
                    let before = (self.wants_space, self.after_punctuation);
                    self.sequence(&mut group.then, false);
                    if !self.is_op {
                        (self.wants_space, self.after_punctuation) = before;
                    }
                    self.sequence(&mut group.otherwise, false);
                }
                Piece::AnyOrder(clauses) => clauses.iter_mut().for_each(|clause| self.sequence(clause, false)),
                // The keyword before a flag stands for it.
                Piece::Field(field) if self.fields[*field].kind == FieldKind::Flag && !is_top && position > 0 => {}
                piece => {
                    let ends_in_x = matches!(piece, Piece::Dimensions(_, true));
                    element.is_spaced = self.wants_space || !self.after_punctuation;
                    (self.wants_space, self.after_punctuation) = (!ends_in_x, ends_in_x);
                }
            }
        }
    }

    fn literal(&mut self, text: &str) -> bool {
        let hugging = if self.after_punctuation { ">)}]," } else { "<>(){}[]," };
        let is_spaced = self.wants_space && !(text.len() == 1 && hugging.contains(text));
        self.wants_space = !matches!(text, "<" | "(" | "{" | "[");
        self.after_punctuation = !text.starts_with(|first: char| first == '_' || first.is_ascii_alphabetic());
        is_spaced
    }
}

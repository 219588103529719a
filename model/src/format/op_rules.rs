//! The rules of an op's format.

use super::ambiguity::{check_joins, is_literal, neighbours};
use super::element::has_invalid;
use super::{Element, Group, Piece, Token, grammar, spacing};
use crate::{Arity, FieldKind, FieldOutline, Grouping, Mistake, Site};

/// A checked format of an op.
#[derive(Clone, Debug)]
pub struct OpFormat {
    /// The format, with its spaces placed.
    pub elements: Vec<Element>,
    /// For each field, whether the format shows it.
    pub shows_field: Vec<bool>,
    /// For each field, whether the format shows its types. The others must be inferred.
    pub shows_type: Vec<bool>,
    /// The field and token of each attribute that a `":"` can follow. Only its constraint tells if that reads back.
    pub before_colon: Vec<(usize, usize)>,
}

/// The mistake of an attribute in [`OpFormat::before_colon`] that can have a type of its own.
pub const TAKES_COLON: &str = "this attribute would take the `\":\"` after it for the start of its own type; \
    constrain it to one type, or use another separator";

/// The mistake of a field that is not in [`OpFormat::shows_type`], and whose type cannot be inferred.
pub fn type_not_implied(name: &str) -> String {
    format!(
        "the format neither shows the type of `{name}` nor implies it; add `type(${name})`, or tie it to a shown type \
         with a type variable"
    )
}

/// Reads and checks the format of an op with these fields, whose operands and results group as given.
pub fn check_op_format(
    tokens: &[Token],
    fields: &[FieldOutline],
    groupings: [Grouping; 2],
) -> Result<OpFormat, Vec<Mistake>> {
    // With a piece misplaced, its neighbours would say little.
    let (mut format, mut mistakes) = (read_pieces(tokens, fields, groupings)?, Vec::new());
    for pair in neighbours(&format.elements, fields) {
        mistakes.extend(pair.check(fields));
        if let Piece::Field(field) = pair.first.piece
            && fields[field].kind == FieldKind::Attribute
            && is_literal(pair.second, ":")
        {
            format.before_colon.push((field, pair.first.token));
        }
    }
    check_joins(&format.elements, fields, &mut mistakes);
    refuse(mistakes).map(|()| format.spaced(fields))
}

/// As [`check_op_format`], for a format that has passed it. This leaves [`OpFormat::before_colon`] empty.
pub fn read_op_format(
    tokens: &[Token],
    fields: &[FieldOutline],
    groupings: [Grouping; 2],
) -> Result<OpFormat, Vec<Mistake>> {
    read_pieces(tokens, fields, groupings).map(|format| format.spaced(fields))
}

fn read_pieces(tokens: &[Token], fields: &[FieldOutline], groupings: [Grouping; 2]) -> Result<OpFormat, Vec<Mistake>> {
    let mut mistakes = Vec::new();
    let Some(elements) = grammar::parse(tokens, fields, &mut mistakes) else { return Err(mistakes) };
    let shown = vec![false; fields.len()];
    let mut rules = Rules { fields, groupings, mistakes, types: shown.clone(), shown, dictionaries: Vec::new() };
    elements.iter().for_each(|element| rules.element(element, Place::Top));
    if !has_invalid(&elements) {
        rules.check_complete(&elements);
    }
    refuse(rules.mistakes)?;
    Ok(OpFormat { elements, shows_field: rules.shown, shows_type: rules.types, before_colon: Vec::new() })
}

fn refuse(mut mistakes: Vec<Mistake>) -> Result<(), Vec<Mistake>> {
    mistakes.dedup_by_key(|mistake| mistake.site);
    if mistakes.is_empty() { Ok(()) } else { Err(mistakes) }
}

impl OpFormat {
    fn spaced(mut self, fields: &[FieldOutline]) -> Self {
        spacing::place_spaces(&mut self.elements, fields, true);
        self
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Top,
    /// In an optional group or an `oilist` clause.
    Optional,
    /// An argument of a custom directive, which decides for itself what is absent.
    Argument,
}

struct Rules<'a> {
    fields: &'a [FieldOutline<'a>],
    groupings: [Grouping; 2],
    mistakes: Vec<Mistake>,
    shown: Vec<bool>,
    types: Vec<bool>,
    dictionaries: Vec<&'static str>,
}

impl Rules<'_> {
    fn report(&mut self, element: &Element, message: impl Into<String>) {
        self.mistakes.push(element.mistake(message));
    }

    fn covered(&self, element: &Element) -> Vec<usize> {
        match element.piece {
            Piece::Field(field) => vec![field],
            Piece::All(kind) => (0..self.fields.len()).filter(|&field| self.fields[field].kind == kind).collect(),
            _ => Vec::new(),
        }
    }

    fn element(&mut self, element: &Element, place: Place) {
        match &element.piece {
            Piece::Invalid => {}
            Piece::Field(_) | Piece::All(_) => self.variable(element, place),
            Piece::Type(inner) => self.types_of(inner, place),
            Piece::Arguments(inner) => self.arguments_of(inner),
            Piece::AttrDict { .. } => self.dictionary(element, "attr-dict", place),
            Piece::Ref(inner) if place == Place::Argument => self.reference(inner),
            Piece::Ref(_) => {
                self.report(element, "`ref` only passes something to a directive: `custom<Name>(ref(..))`")
            }
            Piece::Parameters | Piece::Struct(_) | Piece::Dimensions(..) => {
                self.report(element, "this directive is for types and attributes; an op shows its fields as `$name`");
            }
            _ if place == Place::Argument => {
                self.report(element, "a directive takes fields, `type(..)`, `ref(..)` and `attr-dict` as arguments");
            }
            Piece::Literal(_) | Piece::Whitespace(_) => {}
            Piece::PropDict => self.dictionary(element, "prop-dict", place),
            Piece::FunctionalType(inputs, results) => {
                self.types_of(inputs, place);
                self.types_of(results, place);
            }
            Piece::Qualified(inner) => {
                let is_attribute = matches!(inner.piece, Piece::Field(field) if self.fields[field].kind.is_attribute());
                if !is_attribute && !matches!(inner.piece, Piece::Type(_) | Piece::Invalid) {
                    self.report(inner, "`qualified` takes an attribute or `type(..)`");
                }
                self.element(inner, place);
            }
            Piece::Custom(_, arguments) => arguments.iter().for_each(|it| self.element(it, Place::Argument)),
            Piece::Optional(group) => self.group(group),
            Piece::AnyOrder(clauses) => clauses.iter().for_each(|clause| self.clause(clause)),
        }
    }

    fn dictionary(&mut self, element: &Element, name: &'static str, place: Place) {
        if self.dictionaries.contains(&name) {
            self.report(element, format!("the format has `{name}` twice; remove one"));
        } else if place == Place::Optional {
            self.report(element, format!("`{name}` is optional already; move it out of the group"));
        }
        self.dictionaries.push(name);
    }

    fn variable(&mut self, element: &Element, place: Place) {
        if matches!(element.piece, Piece::All(FieldKind::Operand)) && self.groupings[0] == Grouping::Segmented {
            self.report(element, "`operands` cannot tell several variadic fields apart; name each field");
        }
        for field in self.covered(element) {
            let outline @ FieldOutline { name, kind, .. } = self.fields[field];
            let is_optional_attribute =
                kind == FieldKind::Flag || kind == FieldKind::Attribute && outline.arity == Arity::Optional;
            if kind == FieldKind::Result {
                let shown = if matches!(element.piece, Piece::All(_)) { "results".into() } else { format!("${name}") };
                return self.report(element, format!("a result has only a type to show; write `type({shown})`"));
            } else if std::mem::replace(&mut self.shown[field], true) {
                return self.report(element, format!("the format shows `{name}` twice; remove one"));
            } else if place == Place::Top && is_optional_attribute && !outline.has_default {
                self.report(element, format!("`{name}` can be absent; put it in a group: `(\"{name}\" ${name}^)?`"));
            } else if place == Place::Optional && !outline.can_be_absent() {
                self.report(element, format!("`{name}` is required; make it an `Option`, or move it out of the group"));
            }
        }
    }

    fn types_of(&mut self, element: &Element, place: Place) {
        if !matches!(element.piece, Piece::Field(_) | Piece::All(_) | Piece::Invalid) {
            return self.report(element, "expected an operand, a result, `operands` or `results`");
        }
        if matches!(element.piece, Piece::All(FieldKind::Result)) && self.groupings[1] == Grouping::Segmented {
            self.report(element, "`results` cannot tell several variadic fields apart; name each field");
        }
        for field in self.covered(element) {
            let outline @ FieldOutline { name, kind, .. } = self.fields[field];
            if !kind.is_value() {
                let message = format!("only operands and results have types; `{name}` is among the {}s", kind.noun());
                return self.report(element, message);
            } else if std::mem::replace(&mut self.types[field], true) {
                return self.report(element, format!("the format shows the type of `{name}` twice; remove one"));
            } else if place == Place::Optional && !outline.can_be_absent() {
                self.report(element, format!("`{name}` is required, so its type cannot be in an optional group"));
            }
        }
    }

    fn arguments_of(&mut self, element: &Element) {
        match element.piece {
            Piece::Field(field) if self.fields[field].kind == FieldKind::Region && !self.shown[field] => {}
            Piece::Invalid => {}
            _ => self.report(element, "`arguments` takes a region that stands later in the format"),
        }
    }

    fn reference(&mut self, element: &Element) {
        let is_read = match &element.piece {
            Piece::Type(inner) => self.covered(inner).iter().all(|&field| self.types[field]),
            Piece::AttrDict { .. } => self.dictionaries.contains(&"attr-dict"),
            Piece::Field(_) | Piece::All(_) => self.covered(element).iter().all(|&field| self.shown[field]),
            piece => *piece == Piece::Invalid,
        };
        if !is_read {
            self.report(element, "`ref` takes a field or type that stands earlier in the format");
        }
    }

    fn group(&mut self, group: &Group) {
        let before = self.mistakes.len();
        if let Some(anchor) = group.anchor().map(Element::bare) {
            match anchor.piece {
                Piece::Field(_) | Piece::All(_) | Piece::Type(_) | Piece::FunctionalType(..) | Piece::Invalid => {}
                Piece::Custom(..) if anchor.fields().iter().any(|&field| self.fields[field].can_be_absent()) => {}
                _ => self.report(anchor, "the anchor decides whether the group prints; put `^` on an optional field"),
            }
        }
        group.then.iter().chain(&group.otherwise).for_each(|element| self.element(element, Place::Optional));
        if let Some(guard) = group.guard().map(Element::bare).filter(|_| self.mistakes.len() == before) {
            let is_anchor = group.then.get(group.anchor).is_some_and(|anchor| anchor.fields() == guard.fields());
            let is_sure = match guard.piece {
                Piece::Field(field) => is_anchor || self.fields[field].has_default,
                Piece::All(_) | Piece::Type(_) => is_anchor,
                Piece::FunctionalType(..) | Piece::Optional(_) | Piece::AnyOrder(_) => false,
                _ => true,
            };
            if !is_sure {
                self.report(
                    guard,
                    "start the group with a literal or its anchor, so that a reader can tell it is there",
                );
            }
        }
    }

    fn clause(&mut self, clause: &[Element]) {
        let stores_nothing = !has_invalid(clause) && clause.iter().all(|it| it.fields().is_empty());
        if let Some(keyword) = clause.first().filter(|_| stores_nothing) {
            self.report(keyword, "this clause stores nothing; add a field, such as a `Flag`");
        }
        clause.iter().for_each(|element| self.element(element, Place::Optional));
    }

    fn check_complete(&mut self, elements: &[Element]) {
        // What is left out may be what a faulty piece was meant to show.
        let is_faulty = !self.mistakes.is_empty();
        let mut has_dictionary = false;
        for element in elements {
            element.walk(&mut |inner| has_dictionary |= matches!(inner.piece, Piece::AttrDict { .. }));
        }
        for (field, FieldOutline { name, kind, .. }) in self.fields.iter().enumerate() {
            if !is_faulty
                && !self.shown[field]
                && matches!(kind, FieldKind::Operand | FieldKind::Region | FieldKind::Successor)
            {
                let message = format!("the format leaves out the {} `{name}`; add `${name}`", kind.noun());
                self.mistakes.push(Mistake::new(Site::Field(field), message));
            }
        }
        if !has_dictionary {
            let message = "the format needs `attr-dict`, the place for the attributes that it does not name";
            self.mistakes.push(Mistake::new(Site::Format, message));
        }
    }
}

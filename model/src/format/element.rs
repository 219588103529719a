//! The tree that a format is read into.

use crate::{FieldKind, Mistake, Site};

/// A piece of a format, with its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Element {
    /// The index of its first token.
    pub token: usize,
    /// Whether a space is printed before it.
    pub is_spaced: bool,
    /// What it is.
    pub piece: Piece,
}

/// What a format is made of.
#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    /// A keyword or punctuation.
    Literal(String),
    /// `""`, `" "` or `"\n"`: printed, and ignored when reading.
    Whitespace(String),
    /// `$name`, as the field's index.
    Field(usize),
    /// `operands`, `results`, `regions` or `successors`.
    All(FieldKind),
    /// `params`.
    Parameters,
    /// `attr-dict`.
    AttrDict {
        /// Whether `attributes` comes first.
        keyword: bool,
    },
    /// `prop-dict`.
    PropDict,
    /// `type(..)`.
    Type(Box<Element>),
    /// `arguments(..)`: the entry arguments of a region, which the region then leaves out.
    Arguments(Box<Element>),
    /// `functional-type(.., ..)`.
    FunctionalType(Box<Element>, Box<Element>),
    /// `qualified(..)`.
    Qualified(Box<Element>),
    /// `ref(..)`.
    Ref(Box<Element>),
    /// `dimensions(..)`, and whether an `"x"` follows it, which then follows each size.
    Dimensions(Box<Element>, bool),
    /// `struct(..)`.
    Struct(Vec<Element>),
    /// `custom<Name>(..)`.
    Custom(String, Vec<Element>),
    /// `(..)?` or `(..):(..)?`.
    Optional(Group),
    /// `oilist(.. | ..)`.
    AnyOrder(Vec<Clause>),
    /// Stands for a mistake that is already reported, so that checking goes on.
    Invalid,
}

/// An optional group.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    /// What stands there when the anchor is present.
    pub then: Vec<Element>,
    /// What stands there otherwise.
    pub otherwise: Vec<Element>,
    /// The anchor's index, in `then` followed by `otherwise`. In `otherwise`, its absence selects `then`.
    pub anchor: usize,
}

impl Group {
    /// The element marked `^`.
    pub fn anchor(&self) -> Option<&Element> {
        self.then.iter().chain(&self.otherwise).nth(self.anchor)
    }

    /// The element whose presence in the text selects `then`.
    pub fn guard(&self) -> Option<&Element> {
        self.then.iter().find(|element| !matches!(element.piece, Piece::Whitespace(_)))
    }
}

/// One clause of an `oilist`; it starts with a keyword.
pub type Clause = Vec<Element>;

impl Element {
    /// The elements directly inside this one.
    pub fn children(&self) -> Vec<&Element> {
        match &self.piece {
            Piece::Type(inner) | Piece::Arguments(inner) | Piece::Dimensions(inner, _) => vec![inner],
            Piece::Qualified(inner) | Piece::Ref(inner) => vec![inner],
            Piece::FunctionalType(inputs, results) => vec![inputs, results],
            Piece::Struct(elements) | Piece::Custom(_, elements) => elements.iter().collect(),
            Piece::Optional(group) => group.then.iter().chain(&group.otherwise).collect(),
            Piece::AnyOrder(clauses) => clauses.iter().flatten().collect(),
            _ => Vec::new(),
        }
    }

    /// Calls `visit` on this element and all inside it, in the order of the text.
    pub fn walk<'a>(&'a self, visit: &mut dyn FnMut(&'a Element)) {
        visit(self);
        self.children().into_iter().for_each(|child| child.walk(visit));
    }

    /// The fields that this element reads from the text, or whose types it reads.
    pub fn fields(&self) -> Vec<usize> {
        match self.piece {
            Piece::Field(field) => vec![field],
            Piece::Ref(_) | Piece::Arguments(_) => Vec::new(),
            _ => self.children().into_iter().flat_map(Element::fields).collect(),
        }
    }

    /// The element without `qualified(..)` or `ref(..)` around it.
    pub fn bare(&self) -> &Element {
        match &self.piece {
            Piece::Qualified(inner) | Piece::Ref(inner) => inner.bare(),
            _ => self,
        }
    }

    pub(super) fn mistake(&self, message: impl Into<String>) -> Mistake {
        Mistake::new(Site::Token(self.token), message)
    }
}

/// Whether a misspelt name leaves it open which fields the format was meant to cover.
pub(super) fn has_invalid(elements: &[Element]) -> bool {
    let mut found = false;
    elements.iter().for_each(|element| element.walk(&mut |inner| found |= inner.piece == Piece::Invalid));
    found
}

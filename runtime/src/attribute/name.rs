//! Strings, which in MLIR are bytes.

use std::fmt::Write;

use smol_str::SmolStr;

use crate::context::hash_of_name;
use crate::{AttrData, Attribute, Context, Type};

/// An interned string: a dictionary key, a symbol's name or a file name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Name(Attribute);

/// The contents of a string attribute: any bytes, usually UTF-8.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Text(Encoding);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Encoding {
    Utf8(SmolStr),
    /// The bytes, and a readable stand-in for them.
    Other(Box<(Box<[u8]>, String)>),
}

impl Text {
    fn new(bytes: &[u8]) -> Self {
        if let Ok(text) = str::from_utf8(bytes) {
            return Self(Encoding::Utf8(text.into()));
        }
        let mut readable = String::new();
        for chunk in bytes.utf8_chunks() {
            readable += chunk.valid();
            chunk.invalid().iter().for_each(|byte| _ = write!(readable, "\u{FFFD}{byte:02X}"));
        }
        Self(Encoding::Other(Box::new((bytes.into(), readable))))
    }

    /// The exact contents.
    #[inline]
    pub fn as_bytes(&self) -> &[u8] {
        match &self.0 {
            Encoding::Utf8(text) => text.as_bytes(),
            Encoding::Other(other) => &other.0,
        }
    }

    /// The contents, with each byte that is not UTF-8 shown as U+FFFD and its two hex digits.
    pub fn as_str(&self) -> &str {
        match &self.0 {
            Encoding::Utf8(text) => text,
            Encoding::Other(other) => &other.1,
        }
    }
}

impl Name {
    #[inline]
    fn text(self, context: &Context) -> &Text {
        match self.0.data(context) {
            AttrData::String(text, _) => text,
            _ => panic!("this name belongs to another context"),
        }
    }

    /// The exact bytes.
    #[inline]
    pub fn as_bytes(self, context: &Context) -> &[u8] {
        self.text(context).as_bytes()
    }

    /// The name as a `str`; see [`Text::as_str`].
    pub fn as_str(self, context: &Context) -> &str {
        self.text(context).as_str()
    }

    /// The name as a string attribute.
    pub fn attribute(self) -> Attribute {
        self.0
    }
}

impl Attribute {
    /// A string attribute as a name.
    pub fn as_name(self, context: &Context) -> Option<Name> {
        matches!(self.data(context), AttrData::String(..)).then_some(Name(self))
    }
}

/// A [`Name`], or text to make one from.
pub trait IntoName {
    /// Interns the text.
    fn into_name(self, context: &Context) -> Name;
}

impl IntoName for Name {
    fn into_name(self, _: &Context) -> Name {
        self
    }
}

impl<Bytes: AsRef<[u8]> + ?Sized> IntoName for &Bytes {
    fn into_name(self, context: &Context) -> Name {
        context.name(self)
    }
}

impl Context {
    /// Interns a string.
    pub fn name(&self, text: impl AsRef<[u8]>) -> Name {
        Name(self.string(text.as_ref(), Type::NONE))
    }

    /// A string attribute with a type; [`Type::NONE`] gives a plain one.
    pub fn string(&self, bytes: &[u8], ty: Type) -> Attribute {
        let ty = Some(ty).filter(|&ty| ty != Type::NONE);
        let hash = hash_of_name(bytes);
        // The names that follow in a row come next.
        self.0.attributes.prefetch_slot(hash.wrapping_add(16));
        self.intern_attribute_by(
            hash,
            bytes,
            |bytes, data| matches!(data, AttrData::String(text, other) if text.as_bytes() == *bytes && *other == ty),
            |bytes| AttrData::String(Text::new(bytes), ty),
        )
    }
}

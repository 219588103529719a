//! Spares reading the same text twice. Aliases cannot be redefined, so it means the same all through a file.

use rustc_hash::FxHashMap;

use super::Parser;
use crate::define::ParametricDef;
use crate::words::{self, CHUNK, Class};
use crate::{Attribute, Context, Item, Name, Result, Type};

/// Longer texts rarely repeat, and looking at them at each level of nesting would take quadratic time.
const LONGEST: usize = 512;
const MOST_PLACES: usize = 4 << 10;
const TEXT_PER_PLACE: usize = 64;

/// The text of a type or attribute that starts at the next token.
#[derive(Clone, Copy)]
pub(super) enum Stretch {
    /// It ends with the `>` that closes it.
    Angles,
    /// It ends with the `}` that closes it.
    Braces,
    /// It ends here.
    Name(usize),
    /// It leaves out the name of this definition.
    BodyOf(&'static ParametricDef),
}

#[derive(Default)]
pub(super) struct Memo<'a> {
    /// By a hash of the text up to its first closing bracket. A newer text replaces an older one.
    items: Vec<Option<Known<'a>>>,
    keys: FxHashMap<&'a [u8], Name>,
    /// By the attribute, and the address of the function.
    derived: FxHashMap<(Attribute, usize), Attribute>,
    pub last_name: Option<(&'a [u8], Name)>,
    last_type: Option<(&'a [u8], Type)>,
}

#[derive(Clone, Copy)]
struct Known<'a> {
    /// With what reading may have looked at after it.
    text: &'a [u8],
    len: u32,
    hash: u32,
    item: Item,
    def: Option<&'static ParametricDef>,
}

impl Stretch {
    fn def(self) -> Option<&'static ParametricDef> {
        if let Self::BodyOf(def) = self { Some(def) } else { None }
    }
}

impl<'a> Parser<'a> {
    /// A hash of the start of the stretch. Its end is not looked for, since a known text tells where that is.
    #[inline(always)]
    fn hash_of(&self, stretch: Stretch) -> Option<u32> {
        const ANGLE: Class = &[(b'>', b'>'), (b'\n', b'\n')];
        const BRACE: Class = &[(b'}', b'}'), (b'\n', b'\n')];
        let (mut at, mut hash) = (self.at, 0);
        // Some texts that read elsewhere are refused in a reference.
        while at - self.at < LONGEST && !self.is_in_reference {
            let chunk = words::chunk(self.text, at)?;
            let last = match stretch {
                Stretch::Name(end) => CHUNK.min(end.saturating_sub(at)),
                Stretch::Braces => words::first(words::marks(chunk, BRACE)),
                Stretch::Angles | Stretch::BodyOf(_) => words::first(words::marks(chunk, ANGLE)),
            };
            (hash, at) = (words::mix(hash, words::through(chunk, last)), at + CHUNK.min(last + 1));
            if last < CHUNK && !self.text[..at].ends_with(b"->") {
                return Some(hash as u32);
            }
        }
        None
    }

    #[inline(always)]
    fn recall_by(&mut self, hash: u32, stretch: Stretch) -> Option<Item> {
        let known = self.memo.items.get(hash as usize & self.memo.items.len().wrapping_sub(1))?.as_ref()?;
        let is_same = known.hash == hash
            && known.def.map(std::ptr::from_ref) == stretch.def().map(std::ptr::from_ref)
            && words::starts_with(&self.text[self.at..], known.text);
        let (item, len) = is_same.then_some((known.item, known.len))?;
        self.advance(len as usize);
        Some(item)
    }

    /// Reads a type that ends with `>`, if the same text was read lately. Most often it is the last such type.
    #[inline(always)]
    pub(super) fn recall_type(&mut self) -> Option<Type> {
        let rest = &self.text[self.at..];
        if let Some((text, ty)) =
            self.memo.last_type.filter(|it| words::starts_with(rest, it.0) && !self.is_in_reference)
        {
            self.advance(text.len());
            return Some(ty);
        }
        let start = self.at;
        let Item::Type(ty) = self.recall_by(self.hash_of(Stretch::Angles)?, Stretch::Angles)? else { return None };
        // An alias could go on with other text after it.
        let text = &self.text[start..self.last_end];
        self.memo.last_type = text.ends_with(b">").then_some((text, ty));
        Some(ty)
    }

    /// Runs `read` one level further in, unless the same text was read lately.
    #[inline]
    pub(super) fn memoized(
        &mut self,
        stretch: Stretch,
        read: impl FnOnce(&mut Self) -> Result<Item> + Send,
    ) -> Result<Item> {
        let (start, hash) = (self.at, self.hash_of(stretch));
        if let Some(item) = hash.and_then(|hash| self.recall_by(hash, stretch)) {
            return Ok(item);
        }
        let item = self.nested(read)?;
        hash.filter(|_| !self.ahead.is_spoiled.get()).and_then(|hash| self.memorize(start, hash, stretch, item));
        Ok(item)
    }

    fn memorize(&mut self, start: usize, hash: u32, stretch: Stretch, item: Item) -> Option<()> {
        let seen_end = match stretch {
            Stretch::Angles | Stretch::Braces => self.last_end,
            Stretch::Name(_) => self.last_end + 1,
            // Its syntax can end with an optional part, so what follows must be the same too.
            Stretch::BodyOf(_) => self.at + self.peek_identifier().len() + 1,
        };
        let (len, def) = (self.last_end.checked_sub(start)? as u32, stretch.def());
        let text = self.text.get(start..seen_end).filter(|text| text.len() <= LONGEST)?;
        let is_closed = match stretch {
            Stretch::Angles => text.ends_with(b">"),
            Stretch::Braces => true,
            Stretch::Name(end) => end == self.last_end,
            Stretch::BodyOf(_) => text.starts_with(b"<") && text[..len as usize].ends_with(b">"),
        };
        if self.memo.items.is_empty() {
            self.memo.items.resize((self.text.len() / TEXT_PER_PLACE).next_power_of_two().min(MOST_PLACES), None);
        }
        let place = hash as usize & (self.memo.items.len() - 1);
        is_closed.then(|| self.memo.items[place] = Some(Known { text, len, hash, item, def }))
    }

    pub(super) fn memoized_attribute(
        &mut self,
        stretch: Stretch,
        read: impl FnOnce(&mut Self) -> Result<Attribute> + Send,
    ) -> Result<Attribute> {
        match self.memoized(stretch, |parser| read(parser).map(Item::Attribute))? {
            Item::Attribute(attribute) => Ok(attribute),
            Item::Type(_) => Err(self.expected("an attribute")),
        }
    }

    /// What `make` gives for `from`. It is called once for each attribute, which pays where many ops have the same.
    pub fn derived(&mut self, from: Attribute, make: fn(&Context, Attribute) -> Attribute) -> Attribute {
        *self.memo.derived.entry((from, make as usize)).or_insert_with(|| make(self.context, from))
    }

    /// Reads the key of a dictionary entry. A file has few, so most need not go to the shared interner.
    pub(super) fn key_of_entry(&mut self) -> Result<Name> {
        Ok(match self.keyword_or_string("the name of an attribute")? {
            std::borrow::Cow::Borrowed(key) => *self.memo.keys.entry(key).or_insert_with(|| self.context.name(key)),
            key => self.context.name(key),
        })
    }

    /// Reads a string that is likely the same as last time, such as the file of a location.
    pub(super) fn repeated_name(&mut self) -> Result<Name> {
        if let Some((text, name)) = self.memo.last_name.filter(|(text, _)| self.text[self.at..].starts_with(text)) {
            self.advance(text.len());
            return Ok(name);
        }
        let (start, name) = (self.at, self.context.name(self.string()?));
        self.memo.last_name = Some((&self.text[start..self.last_end], name));
        Ok(name)
    }
}

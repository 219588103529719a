//! Punctuation, keywords, strings and lists.

use std::borrow::Cow;

use regiolect_model::is_identifier_tail;

use super::Parser;
use crate::words::{self, Class, DIGITS, IDENTIFIER_TAIL};
use crate::{Diagnostic, Name, Result};

/// The end of the name that follows the `%`, `^`, `#` or `!` at `sigil`: digits alone, or else an identifier.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn prefixed_end(text: &[u8], sigil: usize) -> usize {
    const NAME: Class = &[(b'a', b'z'), (b'A', b'Z'), (b'0', b'9'), (b'_', b'_'), (b'-', b'.'), (b'$', b'$')];
    let is_number = text.get(sigil + 1).is_some_and(u8::is_ascii_digit);
    if is_number { words::skip(text, sigil + 1, DIGITS) } else { words::skip(text, sigil + 1, NAME) }
}

#[inline]
fn starts_identifier(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == b'_'
}

impl<'a> Parser<'a> {
    /// The byte at `position`, or 0 past the end.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn byte_at(&self, position: usize) -> u8 {
        self.text.get(position).copied().unwrap_or(0)
    }

    /// The first byte of the next token, or 0 at the end.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn peek(&self) -> u8 {
        self.byte_at(self.at)
    }

    /// Moves past `len` bytes and the space after them.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn advance(&mut self, len: usize) {
        self.advance_to(self.at + len);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn advance_to(&mut self, end: usize) {
        self.last_end = end;
        self.at = end + usize::from(self.byte_at(end) == b' ');
        let next = self.peek();
        if next <= b' ' || next == b'/' {
            self.skip_space();
        }
    }

    fn skip_space(&mut self) {
        let mut at = self.at;
        loop {
            match self.text.get(at..) {
                Some([b' ' | b'\n' | b'\t' | b'\r' | 0, ..]) => at = words::skip(self.text, at + 1, &[(b' ', b' ')]),
                Some(rest @ [b'/', b'/', ..]) => at += memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len()),
                _ => break,
            }
        }
        self.at = at;
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn scan(&self, from: usize, is_inside: impl Fn(u8) -> bool) -> usize {
        let mut end = from;
        while self.text.get(end).is_some_and(|&byte| is_inside(byte)) {
            end += 1;
        }
        end
    }

    /// Whether the next token is this punctuation or keyword.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn is_at(&self, token: &str) -> bool {
        match *token.as_bytes() {
            [first, ..] if first != self.peek() => false,
            [b'-'] => self.byte_at(self.at + 1) != b'>',
            [b'{'] => !self.text[self.at..].starts_with(b"{-#"),
            [only] if !starts_identifier(only) => true,
            _ => self.is_at_long(token.as_bytes()),
        }
    }

    #[inline]
    fn is_at_long(&self, token: &[u8]) -> bool {
        let goes_on = starts_identifier(self.peek()) && is_identifier_tail(self.byte_at(self.at + token.len()));
        !goes_on && token.iter().zip(self.at..).all(|(&byte, at)| self.byte_at(at) == byte)
    }

    /// Reads this punctuation or keyword if it is next.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn eat(&mut self, token: &str) -> bool {
        let is_there = self.is_at(token);
        if is_there {
            self.advance(token.len());
        }
        is_there
    }

    /// Reads this punctuation or keyword.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn expect(&mut self, token: &str) -> Result {
        if self.eat(token) { Ok(()) } else { Err(self.expected_token(token)) }
    }

    #[cold]
    fn expected_token(&self, token: &str) -> Diagnostic {
        self.expected(&format!("'{token}'"))
    }

    /// An error that says what should have come next, and what did.
    #[cold]
    pub fn expected(&self, what: &str) -> Diagnostic {
        let rest = &self.text[self.at.min(self.text.len())..];
        let word = self.scan(self.at + 1, |byte| is_identifier_tail(byte) || !byte.is_ascii()) - self.at;
        let len =
            if self.peek().is_ascii_punctuation() && !b"%^#!@_".contains(&self.peek()) { 1 } else { word.min(40) };
        let found = match rest.get(..len) {
            Some([0x1B, ..]) => "a terminal's colour code; save the text without colours".into(),
            Some(token) => {
                format!("'{}'", String::from_utf8_lossy(token).escape_debug().to_string().replace("\\\"", "\""))
            }
            None => "the end of the text".into(),
        };
        // What is missing at the end of a line is reported there, not at whatever starts the next.
        let is_later_line = rest.is_empty() || self.text[self.last_end..self.at].contains(&b'\n');
        let position = if is_later_line && self.last_end > 0 { self.last_end } else { self.at };
        self.error_at(position, format!("expected {what}, but found {found}"))
    }

    /// The bare identifier that comes next; empty if none does.
    #[inline]
    pub(super) fn peek_identifier(&self) -> &'a [u8] {
        if !starts_identifier(self.peek()) {
            return &[];
        }
        &self.text[self.at..words::skip(self.text, self.at + 1, IDENTIFIER_TAIL)]
    }

    /// The end of the name that follows the sigil at `sigil`.
    #[inline]
    pub(super) fn prefixed_end(&self, sigil: usize) -> usize {
        prefixed_end(self.text, sigil)
    }

    /// Reads a sigil and the name after it, and returns both.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn prefixed(&mut self, sigil: u8, what: &str) -> Result<&'a [u8]> {
        let (start, end) = (self.at, self.prefixed_end(self.at));
        if self.peek() != sigil || end == start + 1 {
            return Err(self.expected(what));
        }
        self.advance_to(end);
        Ok(&self.text[start..end])
    }

    /// The keyword that comes next, without reading it.
    pub fn peek_keyword(&self) -> Option<&'a str> {
        str::from_utf8(self.peek_identifier()).ok().filter(|keyword| !keyword.is_empty())
    }

    /// Reads any keyword.
    pub fn keyword(&mut self) -> Result<&'a str> {
        let keyword = self.peek_keyword().ok_or_else(|| self.expected("a keyword"))?;
        self.advance(keyword.len());
        Ok(keyword)
    }

    /// Reads a string in quotes, and returns its bytes.
    #[inline]
    pub fn string(&mut self) -> Result<Cow<'a, [u8]>> {
        let (bytes, end) = self.string_at(self.at)?;
        self.advance_to(end);
        Ok(bytes)
    }

    /// The contents and the end of the string that starts at `start`.
    #[inline]
    pub(super) fn string_at(&self, start: usize) -> Result<(Cow<'a, [u8]>, usize)> {
        if self.byte_at(start) != b'"' {
            return Err(self.expected("a string"));
        }
        const STOPS: Class = &[(b'"', b'"'), (b'\\', b'\\'), (b'\n', b'\n')];
        if let Some(chunk) = words::chunk(self.text, start + 1)
            && let len = words::first(words::marks(chunk, STOPS))
            && chunk.get(len) == Some(&b'"')
        {
            return Ok((chunk[..len].into(), start + len + 2));
        }
        self.long_string_at(start)
    }

    fn long_string_at(&self, start: usize) -> Result<(Cow<'a, [u8]>, usize)> {
        let (mut unescaped, mut from) = (Vec::new(), start + 1);
        loop {
            let stop =
                memchr::memchr3(b'"', b'\\', b'\n', &self.text[from..]).map_or(self.text.len(), |len| from + len);
            let plain = &self.text[from..stop];
            match self.byte_at(stop) {
                b'"' if from == start + 1 => return Ok((plain.into(), stop + 1)),
                b'"' => return Ok(([&unescaped, plain].concat().into(), stop + 1)),
                b'\\' => {
                    let (byte, len) = self.escape_at(stop)?;
                    unescaped.extend(plain.iter().chain([&byte]));
                    from = stop + len;
                }
                _ => return Err(self.error_at(start, "this string is not closed before the end of its line")),
            }
        }
    }

    fn escape_at(&self, backslash: usize) -> Result<(u8, usize)> {
        let digit = |offset| char::from(self.byte_at(backslash + offset)).to_digit(16);
        match (self.byte_at(backslash + 1), digit(1).zip(digit(2))) {
            (_, Some((high, low))) => Ok(((high << 4 | low) as u8, 3)),
            (byte @ (b'"' | b'\\'), _) => Ok((byte, 2)),
            (b'n', _) => Ok((b'\n', 2)),
            (b't', _) => Ok((b'\t', 2)),
            _ => Err(self.error_at(backslash, r#"unknown escape; a string knows \", \\, \n, \t and two hex digits"#)),
        }
    }

    /// Reads a keyword or a string.
    pub fn keyword_or_string(&mut self, what: &str) -> Result<Cow<'a, [u8]>> {
        match self.peek_identifier() {
            [] if self.peek() == b'"' => self.string(),
            [] => Err(self.expected(what)),
            keyword => {
                self.advance(keyword.len());
                Ok(keyword.into())
            }
        }
    }

    /// Reads `@name`.
    pub fn symbol_name(&mut self) -> Result<Name> {
        if self.peek() != b'@' {
            return Err(self.expected("a symbol name such as `@main`"));
        }
        self.at += 1;
        self.last_end = self.at;
        Ok(self.context.name(self.keyword_or_string("a name right after '@'")?))
    }

    /// Reads one or more things separated by commas.
    #[inline]
    pub fn separated<T>(&mut self, mut read: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut all = vec![read(self)?];
        while self.eat(",") {
            all.push(read(self)?);
        }
        Ok(all)
    }

    /// Reads `open`, any number of things separated by commas, and `close`.
    #[inline]
    pub fn list<T>(&mut self, open: &str, close: &str, read: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        self.expect(open)?;
        if self.eat(close) {
            return Ok(Vec::new());
        }
        let all = self.separated(read)?;
        if self.eat(close) { Ok(all) } else { Err(self.expected(&format!("',' or '{close}'"))) }
    }

    /// Reads `open`, one thing, and `close`.
    #[inline]
    pub fn enclosed<T>(&mut self, open: &str, close: &str, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.expect(open)?;
        let inside = read(self)?;
        self.expect(close).map(|()| inside)
    }

    /// Runs `read`, which says whether it recognises the text, and goes back to where it started if it does not.
    pub fn attempt(&mut self, read: impl FnOnce(&mut Self) -> bool) -> bool {
        let before = (self.at, self.last_end);
        let is_recognised = read(self);
        if !is_recognised {
            self.templates.end.set(self.templates.end.get().filter(|&end| self.last_end <= end));
            (self.at, self.last_end) = before;
        }
        is_recognised
    }
}

//! A YAML document as a tree that knows its lines, and reading one from text.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use regiolect::define::Origin;
use regiolect::{Diagnostic, Place, Result, Source};
use regiolect_model::did_you_mean;
use saphyr_parser::{Event, Marker, Parser, ScalarStyle};

use super::{MAX_DEPTH, MAX_FILE_SIZE, MAX_NAME_LENGTH};

#[derive(Clone)]
pub(super) struct Node {
    pub value: Value,
    pub origin: Origin,
    column: u32,
}

#[derive(Clone)]
pub(super) enum Value {
    Null,
    Text(Rc<str>),
    /// A number or a truth value to write. What is read is text until something asks for a number.
    Bare(Rc<str>),
    List(Rc<[Node]>),
    Map(Rc<[(Node, Node)]>),
}

impl From<Value> for Node {
    fn from(value: Value) -> Self {
        Self { value, origin: Origin { file: "", line: 0 }, column: 0 }
    }
}

impl From<&str> for Node {
    fn from(text: &str) -> Self {
        Value::Text(text.into()).into()
    }
}

impl From<String> for Node {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl<T: Into<Node>> FromIterator<T> for Node {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Value::List(items.into_iter().map(T::into).collect()).into()
    }
}

/// Places, quoting and the order of keys do not count.
impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        match (&self.value, &other.value) {
            (Value::Null, Value::Null) => true,
            (Value::List(left), Value::List(right)) => left == right,
            (Value::Map(left), Value::Map(right)) => {
                left.len() == right.len() && left.iter().all(|entry| right.contains(entry))
            }
            _ => self.scalar().is_some() && self.scalar() == other.scalar(),
        }
    }
}

impl Node {
    pub fn bare(value: impl ToString) -> Self {
        Value::Bare(value.to_string().into()).into()
    }

    /// A map of the entries that have a value.
    pub fn map<'k>(entries: impl IntoIterator<Item = (&'k str, Option<Node>)>) -> Self {
        Value::Map(entries.into_iter().filter_map(|(key, value)| Some((key.into(), value?))).collect()).into()
    }

    pub fn place(&self) -> Place {
        Place { file: self.origin.file.into(), line: self.origin.line, column: self.column }
    }

    pub fn error(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(message).at(self.place())
    }

    /// An error for a word that is none of `known`.
    pub fn unknown<'k>(&self, what: &str, known: impl IntoIterator<Item = &'k str>) -> Diagnostic {
        let (word, known) = (self.name().unwrap_or("..."), Vec::from_iter(known));
        self.error(match did_you_mean(word, known.iter().copied()) {
            Some(close) => format!("unknown {what} `{word}`; did you mean `{close}`?"),
            None if (1..=30).contains(&known.len()) => {
                format!("unknown {what} `{word}`; expected one of `{}`", known.join("`, `"))
            }
            None => format!("unknown {what} `{word}`"),
        })
    }

    pub fn scalar(&self) -> Option<&str> {
        if let Value::Text(text) | Value::Bare(text) = &self.value { Some(text) } else { None }
    }

    /// The entries of a map; anything else has none.
    pub fn entries(&self) -> &[(Node, Node)] {
        if let Value::Map(entries) = &self.value { entries } else { &[] }
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entries().iter().find(|(own, _)| own.scalar() == Some(key)).map(|(_, value)| value)
    }

    pub fn required(&self, key: &str) -> Result<&Node> {
        self.get(key).ok_or_else(|| self.error(format!("the key `{key}` is missing")))
    }

    /// Checks that this is a map with no keys but these.
    pub fn has_only(&self, keys: &[&str]) -> Result {
        let Value::Map(entries) = &self.value else {
            return Err(self.error(format!("expected a map with keys such as `{}`", keys[0])));
        };
        let unknown = entries.iter().find(|(key, _)| !key.scalar().is_some_and(|key| keys.contains(&key)));
        unknown.map_or(Ok(()), |(key, _)| Err(key.unknown("key", keys.iter().copied())))
    }

    pub fn list(&self) -> Result<&[Node]> {
        if let Value::List(items) = &self.value { Ok(items) } else { Err(self.error("expected a list")) }
    }

    /// The list under `key`, which is empty if the key is left out.
    pub fn list_at(&self, key: &str) -> Result<&[Node]> {
        self.get(key).map_or(Ok(&[]), Node::list)
    }

    pub fn text(&self) -> Result<&str> {
        self.scalar().ok_or_else(|| self.error("expected text"))
    }

    /// Text that is short enough to compare and to quote in errors.
    pub fn name(&self) -> Result<&str> {
        let name = self.scalar().filter(|name| name.len() <= MAX_NAME_LENGTH);
        name.ok_or_else(|| self.error(format!("expected a name of at most {MAX_NAME_LENGTH} bytes")))
    }

    pub fn number<N: TryFrom<i128>>(&self) -> Result<N> {
        let number = self.scalar().and_then(|text| text.parse::<i128>().ok());
        N::try_from(number.ok_or_else(|| self.error("expected a decimal integer"))?)
            .map_err(|_| self.error("this number is out of range"))
    }

    pub fn boolean(&self) -> Result<bool> {
        self.scalar().and_then(|text| text.parse().ok()).ok_or_else(|| self.error("expected `true` or `false`"))
    }

    /// The truth value under `key`, which is false if the key is left out.
    pub fn is_set(&self, key: &str) -> Result<bool> {
        self.get(key).map_or(Ok(false), Node::boolean)
    }

    /// What this word stands for in `table`.
    pub fn one_of<T: Copy>(&self, what: &str, table: &[(&str, T)]) -> Result<T> {
        let word = self.name()?;
        let found = table.iter().find(|(known, _)| *known == word).map(|(_, value)| *value);
        found.ok_or_else(|| self.unknown(what, table.iter().map(|(known, _)| *known)))
    }
}

/// A node, with its size in bytes and its depth once aliases are written out.
#[derive(Clone)]
struct Measured {
    node: Node,
    size: usize,
    depth: usize,
}

/// A list or map whose end is still to come.
struct Open {
    start: Measured,
    anchor: usize,
    items: Vec<Node>,
}

impl Open {
    fn close(self, is_map: bool) -> Result<(Measured, usize)> {
        let mut seen = HashSet::new();
        for key in self.items.iter().step_by(2).filter(|_| is_map) {
            if !seen.insert(key.name()?) {
                return Err(key.error(format!("the key `{}` is given twice", key.name()?)));
            }
        }
        let pairs = self.items.chunks_exact(2).map(|pair| (pair[0].clone(), pair[1].clone()));
        let value = if is_map { Value::Map(pairs.collect()) } else { Value::List(self.items.into()) };
        Ok((Measured { node: Node { value, ..self.start.node }, ..self.start }, self.anchor))
    }
}

/// Which of the two formats a file is in.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Flavour {
    Dialects,
    /// LLVM's. Its tags say nothing that the keys do not, and each function of an expression takes three levels.
    Comprehensions,
}

impl Flavour {
    pub fn of(source: Source) -> Self {
        let lines = source.without_byte_order_mark().text.split(|&byte| byte == b'\n');
        let mut starts = lines.map(|line| line.strip_prefix(b"--- ").unwrap_or(line));
        if starts.any(|line| line.starts_with(b"!LinalgOpConfig")) { Self::Comprehensions } else { Self::Dialects }
    }
}

/// The documents of a file.
pub(super) fn parse(source: Source, flavour: Flavour) -> Result<Vec<Node>> {
    let deepest = if flavour == Flavour::Dialects { MAX_DEPTH } else { 10 * MAX_DEPTH };
    let (source, file) = (source.without_byte_order_mark(), crate::catalog::kept(source.name));
    let at = |line: usize, column: usize, value| {
        let line = source.first_line.saturating_add(line.saturating_sub(1) as u32);
        Node { value, origin: Origin { file, line }, column: column as u32 + 1 }
    };
    let marked = |marker: &Marker, value| at(marker.line(), marker.col(), value);
    let too_large =
        format!("a file of definitions can have at most {MAX_FILE_SIZE} bytes, with its aliases written out");
    if source.text.len() > MAX_FILE_SIZE {
        return Err(at(1, 0, Value::Null).error(too_large));
    }
    let line_of = |offset: usize| 1 + source.text[..offset].iter().filter(|&&byte| byte == b'\n').count();
    let not_text = |offset| at(line_of(offset), 0, Value::Null).error("a file of definitions must be UTF-8 text");
    let text = str::from_utf8(source.text).map_err(|error| not_text(error.valid_up_to()))?;
    // The parser would take a null character for the end of the file.
    text.find('\0').map_or(Ok(()), |offset| Err(not_text(offset)))?;
    let (mut documents, mut open, mut anchors) = (Vec::new(), Vec::<Open>::new(), HashMap::<usize, Measured>::new());
    let mut total = 0;
    for event in Parser::new_from_str(text) {
        let (event, span) =
            event.map_err(|error| marked(error.marker(), Value::Null).error(format!("bad YAML: {}", error.info())))?;
        let here = marked(&span.start, Value::Null);
        let too_deep = || here.error(format!("a file of definitions can nest at most {deepest} levels deep"));
        let (done, anchor) = match event {
            Event::Scalar(.., Some(_)) | Event::SequenceStart(_, Some(_)) | Event::MappingStart(_, Some(_))
                if flavour == Flavour::Dialects =>
            {
                return Err(here.error("definitions have no YAML tags; put text that starts with `!` in quotes"));
            }
            Event::Scalar(text, style, anchor, _) => {
                let is_null = style == ScalarStyle::Plain && matches!(&*text, "" | "~" | "null");
                let value = if is_null { Value::Null } else { Value::Text((*text).into()) };
                total += text.len() + 1;
                (Measured { node: marked(&span.start, value), size: text.len() + 1, depth: 0 }, anchor)
            }
            Event::SequenceStart(..) | Event::MappingStart(..) if open.len() == deepest => return Err(too_deep()),
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                open.push(Open { start: Measured { node: here, size: 1, depth: 1 }, anchor, items: Vec::new() });
                continue;
            }
            Event::SequenceEnd | Event::MappingEnd if let Some(last) = open.pop() => {
                last.close(event == Event::MappingEnd)?
            }
            Event::Alias(anchor) => {
                let named =
                    anchors.get(&anchor).ok_or_else(|| here.error("an alias cannot stand inside what it names"))?;
                total += named.size;
                (named.clone(), 0)
            }
            _ => continue,
        };
        if total > MAX_FILE_SIZE {
            return Err(here.error(too_large));
        } else if open.len() + done.depth > deepest {
            return Err(too_deep());
        } else if anchor != 0 {
            anchors.insert(anchor, done.clone());
        }
        match open.last_mut() {
            Some(Open { start, items, .. }) => {
                (start.size, start.depth) = (start.size + done.size, start.depth.max(done.depth + 1));
                items.push(done.node);
            }
            None => documents.push(done.node),
        }
    }
    documents.retain(|document| !matches!(document.value, Value::Null));
    if documents.is_empty() { Err(at(1, 0, Value::Null).error("the file defines no dialect")) } else { Ok(documents) }
}

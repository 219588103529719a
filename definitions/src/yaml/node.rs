//! A YAML document as a tree that knows its lines.

use std::rc::Rc;

use regiolect::define::Origin;
use regiolect::{Diagnostic, Place, Result};
use regiolect_model::did_you_mean;

use super::MAX_NAME_LENGTH;

#[derive(Clone)]
pub(super) struct Node {
    pub value: Value,
    pub origin: Origin,
    pub column: u32,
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
        self.get(key).ok_or_else(|| match self.value {
            Value::Map(_) => self.error(format!("the key `{key}` is missing")),
            _ => self.error(format!("expected a map with the key `{key}`")),
        })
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

//! The text of one check: plain text, `{{regex}}` and `[[variables]]`.

use std::ops::Range;

use super::search::{Part, search};
use super::variables::{Numeric, Value, Variables, is_name, look_up};
use crate::posix;

#[derive(Default)]
pub(super) struct Pattern {
    pieces: Vec<Piece>,
}

enum Piece {
    Text(String),
    Regex(String),
    Define {
        name: String,
        regex: String,
    },
    Use(String),
    /// A use of the variable that the piece with this index defines.
    Repeat(usize),
    Number(Numeric),
}

impl Pattern {
    pub(super) fn literal(text: &str) -> Self {
        Self { pieces: vec![Piece::Text(text.into())] }
    }

    /// Matches the line break before an empty line.
    pub(super) fn empty_line() -> Self {
        Self { pieces: vec![Piece::Regex("\n$".into())] }
    }

    /// `line` is the value of `@LINE`. `margins` are regular expressions to match before and after the text.
    pub(super) fn parse(mut text: &str, line: usize, margins: Option<[&str; 2]>) -> Result<Self, String> {
        let mut pattern = Self::default();
        pattern.pieces.extend(margins.map(|[before, _]| Piece::Regex(before.into())));
        while !text.is_empty() {
            let (piece, rest) = if let Some(rest) = text.strip_prefix("{{") {
                let (regex, rest) = rest.split_once("}}").ok_or("`{{` is not closed")?;
                (Piece::Regex(translate(regex)?), rest)
            } else if opens_variable(text) {
                let (inside, rest) = split_variable(&text[2..])?;
                (pattern.variable(inside, line)?, rest)
            } else {
                let mut starts = text.char_indices().skip(1).map(|(at, _)| at);
                let end = starts.find(|&at| text[at..].starts_with("{{") || opens_variable(&text[at..]));
                let (plain, rest) = text.split_at(end.unwrap_or(text.len()));
                (Piece::Text(plain.into()), rest)
            };
            pattern.pieces.push(piece);
            text = rest;
        }
        pattern.pieces.extend(margins.map(|[_, after]| Piece::Regex(after.into())));
        Ok(pattern)
    }

    /// Reads what is between `[[` and `]]`.
    fn variable(&self, inside: &str, line: usize) -> Result<Piece, String> {
        if let Some(numeric) = inside.strip_prefix('#').or(inside.starts_with("@LINE").then_some(inside)) {
            let numeric = Numeric::parse(numeric, line)?;
            if let Some(name) = numeric.uses().find(|name| self.definition(name).is_some()) {
                return Err(format!("the number `{name}` cannot be used on the line that defines it"));
            }
            return Ok(Piece::Number(numeric));
        }
        let (name, regex) = inside.split_once(':').map_or((inside, None), |(name, regex)| (name, Some(regex)));
        if !is_name(name) {
            return Err(format!("`{name}` is not a variable name; to match `[[` itself, add {{LITERAL}} to the check"));
        }
        Ok(match regex {
            Some("") => Piece::Define { name: name.into(), regex: String::new() },
            Some(regex) => Piece::Define { name: name.into(), regex: translate(regex)? },
            None => match self.definition(name) {
                Some(index) if matches!(self.pieces[index], Piece::Define { .. }) => Piece::Repeat(index),
                _ => Piece::Use(name.into()),
            },
        })
    }

    /// The index of the last piece that defines `wanted`.
    fn definition(&self, wanted: &str) -> Option<usize> {
        self.pieces.iter().rposition(|piece| piece.defines() == Some(wanted))
    }

    pub(super) fn has_variables(&self) -> bool {
        !self.uses().is_empty() || self.pieces.iter().any(|piece| piece.defines().is_some())
    }

    /// The variables that earlier checks must have defined.
    pub(super) fn uses(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for piece in &self.pieces {
            match piece {
                Piece::Use(name) => names.push(name.as_str()),
                Piece::Number(numeric) => names.extend(numeric.uses()),
                _ => {}
            }
        }
        names
    }

    /// The first match in `text`, whose definitions go into `variables`.
    pub(super) fn find(&self, text: &str, variables: &mut Variables) -> Result<Option<Range<usize>>, String> {
        let parts = self.pieces.iter().map(|piece| piece.resolve(variables)).collect::<Result<Vec<_>, _>>()?;
        let Some(found) = search(&parts, text)? else { return Ok(None) };
        let mut defined = Vec::new();
        for (piece, range) in self.pieces.iter().zip(found.parts) {
            match piece {
                Piece::Define { name, .. } => defined.push((name.clone(), Value::Text(text[range].into()))),
                Piece::Number(numeric @ Numeric { defines: Some(name), .. }) => {
                    let (_, format) = numeric.evaluate(variables)?;
                    defined.push((name.clone(), Value::Number(format.read(&text[range])?, format)));
                }
                _ => {}
            }
        }
        variables.extend(defined);
        Ok(Some(found.whole))
    }
}

impl Piece {
    fn defines(&self) -> Option<&str> {
        match self {
            Self::Define { name, .. } | Self::Number(Numeric { defines: Some(name), .. }) => Some(name),
            _ => None,
        }
    }

    fn resolve(&self, variables: &Variables) -> Result<Part, String> {
        Ok(match self {
            Self::Text(text) => Part::Text(text.clone()),
            Self::Regex(regex) | Self::Define { regex, .. } => Part::Regex(regex.clone()),
            Self::Repeat(index) => Part::Repeat(*index),
            Self::Use(name) => match look_up(variables, name)? {
                Value::Text(text) => Part::Text(text.clone()),
                Value::Number(..) => return Err(format!("`{name}` is a number: use `[[#{name}]]`")),
            },
            Self::Number(numeric) => match numeric.evaluate(variables)? {
                (Some(number), format) => Part::Text(format.spell(number)?),
                (None, format) => Part::Regex(format.regex().into()),
            },
        })
    }
}

fn translate(regex: &str) -> Result<String, String> {
    posix::translate(regex, posix::Brackets { stop_at_newline: true })
}

/// In `[[[NAME]]]`, the first bracket is plain text.
fn opens_variable(text: &str) -> bool {
    text.starts_with("[[") && !text.starts_with("[[[")
}

/// Splits around the closing `]]`, passing over the brackets of a regular expression.
fn split_variable(text: &str) -> Result<(&str, &str), String> {
    let mut depth = 0usize;
    let mut chars = text.char_indices();
    while let Some((at, next)) = chars.next() {
        match next {
            ']' if depth == 0 && text[at..].starts_with("]]") => return Ok((&text[..at], &text[at + 2..])),
            ']' if depth == 0 => break,
            ']' => depth -= 1,
            '[' => depth += 1,
            '\\' => _ = chars.next(),
            _ => {}
        }
    }
    Err("`[[` is not closed; to match `[[` itself, add {LITERAL} to the check".into())
}

//! Locations.

use super::Parser;
use crate::context::StatedPoint;
use crate::{FileRange, Location, Name, Op, RangeForm, Result, Value, words};

/// The location of an op or argument, which can be an alias that the text defines later.
#[derive(Clone, Copy, Debug)]
pub(crate) enum PendingLocation {
    Known(Location),
    /// The offset of the alias's name.
    Later(u32),
}

pub(super) enum LateLocation {
    Op(Op, u32),
    Argument(Value, u32),
}

impl Parser<'_> {
    /// Reads what stands inside `loc(..)`.
    pub fn location(&mut self) -> Result<Location> {
        let (start, context) = (self.at, self.context);
        match self.peek() {
            b'#' if let Some(location) = self.aliased_location() => Ok(location),
            b'#' => self
                .attribute()?
                .as_location(context)
                .ok_or_else(|| self.error_at(start, "this attribute is not a location")),
            b'"' => {
                let name = self.repeated_name()?;
                if self.eat(":") {
                    return self.file_range(name);
                }
                let child =
                    if self.is_at("(") { self.enclosed("(", ")", Self::inner_location)? } else { Location::UNKNOWN };
                Ok(Location::named(context, name, child))
            }
            _ if self.eat("unknown") => Ok(Location::UNKNOWN),
            _ if self.eat("callsite") => self.enclosed("(", ")", |parser| {
                let callee = parser.inner_location()?;
                parser.expect("at")?;
                Ok(Location::call_site(context, callee, parser.inner_location()?))
            }),
            _ if self.eat("fused") => {
                let metadata = self.is_at("<").then(|| self.enclosed("<", ">", Self::attribute)).transpose()?;
                Ok(Location::fused(context, &self.list("[", "]", Self::inner_location)?, metadata))
            }
            _ => Err(self.expected("a location")),
        }
    }

    fn inner_location(&mut self) -> Result<Location> {
        self.nested(Self::location)
    }

    fn file_range(&mut self, file: Name) -> Result<Location> {
        let line = self.line_or_column()?;
        if !self.eat(":") {
            return Ok(Location::range(
                self.context,
                FileRange { file, start: (line, 0), end: (line, 0), form: RangeForm::Line },
            ));
        }
        let start = (line, self.line_or_column()?);
        if !self.eat("to") {
            return Ok(Location::file(self.context, file, line, start.1));
        }
        let (end_line, form) =
            if self.is_at(":") { (line, RangeForm::Columns) } else { (self.line_or_column()?, RangeForm::Lines) };
        self.expect(":")?;
        Ok(Location::range(self.context, FileRange { file, start, end: (end_line, self.line_or_column()?), form }))
    }

    fn line_or_column(&mut self) -> Result<u32> {
        if self.is_at("-") { Err(self.expected("a line or column number")) } else { self.integer() }
    }

    /// Reads the `loc(..)` after an op or argument, if there is one.
    #[inline]
    pub(super) fn trailing_location(&mut self) -> Result<Option<PendingLocation>> {
        if self.eat("loc") { self.enclosed("(", ")", Self::location_or_later_alias).map(Some) } else { Ok(None) }
    }

    /// Reads a `loc(..)` if one is next, where there is nothing for it to belong to.
    pub fn skip_location(&mut self) -> Result {
        self.trailing_location().map(drop)
    }

    fn aliased_location(&mut self) -> Option<Location> {
        let (start, end) = (self.at, self.prefixed_end(self.at));
        let aliased = self.aliases.get(&self.text[start..end]).filter(|_| self.is_alias(start, end))?;
        aliased.location(self.context).inspect(|_| self.advance_to(end))
    }

    fn location_or_later_alias(&mut self) -> Result<PendingLocation> {
        let (start, end) = (self.at, self.prefixed_end(self.at));
        if self.is_at("#") && self.is_alias(start, end) && self.aliases.get(&self.text[start..end]).is_none() {
            self.advance_to(end);
            return Ok(PendingLocation::Later(start as u32));
        }
        self.lazy_location().map(PendingLocation::Known)
    }

    /// As [`location`](Self::location), but a plain point is not interned.
    pub(super) fn lazy_location(&mut self) -> Result<Location> {
        self.stated_point().map_or_else(|| self.location(), Ok)
    }

    /// Reads `"file":1:2`, if it is spelled plainly, has the same file as the last location, and ends the `loc(..)`.
    fn stated_point(&mut self) -> Option<Location> {
        let (text, file) = self.memo.last_name.filter(|(text, _)| words::starts_with(&self.text[self.at..], text))?;
        let number = |colon: usize| {
            let end = words::skip(self.text, colon + 1, words::DIGITS);
            let digits =
                self.text.get(colon + 1..end).filter(|it| self.text[colon] == b':' && (1..=9).contains(&it.len()))?;
            Some((digits.iter().fold(0, |number, digit| 10 * number + u32::from(digit - b'0')), end))
        };
        let (line, colon) = number(self.at + text.len())?;
        let (column, end) = number(colon).filter(|&(_, end)| self.byte_at(end) == b')')?;
        // Nothing else has the location of this closing parenthesis.
        let point = StatedPoint { offset: end as u32, file, line, column };
        self.advance_to(end);
        Some(self.file.stated_location(self.context, point))
    }

    pub(super) fn resolve_late_locations(&mut self) -> Result {
        for late in std::mem::take(&mut self.late_locations) {
            let (LateLocation::Op(_, start) | LateLocation::Argument(_, start)) = late;
            let name = &self.text[start as usize..self.prefixed_end(start as usize)];
            let fail = |problem| self.error_at(start as usize, format!("'{}' {problem}", name.escape_ascii()));
            let aliased = self.aliases.get(name).ok_or_else(|| fail("is never defined"))?;
            let location = aliased.location(self.context).ok_or_else(|| fail("is not a location"))?;
            match late {
                LateLocation::Op(op, _) => self.ir.set_location(op, location),
                LateLocation::Argument(argument, _) => self.ir.set_argument_location(argument, location),
            }
        }
        Ok(())
    }
}

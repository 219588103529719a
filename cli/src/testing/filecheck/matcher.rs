//! Walks the checks and the output together.

use std::fmt::Write;
use std::ops::Range;

use super::Checks;
use super::directive::{Directive, Kind};
use super::variables::{Value, Variables};
use crate::testing::Failure;

/// How much of the output a failure shows: lines before and after the place, and characters of each.
const LINES_BEFORE: usize = 3;
const LINES_AFTER: usize = 10;
const LINE_WIDTH: usize = 240;

/// A stretch of the output, in bytes.
type Span = Range<usize>;

pub(super) struct Matcher<'a> {
    pub checks: &'a Checks<'a>,
    pub output: &'a str,
    pub variables: Variables,
}

impl<'a> Matcher<'a> {
    /// Labels are found first, and confine the checks between them to the output between them.
    pub(super) fn run(mut self) -> Result<(), Failure> {
        let mut rest = &self.checks.directives[..];
        let mut start = 0;
        while let Some(index) = rest.iter().position(|it| it.kind == Kind::Label) {
            let end = self.expect(&rest[index], start..self.output.len())?.end;
            self.block(&rest[..=index], start..end, false)?;
            if self.checks.options.enable_var_scope {
                self.variables.retain(|name, _| name.starts_with('$'));
            }
            (rest, start) = (&rest[index + 1..], end);
        }
        self.block(rest, start..self.output.len(), true)
    }

    fn block(&mut self, directives: &'a [Directive], mut span: Span, is_last: bool) -> Result<(), Failure> {
        let mut unordered: Vec<_> = self.checks.implicit_nots.iter().collect();
        for directive in directives {
            if !directive.kind.is_ordered() {
                unordered.push(directive);
                continue;
            }
            let nots = self.unordered(&unordered, &mut span)?;
            let found = self.ordered(directive, span.clone())?;
            self.forbid(nots, span.start..found.start)?;
            span.start = found.end;
            unordered = self.checks.implicit_nots.iter().collect();
        }
        if is_last {
            let nots = self.unordered(&unordered, &mut span)?;
            self.forbid(nots, span)?;
        }
        Ok(())
    }

    fn ordered(&mut self, directive: &Directive, span: Span) -> Result<Span, Failure> {
        let mut found = self.expect(directive, span.clone())?;
        // The line break that an empty line's pattern matches belongs to the line before.
        found.start += usize::from(directive.kind == Kind::Empty);
        let breaks = self.output[span.start..found.start].matches('\n').count();
        let complaint = match (directive.kind, breaks) {
            (Kind::Next | Kind::Empty, 0) => "the match is on the same line as the one before",
            (Kind::Next | Kind::Empty, 2..) => "the next line does not match, though a later one does",
            (Kind::Same, 1..) => "the rest of the line does not match, though a later line does",
            (Kind::Count(count), _) => {
                for matches in 1..count {
                    let Some(next) = self.find(directive, found.end..span.end)? else {
                        return Err(self.failure(directive, &format!("only {matches} of {count} matches"), found.end));
                    };
                    found.end = next.end;
                }
                return Ok(found);
            }
            _ => return Ok(found),
        };
        Err(self.failure(directive, complaint, span.start))
    }

    /// Matches a run of DAG and NOT checks and moves `span` past it. Returns the NOT checks at its end, which reach
    /// as far as the next match.
    fn unordered<'b>(&mut self, run: &'b [&'a Directive], span: &mut Span) -> Result<&'b [&'a Directive], Failure> {
        let mut nots: &[_] = &[];
        for group in run.chunk_by(|left, right| left.kind == right.kind) {
            if group[0].kind == Kind::Not {
                nots = group;
                continue;
            }
            let mut taken = Vec::new();
            for directive in group {
                self.claim(directive, span.clone(), &mut taken)?;
            }
            self.forbid(nots, span.start..taken[0].start)?;
            span.start = taken[taken.len() - 1].end;
            nots = &[];
        }
        Ok(nots)
    }

    /// Adds to the sorted `taken` the first match that overlaps none of them.
    fn claim(&mut self, directive: &Directive, mut span: Span, taken: &mut Vec<Span>) -> Result<(), Failure> {
        loop {
            let found = self.expect(directive, span.clone())?;
            let index = taken.partition_point(|other| other.end <= found.start);
            match taken.get(index) {
                Some(other) if other.start < found.end => span.start = other.end,
                _ => {
                    taken.insert(index, found);
                    return Ok(());
                }
            }
        }
    }

    fn forbid(&mut self, nots: &[&Directive], span: Span) -> Result<(), Failure> {
        for directive in nots {
            if let Some(found) = self.find(directive, span.clone())? {
                return Err(self.failure(directive, "the output has a match", found.start));
            }
        }
        Ok(())
    }

    fn expect(&mut self, directive: &Directive, span: Span) -> Result<Span, Failure> {
        self.find(directive, span.clone())?.ok_or_else(|| {
            let complaint = if span.end < self.output.len() {
                format!("no match before the next label, on output line {}", self.line_of(span.end))
            } else {
                "no match in the rest of the output".into()
            };
            self.failure(directive, &complaint, span.start)
        })
    }

    fn find(&mut self, directive: &Directive, span: Span) -> Result<Option<Span>, Failure> {
        match directive.pattern.find(&self.output[span.clone()], &mut self.variables) {
            Ok(found) => Ok(found.map(|it| span.start + it.start..span.start + it.end)),
            Err(complaint) => Err(self.failure(directive, &complaint, span.start)),
        }
    }

    fn line_of(&self, offset: usize) -> usize {
        self.output[..offset].matches('\n').count() + 1
    }

    /// A report that shows the pattern, its variables and the output around `offset`.
    fn failure(&self, directive: &Directive, complaint: &str, offset: usize) -> Failure {
        let mut report = format!("{}: {complaint}\n  pattern: {}", directive.name, directive.text);
        for name in directive.pattern.uses() {
            _ = match self.variables.get(name) {
                Some(Value::Text(text)) => write!(report, "\n  with {name} = {text}"),
                Some(Value::Number(number, _)) => write!(report, "\n  with {name} = {number}"),
                None => Ok(()),
            };
        }
        report += "\n  output:";
        let marked = self.line_of(offset);
        let lines = (1..=marked + LINES_AFTER).zip(self.output.lines());
        for (number, line) in lines.filter(|(number, _)| number + LINES_BEFORE >= marked) {
            let mark = if number == marked { '>' } else { ' ' };
            let cut = if line.chars().nth(LINE_WIDTH).is_some() { "..." } else { "" };
            _ = write!(report, "\n  {mark}{number:>4} | {line:.LINE_WIDTH$}{cut}");
        }
        match directive.line {
            Some(line) => Failure::at(self.checks.file, line, report),
            None => Failure::in_file(self.checks.file, report),
        }
    }
}

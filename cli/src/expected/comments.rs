//! Reads the `expected-` comments of a text.

use memchr::memmem;
use regex_lite::{Regex, escape};
use regiolect::Source;

use super::{Mismatch, Severity};
use crate::posix;

const KEYWORD: &str = "expected-";

/// One `expected-` comment.
pub(super) struct Expectation {
    line: u32,
    column: u32,
    /// The line that the diagnostic must be on, which an offset may put outside the file.
    pub target: Option<i64>,
    pub severity: Severity,
    pub text: String,
    regex: Option<Regex>,
    pub met: bool,
}

impl Expectation {
    pub fn accepts(&self, message: &str) -> bool {
        self.regex.as_ref().map_or_else(|| message.contains(&self.text), |regex| regex.is_match(message))
    }

    pub fn mismatch(&self, message: String) -> Mismatch {
        Mismatch { line: self.line, column: self.column, message }
    }
}

pub(super) fn read_expectations(chunk: &Source, malformed: &mut Vec<Mismatch>) -> Vec<Expectation> {
    let mut expectations = Vec::<Expectation>::new();
    if memmem::find(chunk.text, KEYWORD.as_bytes()).is_none() {
        return expectations;
    }
    // `@above` and `@below` mean the nearest line that holds no expectation.
    let mut above = chunk.first_line;
    let mut waiting_for_below = Vec::<usize>::new();
    for (line, text) in (chunk.first_line..=u32::MAX).zip(String::from_utf8_lossy(chunk.text).split('\n')) {
        let found = text.match_indices(KEYWORD).find_map(|(at, _)| Some((at, Comment::parse(&text[at..])?)));
        let Some((at, Comment { severity, is_regex, place, text })) = found else {
            waiting_for_below.drain(..).for_each(|index| expectations[index].target = Some(line.into()));
            above = line;
            continue;
        };
        let column = u32::try_from(at + 1).unwrap_or(u32::MAX);
        let regex = match is_regex.then(|| compile(text)).transpose() {
            Ok(regex) => regex,
            Err(message) => {
                malformed.push(Mismatch { line, column, message });
                continue;
            }
        };
        let target = match place {
            Place::Offset(offset) => Some(offset.saturating_add(line.into())),
            Place::Above => Some(above.into()),
            Place::Below => {
                waiting_for_below.push(expectations.len());
                Some(i64::from(line) + 1)
            }
            Place::Unknown => None,
        };
        expectations.push(Expectation { line, column, target, severity, text: text.into(), regex, met: false });
    }
    expectations
}

/// What follows the `@`.
enum Place {
    Offset(i64),
    Above,
    Below,
    Unknown,
}

/// The parts of `expected-error-re @+1 {{text}}`.
struct Comment<'a> {
    severity: Severity,
    is_regex: bool,
    place: Place,
    text: &'a str,
}

impl<'a> Comment<'a> {
    /// Reads from the keyword to the end of the line. Anything that strays from the form is prose.
    fn parse(source: &'a str) -> Option<Self> {
        let rest = source.strip_prefix(KEYWORD)?;
        let (severity, rest) = Severity::ALL.into_iter().find_map(|it| Some((it, rest.strip_prefix(it.name())?)))?;
        let (is_regex, rest) = rest.strip_prefix("-re").map_or((false, rest), |rest| (true, rest));
        let (place, text) = rest.trim_end().strip_suffix("}}")?.split_once("{{")?;
        let place = match place.trim_matches(' ') {
            "" => Place::Offset(0),
            "@above" => Place::Above,
            "@below" => Place::Below,
            "@unknown" => Place::Unknown,
            offset => Place::Offset(offset.strip_prefix('@').filter(|it| it.starts_with(['+', '-']))?.parse().ok()?),
        };
        Some(Self { severity, is_regex, place, text })
    }
}

/// Compiles plain text that has regular expressions between `{{` and `}}`.
fn compile(mut text: &str) -> Result<Regex, String> {
    let mut regex = String::from("(?s)");
    while let Some((plain, rest)) = text.split_once("{{") {
        let (inner, rest) = rest.split_once("}}").ok_or("found start of regex with no end '}}'")?;
        regex.extend([escape(plain), posix::translate(inner, posix::Brackets { stop_at_newline: false })?]);
        text = rest;
    }
    Regex::new(&(regex + &escape(text))).map_err(|error| format!("invalid regex: {error}"))
}

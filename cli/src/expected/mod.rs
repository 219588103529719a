//! `--verify-diagnostics`: compares the diagnostics of a run with the input's `expected-error {{...}}` comments.

pub(crate) mod posix;

use std::collections::HashMap;
use std::fmt;

use memchr::memmem;
use regex_lite::{Regex, escape};
use regiolect::Source;

const KEYWORD: &str = "expected-";

/// How serious a diagnostic is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Severity {
    Error,
    Warning,
    Note,
    Remark,
}

impl Severity {
    const ALL: [Self; 4] = [Self::Error, Self::Warning, Self::Note, Self::Remark];

    fn name(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Note => "note",
            Self::Remark => "remark",
        }
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A diagnostic that the run produced. Each attached note is one of its own.
#[derive(Clone, Debug)]
pub(crate) struct Seen {
    pub severity: Severity,
    /// The line in the whole file; `None` for an unknown location or another file.
    pub line: Option<u32>,
    pub column: u32,
    pub message: String,
}

/// An error to report: a diagnostic that nothing expected, or an expectation that is unmet or malformed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mismatch {
    /// The line in the whole file; 0 for an unexpected diagnostic that had none.
    pub line: u32,
    pub column: u32,
    pub message: String,
}

/// Every difference between `seen` and what `chunk` expects. With `only_expected`, further diagnostics are allowed.
pub(crate) fn check(chunk: &Source, seen: &[Seen], only_expected: bool) -> Vec<Mismatch> {
    let mut mismatches = Vec::new();
    let mut expectations = read_expectations(chunk, &mut mismatches);
    let mut by_target = HashMap::<_, Vec<usize>>::new();
    for (index, expectation) in expectations.iter().enumerate() {
        by_target.entry(expectation.target).or_default().push(index);
    }

    for Seen { severity, line, column, message } in seen {
        let on_line = by_target.get(&line.map(i64::from)).into_iter().flatten().copied();
        let same_text: Vec<_> = on_line.filter(|&index| expectations[index].accepts(message)).collect();
        // As in mlir-opt, the first that fits takes every diagnostic, even when it is already met.
        if let Some(&index) = same_text.iter().find(|&&index| expectations[index].severity == *severity) {
            expectations[index].met = true;
        } else if !only_expected {
            mismatches.push(match same_text.last().map(|&index| &expectations[index]) {
                Some(near) => {
                    near.mismatch(format!("'{severity}' diagnostic emitted when expecting a '{}'", near.severity))
                }
                None => {
                    let message = format!("unexpected {severity}: {message}");
                    Mismatch { line: line.unwrap_or(0), column: *column, message }
                }
            });
        }
    }

    let unmet = expectations.iter().filter(|it| !it.met);
    mismatches
        .extend(unmet.map(|it| it.mismatch(format!("expected {} \"{}\" was not produced", it.severity, it.text))));
    mismatches
}

/// One `expected-` comment.
struct Expectation {
    line: u32,
    column: u32,
    /// The line that the diagnostic must be on, which an offset may put outside the file.
    target: Option<i64>,
    severity: Severity,
    text: String,
    regex: Option<Regex>,
    met: bool,
}

impl Expectation {
    fn accepts(&self, message: &str) -> bool {
        self.regex.as_ref().map_or_else(|| message.contains(&self.text), |regex| regex.is_match(message))
    }

    fn mismatch(&self, message: String) -> Mismatch {
        Mismatch { line: self.line, column: self.column, message }
    }
}

fn read_expectations(chunk: &Source, malformed: &mut Vec<Mismatch>) -> Vec<Expectation> {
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks a chunk that starts on line 10 against the error "bad op (3)" on `line`.
    fn report(text: &str, line: Option<u32>, only_expected: bool) -> Vec<String> {
        let seen = Seen { severity: Severity::Error, line, column: 2, message: "bad op (3)".into() };
        let mismatches = check(&Source { first_line: 10, ..text.into() }, &[seen], only_expected);
        mismatches.iter().map(|it| format!("{}:{}: {}", it.line, it.column, it.message)).collect()
    }

    #[test]
    fn accepts_every_form() {
        let cases = [
            ("op // expected-error {{bad op}}", Some(10)),
            ("op // expected-error{{}} \r\n", Some(10)),
            ("// expected-error@+2 {{op (3)}}\n\nop", Some(12)),
            ("op\n// expected-error @-1 {{bad}}", Some(10)),
            ("\nop\n// expected-error @above {{bad}}", Some(11)),
            ("// expected-error @below {{bad}}\nop", Some(11)),
            ("// expected-error @unknown {{bad}}", None),
            ("op // expected-error-re {{b{{.*}} ({{[[:digit:]]+}})}}", Some(10)),
        ];
        for (text, line) in cases {
            assert_eq!(report(text, line, false), [""; 0], "{text}");
        }
    }

    #[test]
    fn reports_differences() {
        let unexpected = "10:2: unexpected error: bad op (3)";
        let cases: [(&str, &[&str]); 6] = [
            ("op", &[unexpected]),
            ("// expected-error {{bad}} and more", &[unexpected]),
            ("// expected-error @-99 {{bad}}", &[unexpected, "10:4: expected error \"bad\" was not produced"]),
            ("// expected-error-re {{a{{b}}", &["10:4: found start of regex with no end '}}'", unexpected]),
            (
                "op\n// expected-note @above {{x}}\n// expected-error @above {{bad}}",
                &["11:4: expected note \"x\" was not produced"],
            ),
            (
                "// expected-remark {{bad}}",
                &[
                    "10:4: 'error' diagnostic emitted when expecting a 'remark'",
                    "10:4: expected remark \"bad\" was not produced",
                ],
            ),
        ];
        for (text, expected) in cases {
            assert_eq!(report(text, Some(10), false), expected, "{text}");
        }
        assert_eq!(report("op", None, false), ["0:2: unexpected error: bad op (3)"]);
    }

    #[test]
    fn only_expected_still_needs_the_expected() {
        let text = "// expected-error @below {{x}}\n// expected-note @below {{y}}\nop";
        let expected = ["10:4: expected error \"x\" was not produced", "11:4: expected note \"y\" was not produced"];
        assert_eq!(report(text, Some(12), true), expected);
    }
}

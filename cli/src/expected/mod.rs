//! `--verify-diagnostics`: compares the diagnostics of a run with the input's `expected-error {{...}}` comments.

mod comments;

use std::collections::HashMap;
use std::fmt;

use comments::read_expectations;
use regiolect::Source;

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

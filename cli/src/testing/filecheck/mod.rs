//! Matches output against `CHECK` lines in the syntax of LLVM's FileCheck.

mod directive;
mod matcher;
mod options;
mod pattern;
mod search;
#[cfg(test)]
mod tests;
mod variables;

use directive::Directive;
pub(super) use directive::{comment_text, refuse_unread_checks};
use matcher::Matcher;
pub(super) use options::Options;

use super::Failure;

/// The checks of one file that one FileCheck command reads.
pub(super) struct Checks<'a> {
    file: &'a str,
    options: &'a Options,
    directives: Vec<Directive>,
    implicit_nots: Vec<Directive>,
}

impl<'a> Checks<'a> {
    /// `file` names `source` in failures. `known` are the prefixes of other commands, which are not misspellings.
    pub(super) fn parse(file: &'a str, source: &str, options: &'a Options, known: &[String]) -> Result<Self, Failure> {
        let directives = directive::parse(file, &canonical(source, options), options, known)?;
        let implicit_nots = options.implicit_nots.iter().map(|text| Directive::implicit_not(text));
        let implicit_nots = implicit_nots.collect::<Result<_, _>>().map_err(|why| Failure::in_file(file, why))?;
        Ok(Self { file, options, directives, implicit_nots })
    }

    pub(super) fn run(&self, output: &str) -> Result<(), Failure> {
        if output.is_empty() && !self.options.allow_empty {
            return Err(Failure::in_file(self.file, "the output is empty; if it may be, pass --allow-empty"));
        }
        let output = &canonical(output, self.options);
        Matcher { checks: self, output, variables: self.options.variables.clone() }.run()
    }
}

/// `text` with Unix line ends and, unless whitespace is strict, one space for each run of spaces and tabs.
fn canonical(text: &str, options: &Options) -> String {
    let mut out = String::with_capacity(text.len());
    for character in text.replace("\r\n", "\n").chars() {
        if options.strict_whitespace || !matches!(character, ' ' | '\t') {
            out.push(character);
        } else if !out.ends_with(' ') {
            out.push(' ');
        }
    }
    out
}

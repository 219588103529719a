//! Finds the checks in a file, and the comments that were meant to be checks.

use super::Options;
use super::pattern::Pattern;
use crate::testing::Failure;

pub(super) const DEFAULT_PREFIX: &str = "CHECK";

/// Words whose colon hides the rest of a line from FileCheck.
const COMMENTS: [&str; 2] = ["COM", "RUN"];

/// A shorter prefix with a slip in it, or without its colon, cannot be told from prose or IR.
const SHORTEST_MISSPELLABLE: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// This many matches, one after another.
    Count(usize),
    Next,
    Same,
    Empty,
    Not,
    Dag,
    Label,
}

impl Kind {
    fn from_suffix(suffix: &str) -> Option<Self> {
        Some(match suffix {
            "" => Self::Count(1),
            "-NEXT" => Self::Next,
            "-SAME" => Self::Same,
            "-EMPTY" => Self::Empty,
            "-NOT" => Self::Not,
            "-DAG" => Self::Dag,
            "-LABEL" => Self::Label,
            _ => Self::Count(suffix.strip_prefix("-COUNT-")?.parse().ok().filter(|&count| count > 0)?),
        })
    }

    /// Whether its match comes after that of every check above it.
    pub(super) fn is_ordered(self) -> bool {
        !matches!(self, Self::Not | Self::Dag)
    }
}

/// One check.
pub(super) struct Directive {
    pub kind: Kind,
    /// As written, such as `CHECK-NEXT`.
    pub name: String,
    /// `None` if it comes from the command line.
    pub line: Option<usize>,
    pub text: String,
    pub pattern: Pattern,
}

/// The checks with the prefixes of `options`. `known` are all prefixes that the file's RUN lines use.
pub(super) fn parse(file: &str, source: &str, options: &Options, known: &[String]) -> Result<Vec<Directive>, Failure> {
    let known = [known, &options.prefixes].concat();
    let mut unused: Vec<_> = options.prefixes.iter().collect();
    let mut directives = Vec::<Directive>::new();
    for (number, line) in (1..).zip(source.lines()) {
        let failure = |message| Failure::at(file, number, message);
        let Some(header) = find_header(line, &options.prefixes, &known).map_err(failure)? else { continue };
        if matches!(header.kind, Kind::Next | Kind::Same | Kind::Empty)
            && !directives.iter().any(|it| it.kind.is_ordered())
        {
            return Err(failure(format!("{} has no earlier match to follow", header.name)));
        }
        unused.retain(|prefix| *prefix != header.prefix);
        directives.push(header.finish(number, options).map_err(failure)?);
    }
    // `--implicit-check-not` alone is a complete test.
    let is_implicit = !options.implicit_nots.is_empty() && options.prefixes == [DEFAULT_PREFIX];
    let excused = is_implicit || (options.allow_unused_prefixes && !directives.is_empty());
    match unused.first() {
        Some(prefix) if !excused => Err(Failure::in_file(file, format!("no check has the prefix `{prefix}`"))),
        _ => Ok(directives),
    }
}

/// Fails if `source` has `CHECK` lines that none of `prefixes` would read.
pub(in crate::testing) fn refuse_unread_checks(file: &str, source: &str, prefixes: &[String]) -> Result<(), Failure> {
    for (number, line) in (1..).zip(source.lines()) {
        let (word, rest) = split_word(comment_text(line));
        let is_check = word.strip_prefix(DEFAULT_PREFIX).and_then(Kind::from_suffix).is_some();
        if is_check && rest.starts_with([':', '{']) && classify(word, prefixes).is_none() {
            let message = format!("no RUN line gives FileCheck the prefix `{DEFAULT_PREFIX}`, so nothing checks this");
            return Err(Failure::at(file, number, message));
        }
    }
    Ok(())
}

/// What follows the first `//` of `line`, or the whole line if it has none.
pub(in crate::testing) fn comment_text(line: &str) -> &str {
    line.split_once("//").map_or(line, |(_, comment)| comment.trim_start_matches('/')).trim_start()
}

pub(super) fn is_word_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '-' | '_')
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(|it| !is_word_character(it)).unwrap_or(text.len()))
}

/// Splits `CHECK-NEXT` into its prefix and kind, preferring the longest prefix.
fn classify<'a>(word: &str, prefixes: &'a [String]) -> Option<(&'a str, Kind)> {
    let readings = prefixes.iter().filter_map(|it| Some((it.as_str(), Kind::from_suffix(word.strip_prefix(it)?)?)));
    readings.max_by_key(|(prefix, _)| prefix.len())
}

/// A check up to its colon, and the text after.
struct Header<'a> {
    name: &'a str,
    prefix: &'a str,
    kind: Kind,
    is_literal: bool,
    text: &'a str,
}

fn find_header<'a>(line: &'a str, prefixes: &'a [String], known: &[String]) -> Result<Option<Header<'a>>, String> {
    let comment_length = comment_text(line).len();
    let mut rest = line;
    while let Some(start) = rest.find(is_word_character) {
        let opens_comment = rest.len() - start == comment_length;
        let name;
        (name, rest) = split_word(&rest[start..]);
        let (is_literal, after) = rest.strip_prefix("{LITERAL}").map_or((false, rest), |after| (true, after));
        match (after.strip_prefix(':'), classify(name, prefixes)) {
            (Some(text), Some((prefix, kind))) => return Ok(Some(Header { name, prefix, kind, is_literal, text })),
            (Some(_), None) if COMMENTS.contains(&name) => break,
            (Some(_), None) if classify(name, known).is_none() => {
                if let Some(prefix) = prefixes.iter().find(|prefix| is_misspelling(name, prefix, opens_comment)) {
                    return Err(format!(
                        "`{name}` is not a check: write {prefix}, alone or with -NEXT, -SAME, -EMPTY, -NOT, -DAG, \
                         -LABEL or -COUNT-n; or use it as a prefix in a RUN line"
                    ));
                }
            }
            (None, _) if name.len() < SHORTEST_MISSPELLABLE => {}
            (None, Some(_)) if opens_comment || after.trim_start().starts_with([':', '{']) => {
                return Err(format!("`{name}` needs `:` or `{{LITERAL}}:` right after it; if it is prose, use COM:"));
            }
            _ => {}
        }
    }
    Ok(None)
}

/// Whether `name`, which is no known check, has a bad suffix on `prefix` or one slip in it.
fn is_misspelling(name: &str, prefix: &str, opens_comment: bool) -> bool {
    let has_bad_suffix = name.strip_prefix(prefix).is_some_and(|suffix| suffix.starts_with(['-', '_']));
    let mut stems = (0..=name.len()).filter(|&end| Kind::from_suffix(&name[end..]).is_some()).map(|end| &name[..end]);
    has_bad_suffix
        || (opens_comment && prefix.len() >= SHORTEST_MISSPELLABLE && stems.any(|stem| is_one_slip(stem, prefix)))
}

/// Whether one added, dropped, changed or swapped letter tells two ASCII words apart.
fn is_one_slip(left: &str, right: &str) -> bool {
    let (mut left, mut right) = (left.as_bytes(), right.as_bytes());
    while !left.is_empty() && left.first() == right.first() {
        (left, right) = (&left[1..], &right[1..]);
    }
    while !left.is_empty() && left.last() == right.last() {
        (left, right) = (&left[..left.len() - 1], &right[..right.len() - 1]);
    }
    left.len().max(right.len()) == 1 || (left.len() == 2 && left.iter().rev().eq(right))
}

impl Header<'_> {
    fn finish(&self, line: usize, options: &Options) -> Result<Directive, String> {
        let Self { name, kind, .. } = *self;
        let keeps_margins = options.strict_whitespace && options.match_full_lines;
        let text = if keeps_margins { self.text } else { self.text.trim_matches([' ', '\t']) };
        let margins = match (options.match_full_lines && kind != Kind::Not, options.strict_whitespace) {
            (false, _) => None,
            (true, false) => Some(["^ *", " *$"]),
            (true, true) => Some(["^", "$"]),
        };
        let pattern = match (kind, text) {
            (Kind::Empty, "") => Pattern::empty_line(),
            (Kind::Empty, _) => return Err(format!("{name} takes no pattern")),
            (_, "") => return Err(format!("{name} has no pattern")),
            _ if self.is_literal => Pattern::literal(text),
            _ => Pattern::parse(text, line, margins)?,
        };
        if kind == Kind::Label && pattern.has_variables() {
            return Err(format!("{name} cannot define or use variables"));
        }
        Ok(Directive { kind, name: name.into(), line: Some(line), text: text.into(), pattern })
    }
}

impl Directive {
    /// The check that `--implicit-check-not=text` puts between all others.
    pub(super) fn implicit_not(text: &str) -> Result<Self, String> {
        let name = "--implicit-check-not".into();
        let text = text.trim_end_matches([' ', '\t']);
        if text.is_empty() {
            return Err(format!("{name} has no pattern"));
        }
        Ok(Self { kind: Kind::Not, name, line: None, text: text.into(), pattern: Pattern::parse(text, 0, None)? })
    }
}

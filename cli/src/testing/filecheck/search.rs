//! Searching as POSIX does, which needs two things that `regex_lite` lacks: the longest of several alternatives, and
//! a repeat of text matched earlier.

use std::cmp::Reverse;
use std::ops::Range;

use regex_lite::{Captures, Regex, escape};

/// One stretch of a match.
#[derive(Clone)]
pub(super) enum Part {
    Text(String),
    /// An expression that captures nothing.
    Regex(String),
    /// Whatever the earlier part with this index matched.
    Repeat(usize),
}

pub(super) struct Found {
    pub whole: Range<usize>,
    pub parts: Vec<Range<usize>>,
}

/// The leftmost match of `parts` in `text`, at its longest.
pub(super) fn search(parts: &[Part], text: &str) -> Result<Option<Found>, String> {
    match parts {
        [Part::Text(plain)] => {
            let whole = text.find(plain).map(|start| start..start + plain.len());
            Ok(whole.map(|whole| Found { parts: vec![whole.clone()], whole }))
        }
        _ => search_from(parts, text, 0),
    }
}

fn search_from(parts: &[Part], text: &str, mut from: usize) -> Result<Option<Found>, String> {
    let source = expression(parts, 0..parts.len());
    let regex = compile(&source)?;
    while let Some(captures) = regex.captures_at(text, from) {
        let mut found = Found::new(&captures, |at| at);
        if source.contains('|') {
            found = longer_match(&source, text, &found.whole)?.unwrap_or(found);
        }
        let matched = |index: usize| &text[found.parts[index].clone()];
        let broken_repeat = parts.iter().enumerate().find_map(|(index, part)| match *part {
            Part::Repeat(original) if matched(original) != matched(index) => Some(original),
            _ => None,
        });
        let Some(original) = broken_repeat else { return Ok(Some(found)) };

        // The same lines may divide among the parts in another way.
        let lines = &text[..line_end(text, found.whole.end)];
        let mut matches = Vec::new();
        for value in candidates(parts, original, lines, found.whole.start)? {
            matches.extend(search_from(&with_value(parts, original, value), lines, found.whole.start)?);
        }
        let best = matches.into_iter().min_by_key(|it| (it.whole.start, Reverse(it.whole.end)));
        from = line_end(text, found.whole.start) + 1;
        if best.is_some() || from > text.len() {
            return Ok(best);
        }
    }
    Ok(None)
}

impl Found {
    /// `offset` maps a place in the searched string to one in the text.
    fn new(captures: &Captures, offset: impl Fn(usize) -> usize) -> Self {
        let parts: Vec<_> = captures.iter().skip(1).flatten().map(|it| offset(it.start())..offset(it.end())).collect();
        let whole = parts.first().map_or(0, |it| it.start)..parts.last().map_or(0, |it| it.end);
        Self { whole, parts }
    }
}

/// The parts in `range` with one group each. A repeat stands for anything that its original could match.
fn expression(parts: &[Part], range: Range<usize>) -> String {
    let group = |part: &Part| match part {
        Part::Text(text) => format!("({})", escape(text)),
        Part::Regex(regex) => format!("({regex})"),
        Part::Repeat(original) => expression(parts, *original..original + 1),
    };
    parts[range].iter().map(group).collect()
}

fn compile(source: &str) -> Result<Regex, String> {
    Regex::new(&format!("(?m){source}")).map_err(|error| format!("invalid regex: {error}"))
}

fn line_end(text: &str, from: usize) -> usize {
    text[from..].find('\n').map_or(text.len(), |length| from + length)
}

/// The longest match that starts with `first` and ends later on the same line.
fn longer_match(source: &str, text: &str, first: &Range<usize>) -> Result<Option<Found>, String> {
    // One character on either side lets `^` and `$` tell whether a line ends there.
    let before = if first.start == 0 || text[..first.start].ends_with('\n') { '\n' } else { ' ' };
    let window = format!("{before}{}\n", &text[first.start..line_end(text, first.end)]);
    let regex = compile(&format!(r"\A(?s:.){source}(?s:.)\z"))?;
    let cuts = (first.len() + 3..=window.len()).rev();
    let captures = cuts.filter_map(|cut| window.get(..cut)).find_map(|stretch| regex.captures(stretch));
    Ok(captures.map(|captures| Found::new(&captures, |at| first.start + at - 1)))
}

/// The texts that the part at `index` could match after `from` and that occur again, best first.
fn candidates<'a>(parts: &[Part], index: usize, text: &'a str, from: usize) -> Result<Vec<&'a str>, String> {
    let before = compile(&format!(r"{}\z", expression(parts, 0..index)))?;
    let itself = compile(&format!(r"\A{}\z", expression(parts, index..index + 1)))?;
    let after = compile(&format!(r"\A{}", expression(parts, index + 1..parts.len())))?;
    let boundaries = |from: usize| (from..=text.len()).filter(|&at| text.is_char_boundary(at));
    let mut values = Vec::new();
    for start in boundaries(from).rev().filter(|&start| before.is_match(&text[from..start])) {
        let ends: Vec<_> = boundaries(start).take_while(|&end| text[end..].contains(&text[start..end])).collect();
        for &end in ends.iter().rev() {
            let value = &text[start..end];
            if !values.contains(&value) && itself.is_match(value) && after.is_match(&text[end..]) {
                values.push(value);
            }
        }
    }
    Ok(values)
}

/// `parts`, with the part at `original` and its repeats fixed to `value`.
fn with_value(parts: &[Part], original: usize, value: &str) -> Vec<Part> {
    let fix = |(index, part): (usize, &Part)| {
        let is_fixed = index == original || matches!(part, Part::Repeat(it) if *it == original);
        if is_fixed { Part::Text(value.into()) } else { part.clone() }
    };
    parts.iter().enumerate().map(fix).collect()
}

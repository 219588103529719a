//! Doc comments from TableGen's Markdown. Nothing in them becomes HTML, a link to Rust, or a doctest.

use super::{fill, one_line, printable};
use crate::cpp::regex;

/// Languages that rustdoc does not take for Rust.
const LANGUAGES: &[&str] = &["c", "c++", "cpp", "llvm", "mlir", "python", "tablegen"];

/// The lines of a comment, each after `marker`.
pub fn doc_comment(marker: &str, summary: &str, description: &str) -> String {
    let mut lines = Vec::new();
    if !summary.trim().is_empty() {
        let words = inline(&sentence(&one_line(summary)));
        // Only a plain word can start a line without a meaning in Markdown.
        let chunks = regex!(r"\S+( [^A-Za-z ]\S*)*").find_iter(&words).map(|it| it.as_str());
        lines.extend(fill(chunks, "    ", "    ").lines().map(|line| line.trim().to_owned()));
        lines.push(String::new());
    }
    blocks(&dedented(description), &mut lines);
    while lines.last().is_some_and(String::is_empty) {
        lines.pop();
    }
    lines.iter().map(|line| format!("{marker} {line}").trim_end().to_owned() + "\n").collect()
}

fn sentence(text: &str) -> String {
    let is_word = text.split(' ').next().is_some_and(|first| first.chars().all(char::is_alphabetic));
    let mut letters = text.chars();
    let first = letters.next().map(|it| if is_word { it.to_ascii_uppercase() } else { it });
    first.into_iter().chain(letters).chain((!text.ends_with(['.', '!', '?', ':'])).then_some('.')).collect()
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

fn unindented(lines: &[String]) -> Vec<String> {
    let shared = lines.iter().filter(|line| !line.is_empty()).map(|line| indentation(line)).min().unwrap_or(0);
    lines.iter().map(|line| line.get(shared..).unwrap_or("").into()).collect()
}

/// The first line follows the opening bracket, so its indentation says nothing.
fn dedented(text: &str) -> Vec<String> {
    let lines: Vec<_> = text.lines().map(|line| printable(line.replace('\t', "    ").trim_end())).collect();
    let Some((first, rest)) = lines.split_first() else { return lines };
    [first.trim_start().into()].into_iter().chain(unindented(rest)).collect()
}

fn blocks(mut lines: &[String], out: &mut Vec<String>) {
    let mut hanging = 0;
    while let [line, rest @ ..] = lines {
        let (text, follows_blank) = (line.trim_start(), out.last().is_none_or(String::is_empty));
        let marker = regex!(r"^([-*+]|\d{1,9}[.)]) ").find(text);
        if let Some(opening) = regex!(r"^(```+|~~~+)\s*([^`]*)$").captures(text) {
            let end = rest.iter().position(|it| it.trim_start().starts_with(&opening[1])).unwrap_or(rest.len());
            fenced(&opening[2], &rest[..end], out);
            (lines, hanging) = (rest.get(end + 1..).unwrap_or(&[]), 0);
            continue;
        } else if follows_blank && hanging == 0 && marker.is_none() && indentation(line) >= 4 {
            let end = lines.iter().position(|it| indentation(it) < 4).unwrap_or(lines.len());
            fenced("", &lines[..end], out);
            lines = &lines[end..];
            continue;
        } else if text.is_empty() {
            out.extend((!follows_blank).then(String::new));
        } else if let Some(marker) = marker {
            // Only a list that starts at 1 can interrupt a paragraph.
            out.extend((!follows_blank && hanging == 0).then(String::new));
            hanging = marker.len();
            out.push(inline(text));
        } else {
            // Deeper than 3, and outside a list after all, the text would be code.
            hanging = if follows_blank && (indentation(line) == 0 || hanging > 3) { 0 } else { hanging };
            out.push(" ".repeat(hanging.min(3)) + &inline(text));
        }
        lines = rest;
    }
}

fn fenced(language: &str, code: &[String], out: &mut Vec<String>) {
    let runs = code.iter().flat_map(|line| line.split(|it| it != '`')).map(str::len);
    let fence = "`".repeat(runs.max().unwrap_or(0).max(2) + 1);
    out.push(format!("{fence}{}", if LANGUAGES.contains(&language) { language } else { "text" }));
    out.extend(unindented(code));
    out.pop_if(|last| last.is_empty());
    out.push(fence);
}

/// One line of prose. Code spans and links to the web stay, and other markup that could do harm is escaped.
fn inline(line: &str) -> String {
    let pieces = regex!(
        r#"(?x) (?<kept> \[[\w\ .,'-]+\]\(https?://[^\s()<>`]+\) | \\[!-/:-@\[\]^_{-~] )
        | <? (?<url> https?://[^\s()<>\[\]`"]*[\w/] ) >? | (?<code> `+[^`]+`+ ) | \ + | ."#
    );
    let is_rule = line.chars().all(|it| "-=_* ".contains(it));
    let mut out = String::from(if is_rule { "\\" } else { "" });
    for piece in pieces.captures_iter(line) {
        let text = &piece[0];
        // In a table, a `|` ends the cell even inside a span.
        let is_span = text.trim_start_matches('`').len() == text.trim_end_matches('`').len()
            && !(line.starts_with('|') && text.contains('|'));
        if let Some(url) = piece.name("url") {
            out += &format!("<{}>", url.as_str());
        } else if piece.name("kept").is_some() || piece.name("code").is_some() && is_span {
            out += text;
        } else if text.starts_with(' ') {
            out.push(' ');
        } else {
            for letter in text.chars() {
                let starts_quote = letter == '>' && !out.contains(char::is_alphabetic);
                out.extend(("<[]`~\\".contains(letter) || starts_quote).then_some('\\').into_iter().chain([letter]));
            }
        }
    }
    out
}

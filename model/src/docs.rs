//! The Markdown that `cargo doc` and the reference pages share.

use crate::{Arity, FieldKind};

/// One row of a table of fields.
pub struct FieldRow<'a> {
    /// The field's name in MLIR.
    pub name: &'a str,
    /// What it holds.
    pub kind: FieldKind,
    /// How many it holds.
    pub arity: Arity,
    /// What it must satisfy, as Markdown for one cell.
    pub constraint: String,
    /// Its documentation.
    pub docs: &'a str,
}

/// The table of an op's fields.
pub fn field_table<'a>(rows: impl IntoIterator<Item = FieldRow<'a>>) -> String {
    let cells = |row: FieldRow| {
        let noun = if row.kind == FieldKind::Flag { "flag" } else { row.kind.noun() };
        let holds = match row.arity {
            Arity::One => noun.into(),
            Arity::Optional => format!("optional {noun}"),
            Arity::Variadic => format!("{noun}s"),
            Arity::Nested => format!("lists of {noun}s"),
        };
        [code(row.name), holds, row.constraint, inline(row.docs)]
    };
    table(["Field", "Holds", "Constraint", "Description"], rows.into_iter().map(cells))
}

/// A table, with an empty line after it; nothing if it has no rows. The cells are Markdown on one line.
pub fn table<const N: usize>(headings: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> String {
    let row = |cells: [String; N]| format!("| {} |\n", cells.map(|cell| cell.replace('|', "\\|")).join(" | "));
    let rows: String = rows.into_iter().map(row).collect();
    if rows.is_empty() { rows } else { format!("| {} |\n|{}\n{rows}\n", headings.join(" | "), "---|".repeat(N)) }
}

/// How something called `name` is written, given its format in ODS's spelling.
pub fn syntax(name: &str, format: &str) -> String {
    fenced("text", format!("{name} {format}").trim_end())
}

/// Backticks that are more than any run of them in `text`.
fn fence(text: &str, least: usize) -> String {
    "`".repeat(text.split(|letter| letter != '`').map(|run| run.len() + 1).fold(least, usize::max))
}

fn fenced(language: &str, text: &str) -> String {
    format!("{0}{language}\n{text}\n{0}\n\n", fence(text, 3))
}

/// `text` as code within a line.
pub fn code(text: &str) -> String {
    let (fence, space) = (fence(text, 1), if text.contains('`') { " " } else { "" });
    format!("{fence}{space}{}{space}{fence}", text.replace(['\n', '\r'], " "))
}

/// Documentation on one line. Code and emphasis stay; nothing becomes HTML.
pub fn inline(docs: &str) -> String {
    escape(&docs.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// Documentation as paragraphs that cannot become HTML, a rule or a heading of the page, or run into what follows.
pub fn prose(docs: &str) -> String {
    let (mut out, mut paragraph, mut lines) = (String::new(), String::new(), docs.split(['\n', '\r']));
    while let Some(line) = lines.next() {
        let language = line.trim_start_matches('`');
        let is_fence = line.len() - language.len() >= 3 && !language.contains('`');
        if !is_fence && !line.trim().is_empty() {
            paragraph += &format!("{line}\n");
            continue;
        }
        out += &end_paragraph(&mut paragraph);
        if is_fence {
            let opening = &line[..line.len() - language.len()];
            let code: Vec<_> = lines.by_ref().take_while(|line| !line.trim_start().starts_with(opening)).collect();
            out += &fenced(language, &code.join("\n"));
        }
    }
    out + &end_paragraph(&mut paragraph)
}

fn end_paragraph(paragraph: &mut String) -> String {
    let plain = |line: &str| {
        let text = line.trim_start();
        let is_rule = text.chars().all(|letter| "-=_* ".contains(letter));
        let escape = if is_rule || text.starts_with('#') || text.starts_with("~~~") { "\\" } else { "" };
        format!("{}{escape}{text}\n", &line[..line.len() - text.len()])
    };
    let lines: String = escape(&std::mem::take(paragraph)).lines().map(plain).collect();
    if lines.is_empty() { lines } else { lines + "\n" }
}

fn escape(text: &str) -> String {
    let (mut out, mut rest) = (String::new(), text);
    while let Some(letter) = rest.chars().next() {
        let mut after = &rest[letter.len_utf8()..];
        match letter {
            '`' => {
                after = rest.trim_start_matches('`');
                let ticks = &rest[..rest.len() - after.len()];
                // A span on one line cannot be broken up by what starts the next.
                match closing(after, ticks.len()) {
                    Some(end) => {
                        out += &format!("{ticks}{}{ticks}", after[..end].replace('\n', " "));
                        after = &after[end + ticks.len()..];
                    }
                    None => out += &"\\`".repeat(ticks.len()),
                }
            }
            '<' => out += "&lt;",
            '\\' => out += "\\\\",
            '*' if out.ends_with('/') || after.starts_with('/') => out += "\\*",
            _ => out.push(letter),
        }
        rest = after;
    }
    out
}

/// Where the next run of exactly `count` backticks starts.
fn closing(text: &str, count: usize) -> Option<usize> {
    let mut at = 0;
    loop {
        let start = at + text[at..].find('`')?;
        at = text.len() - text[start..].trim_start_matches('`').len();
        if at - start == count {
            return Some(start);
        }
    }
}

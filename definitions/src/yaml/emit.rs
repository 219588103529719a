//! Writes a tree as YAML for people: what is short stays on one line, and text is quoted only if it has to be.

use super::node::{Node, Value};

const WIDTH: usize = 110;

/// Words that YAML 1.1 or 1.2 reads as something other than text.
const SPECIAL_WORDS: &[&str] = &["false", "n", "no", "null", "off", "on", "true", "y", "yes"];

pub(super) fn document(root: &Node) -> String {
    let mut out = String::new();
    entries(root, 0, &mut out);
    out
}

fn is_printable(letter: char) -> bool {
    !letter.is_control() && !matches!(letter, '\u{2028}' | '\u{2029}' | '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}')
}

pub(super) fn scalar(text: &str, is_in_flow: bool) -> String {
    if !text.chars().all(is_printable) {
        let escape = |letter| match letter {
            '"' | '\\' => format!("\\{letter}"),
            '\n' => "\\n".into(),
            _ if is_printable(letter) => letter.into(),
            _ => format!("\\u{:04X}", u32::from(letter)),
        };
        return format!("\"{}\"", text.chars().map(escape).collect::<String>());
    }
    let is_markup = text.ends_with([' ', ':'])
        || text.contains(": ")
        || text.contains(" #")
        || is_in_flow && text.contains([',', '[', ']', '{', '}', ':', '?'])
        || SPECIAL_WORDS.iter().any(|word| word.eq_ignore_ascii_case(text));
    let is_plain = !is_markup && text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '$');
    if is_plain { text.into() } else { format!("'{}'", text.replace('\'', "''")) }
}

/// Whether a `|-` block reads back as `text`.
fn is_paragraphs(text: &str) -> bool {
    text.contains('\n')
        && !text.starts_with([' ', '\n'])
        && !text.ends_with('\n')
        && text.split('\n').all(|line| line.chars().all(is_printable) && !line.ends_with(' '))
}

fn one_line(node: &Node, is_in_flow: bool) -> String {
    let join = |parts: Vec<String>| parts.join(", ");
    match &node.value {
        Value::Null => "null".into(),
        Value::Bare(text) => text.to_string(),
        Value::Text(text) => scalar(text, is_in_flow),
        Value::List(items) => format!("[{}]", join(items.iter().map(|item| one_line(item, true)).collect())),
        Value::Map(entries) => {
            let entry = |(key, value): &(Node, Node)| format!("{}: {}", one_line(key, true), one_line(value, true));
            format!("{{{}}}", join(entries.iter().map(entry).collect()))
        }
    }
}

/// The node on one line, if that reads well. A list of named things gets a line for each, to keep diffs small.
fn compact(node: &Node, room: usize) -> Option<String> {
    let line = one_line(node, false);
    let is_block = match &node.value {
        Value::Text(text) => is_paragraphs(text),
        Value::List(items) => items.iter().any(|item| item.get("name").is_some()) || line.len() > room.max(2),
        Value::Map(entries) => {
            let is_tall = |(_, value): &(Node, Node)| compact(value, room).is_none();
            line.len() > room.max(2) || entries.iter().any(is_tall)
        }
        Value::Null | Value::Bare(_) => false,
    };
    (!is_block).then_some(line)
}

/// Writes the entries of a map; the first goes on the current line.
fn entries(map: &Node, indent: usize, out: &mut String) {
    for (index, (key, value)) in map.entries().iter().enumerate() {
        let key = one_line(key, false);
        *out += &format!("{:1$}{key}:", "", if index == 0 { 0 } else { indent });
        match compact(value, WIDTH.saturating_sub(indent + key.len() + 2)) {
            Some(line) => *out += &format!(" {line}\n"),
            None if value.scalar().is_some() => {
                out.push(' ');
                block(value, indent + 2, out);
            }
            None => {
                *out += &format!("\n{:1$}", "", indent + 2);
                block(value, indent + 2, out);
            }
        }
    }
}

/// Writes a node over several lines, starting on the current one.
fn block(node: &Node, indent: usize, out: &mut String) {
    match &node.value {
        Value::Text(text) => {
            *out += "|-\n";
            out.extend(text.split('\n').map(|it| format!("{:1$}{it}\n", "", if it.is_empty() { 0 } else { indent })));
        }
        Value::List(items) => {
            for (index, item) in items.iter().enumerate() {
                // The definitions of a dialect stand apart.
                let is_definition = indent == 2 && item.get("name").is_some();
                if index > 0 {
                    *out += &format!("{}{:indent$}", if is_definition { "\n" } else { "" }, "");
                }
                *out += "- ";
                match compact(item, WIDTH.saturating_sub(indent + 2)).filter(|_| !is_definition) {
                    Some(line) => *out += &format!("{line}\n"),
                    None => block(item, indent + 2, out),
                }
            }
        }
        _ => entries(node, indent, out),
    }
}

//! Laying out Rust source, in rustfmt's default style.

mod docs;
mod format;
mod rust_type;

use std::fmt::Write;

pub use docs::doc_comment;
pub use format::format_words;
pub use rust_type::RustType;

const WIDTH: usize = 100;
const INDENT: &str = "    ";

/// `text` with the characters that rustc refuses in a comment, or that would end it, spelled out.
fn printable(text: &str) -> String {
    let is_hidden = |it: char| it.is_control() || matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|it| if is_hidden(it) { it.escape_unicode().to_string() } else { it.into() }).collect()
}

pub fn one_line(text: &str) -> String {
    printable(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// Fills lines with words: the first line starts with `first`, and the others with `rest`.
fn fill(words: impl IntoIterator<Item = impl AsRef<str>>, first: &str, rest: &str) -> String {
    let (mut text, mut column) = (String::from(first), None);
    for word in words {
        let word = word.as_ref();
        let (gap, start) = match column {
            None => (String::new(), first.len()),
            Some(column) if column + 1 + word.len() <= WIDTH => (" ".into(), column + 1),
            Some(_) => (format!("\n{rest}"), rest.len()),
        };
        text += &(gap + word);
        column = Some(start + word.len());
    }
    text + "\n"
}

pub fn comment(text: &str) -> String {
    fill(one_line(text).split(' '), "// ", "//   ")
}

/// The mark on what is left to write by hand.
pub fn to_port(gaps: &[String]) -> String {
    if gaps.is_empty() { String::new() } else { comment(&format!("To port: {}", gaps.join("; "))) }
}

/// A field of a struct.
#[derive(Clone)]
pub struct FieldText {
    pub docs: String,
    pub options: Vec<String>,
    /// With its visibility.
    pub name: String,
    pub ty: RustType,
}

pub fn indented(text: &str) -> String {
    text.lines().map(|line| format!("{INDENT}{line}\n")).collect()
}

/// A type variable and its bound.
pub type Generic = (&'static str, Option<RustType>);

/// `head`, such as `struct Add`, with its generics and its [body](struct_body).
pub fn generic_struct(head: &str, generics: &[Generic], body: &str) -> String {
    let one = |indent: &str, after: &str, (name, bound): &Generic| match bound {
        Some(bound) => bound.lines(indent, &format!("{name}: "), after),
        None => format!("{indent}{name}{after}\n"),
    };
    let list: Vec<_> = generics.iter().map(|it| one("", "", it).trim_end().to_owned()).collect();
    let flat = format!("{head}<{}>", list.join(", "));
    match generics {
        [] => format!("{head}{body}"),
        _ if flat.len() + " {".len() <= WIDTH && !flat.contains('\n') => flat + body,
        _ => format!("{head}<\n{}>{body}", generics.iter().map(|it| one(INDENT, ",", it)).collect::<String>()),
    }
}

/// What follows the name of a struct and its generics.
pub fn struct_body(fields: &[FieldText]) -> String {
    if fields.is_empty() {
        return ";\n".into();
    }
    let mut text = String::from(" {\n");
    for FieldText { docs, options, name, ty } in fields {
        text += &indented(&(doc_comment("///", docs, "") + &attribute("field", options, &[])));
        text += &ty.right_side(INDENT, &format!("{name}:"), ",");
    }
    text + "}\n"
}

/// `#[name(options, format(words))]`, or nothing if it would be empty.
pub fn attribute(name: &str, options: &[String], format: &[String]) -> String {
    let flat_format = (!format.is_empty()).then(|| format!("format({})", format.join(" ")));
    let all: Vec<_> = options.iter().cloned().chain(flat_format.clone()).collect();
    let flat = format!("#[{name}({})]\n", all.join(", "));
    if all.is_empty() {
        return String::new();
    } else if flat.len() <= WIDTH + 1 {
        return flat;
    }
    let opening = format!("#[{name}({}format(\n", options.iter().map(|it| format!("{it}, ")).collect::<String>());
    if !format.is_empty() && opening.len() <= WIDTH + 1 {
        return opening + &fill(format, INDENT, INDENT) + "))]\n";
    }
    let (mut text, deeper) = (format!("#[{name}(\n"), INDENT.repeat(2));
    for (index, option) in all.iter().enumerate() {
        let comma = if index + 1 < all.len() { "," } else { "" };
        let _ = match option.split_once('(').filter(|_| INDENT.len() + option.len() >= WIDTH && option.ends_with(')')) {
            Some(_) if index == options.len() => {
                writeln!(text, "{INDENT}format(\n{}{INDENT})", fill(format, &deeper, &deeper))
            }
            Some((key @ "traits", list)) => {
                let words = fill(list[..list.len() - 1].split(' '), &deeper, &deeper);
                writeln!(text, "{INDENT}{key}(\n{words}{INDENT}){comma}")
            }
            _ => writeln!(text, "{INDENT}{option}{comma}"),
        };
    }
    text + ")]\n"
}

/// `name = ".."`, unless the Rust name implies it.
pub fn name_option(rust: &str, mlir: &str) -> Option<String> {
    (regiolect_model::snake_case(rust) != mlir).then(|| format!("name = {mlir:?}"))
}

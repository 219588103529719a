//! Shows a diagnostic with the lines of the input that it points at.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use regiolect::{Diagnostic, Message, Source};

use crate::console::Failure;

/// How much of a line is shown on each side of the place. A line of weights can be many megabytes.
const REACH: usize = 400;

/// Each message starts with `file:line:column: error:`, which editors and test runners look for.
pub(crate) fn render(diagnostic: &Diagnostic, source: Source) -> String {
    let notes = diagnostic.notes().iter().map(|note| render_message("note", note, source));
    std::iter::once(render_message("error", diagnostic.error(), source)).chain(notes).collect()
}

/// Ends a command with a diagnostic about `source`.
pub(crate) fn failure(diagnostic: &Diagnostic, source: Source) -> Failure {
    Failure::Message(render(diagnostic, source).trim_end().into())
}

fn render_message(label: &str, Message { text, place }: &Message, source: Source) -> String {
    let text = shortened(text);
    let Some(place) = place else { return format!("{label}: {text}\n") };
    let excerpt = (place.file == source.name).then(|| excerpt(source, place.line, place.column)).flatten();
    format!("{place}: {label}: {text}\n{}", excerpt.unwrap_or_default())
}

/// A message can quote a type or a name of any length.
fn shortened(text: &str) -> String {
    const KEPT: usize = 4_000;
    if text.len() <= 2 * KEPT {
        return text.into();
    }
    format!("{} ... {}", &text[..text.floor_char_boundary(KEPT)], &text[text.ceil_char_boundary(text.len() - KEPT)..])
}

fn excerpt(source: Source, line: u32, column: u32) -> Option<String> {
    let index = line.checked_sub(source.first_line)? as usize;
    let text = source.without_byte_order_mark().text.split(|&byte| byte == b'\n').nth(index)?.trim_ascii_end();
    let offset = (column.checked_sub(if index == 0 { source.first_column } else { 1 })? as usize).min(text.len());
    let before = String::from_utf8_lossy(&text[offset.saturating_sub(REACH)..offset]);
    let after = String::from_utf8_lossy(&text[offset..text.len().min(offset + REACH)]);
    let is_in_token = |letter: char| letter.is_alphanumeric() || "_.$".contains(letter);
    let token_len =
        after.char_indices().skip(1).find(|&(_, letter)| !is_in_token(letter)).map_or(after.len(), |(len, _)| len);
    let mark = AnnotationKind::Primary.span(before.len()..before.len() + token_len);
    let snippet = Snippet::source(format!("{before}{after}")).line_start(line as usize).annotation(mark);
    let drawn = Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)]);
    // The first line is only a margin.
    Some(drawn.lines().skip(1).flat_map(|line| [line, "\n"]).collect())
}

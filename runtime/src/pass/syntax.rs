//! The brackets and quotes of pipelines and options.

use crate::{Result, bail, ensure};

/// Splits `text` at each separator that is in no brackets or quotes, and trims the parts. Empty text has none.
pub(super) fn split_outside_brackets(text: &str, is_separator: impl Fn(char) -> bool) -> Result<Vec<&str>> {
    let (mut parts, mut start, mut closers) = (Vec::new(), 0, Vec::new());
    for (at, letter) in text.char_indices() {
        match (closers.last(), letter) {
            (Some(&closer), _) if closer == letter => _ = closers.pop(),
            (Some('"' | '\''), _) => {}
            (_, '"' | '\'') => closers.push(letter),
            (_, '(') => closers.push(')'),
            (_, '{') => closers.push('}'),
            (_, ')' | '}') => bail!("nothing opens the '{letter}' in '{text}'"),
            (None, _) if is_separator(letter) => {
                parts.push(text[std::mem::replace(&mut start, at + letter.len_utf8())..at].trim())
            }
            _ => {}
        }
    }
    ensure!(closers.is_empty(), "'{text}' lacks a closing {}", closers[closers.len() - 1]);
    parts.extend((!parts.is_empty() || !text.trim().is_empty()).then(|| text[start..].trim()));
    Ok(parts)
}

/// `text` without the braces or quotes around it.
pub(super) fn unwrap(text: &str) -> &str {
    let inside = |(open, close): (char, char)| text.strip_circumfix(open, close);
    [('{', '}'), ('"', '"'), ('\'', '\'')].into_iter().find_map(inside).unwrap_or(text)
}

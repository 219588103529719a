//! Formats as Rust tokens.

use regiolect_model::format::{Token, spell};

/// The words of a format, with quotes for backticks. A line can break between any two.
pub fn format_words(tokens: &[Token]) -> Vec<String> {
    // The text of a literal must not be taken for a place to break.
    let hide =
        |token: &Token| if let Token::Literal(_) = token { Token::Literal(String::new()) } else { token.clone() };
    let text = spell(&tokens.iter().map(hide).collect::<Vec<_>>()).replace(") : (", "):(");
    let mut literals = tokens.iter().filter_map(|it| if let Token::Literal(text) = it { Some(text) } else { None });
    let restore = |word: &str| {
        let mut parts = word.split("``");
        let first = parts.next().unwrap_or("").to_owned();
        parts.zip(&mut literals).fold(first, |word, (part, literal)| format!("{word}{literal:?}{part}"))
    };
    text.split_whitespace().map(restore).collect()
}

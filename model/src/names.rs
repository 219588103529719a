//! What MLIR text accepts as a name.

/// Whether `byte` can continue a bare identifier.
pub const fn is_identifier_tail(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'.')
}

/// Whether MLIR text can hold `name` without quotes.
pub fn is_bare_identifier(name: &[u8]) -> bool {
    name.first().is_some_and(|first| first.is_ascii_alphabetic() || *first == b'_')
        && name.iter().all(|&byte| is_identifier_tail(byte))
}

/// Checks the name of a dialect.
pub fn check_dialect_name(name: &str) -> Result<(), String> {
    if is_bare_identifier(name.as_bytes()) && !name.contains('.') {
        return Ok(());
    }
    Err(format!("`{name}` cannot name a dialect: start with a letter and use only letters, digits, `_` and `$`"))
}

/// Checks the name of an op, type, attribute, field or enum case.
pub fn check_mnemonic(name: &str) -> Result<(), String> {
    if is_bare_identifier(name.as_bytes()) {
        return Ok(());
    }
    Err(format!(
        "`{name}` is not an MLIR identifier: start with a letter and use only letters, digits, `_`, `$` and `.`"
    ))
}

/// The MLIR name that a Rust name stands for by default: `CallIndirect` is `call_indirect`.
pub fn snake_case(name: &str) -> String {
    let letters: Vec<char> = name.chars().collect();
    let mut snake = String::new();
    for (index, &letter) in letters.iter().enumerate() {
        let starts_word = index > 0
            && letter.is_uppercase()
            && letters[index - 1] != '_'
            && (!letters[index - 1].is_uppercase() || letters.get(index + 1).is_some_and(|next| next.is_lowercase()));
        if starts_word {
            snake.push('_');
        }
        snake.extend(letter.to_lowercase());
    }
    snake
}

#[cfg(test)]
mod tests {
    #[test]
    fn snake_case_splits_words_and_keeps_acronyms_whole() {
        let names = ["Add", "CallIndirect", "OEQ", "DMAStart", "Log1p"].map(super::snake_case);
        assert_eq!(names, ["add", "call_indirect", "oeq", "dma_start", "log1p"]);
    }
}

//! Format tokens, and their text in ODS's spelling.

/// One token of a format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    /// Text to print and expect: `","` in Rust, `` `,` `` in text.
    Literal(String),
    /// `$name`.
    Variable(String),
    /// A directive such as `attr-dict`, or the name of a custom one.
    Word(String),
    /// One of `( ) < > , ^ ? : |`.
    Mark(char),
}

/// Splits the text of a format into tokens. What fits no token becomes a `Mark`, for the grammar to refuse.
pub fn tokenize(text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        let (token, tail) = if let ('`', Some((literal, tail))) = (first, after.split_once('`')) {
            (Token::Literal(literal.replace("\\n", "\n")), tail)
        } else if first == '$' {
            let (name, tail) = split_word(after, ".");
            (Token::Variable(name.into()), tail)
        } else if first.is_alphabetic() || first == '_' {
            let (word, tail) = split_word(rest, "-");
            (Token::Word(word.into()), tail)
        } else {
            (Token::Mark(first), after)
        };
        tokens.push(token);
        rest = tail.trim_start();
    }
    tokens
}

fn split_word<'a>(text: &'a str, joiners: &str) -> (&'a str, &'a str) {
    text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_' && !joiners.contains(c)).unwrap_or(text.len()))
}

/// The text of a format, as ODS would spell it.
pub fn spell(tokens: &[Token]) -> String {
    let mut text = String::new();
    let mut previous = &Token::Mark('(');
    for token in tokens {
        let is_joined = match (previous, token) {
            (Token::Mark('(' | '<'), _) | (_, Token::Mark(')' | '<' | '>' | ',' | '^' | '?')) => true,
            (Token::Word(word), Token::Mark('(')) => {
                !word.contains("-dict")
                    && !matches!(&**word, "operands" | "results" | "regions" | "successors" | "params")
            }
            (Token::Mark('>'), _) => true,
            _ => false,
        };
        if !is_joined {
            text.push(' ');
        }
        match token {
            Token::Literal(literal) => text += &format!("`{}`", literal.replace('\n', "\\n")),
            Token::Variable(name) => text += &format!("${name}"),
            Token::Word(word) => text += word,
            Token::Mark(mark) => text.push(*mark),
        }
        previous = token;
    }
    text
}

#[cfg(test)]
mod tests {
    #[test]
    fn text_survives_a_round_trip() {
        let text = "$a `,` (`by` `` $b^) : (`\\n`)? custom<Pair>($c, ref(type($a))) attr-dict `:` type($a)";
        assert_eq!(super::spell(&super::tokenize(text)), text);
    }
}

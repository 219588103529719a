//! POSIX extended regular expressions, which LLVM's tools read between `{{` and `}}`, rewritten for `regex_lite`.

use regex_lite::{Regex, escape};

const CLASSES: [&str; 12] =
    ["alnum", "alpha", "blank", "cntrl", "digit", "graph", "lower", "print", "punct", "space", "upper", "xdigit"];

/// What a line break is to a negated bracket such as `[^,]`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Brackets {
    /// Whether it ends the match.
    pub stop_at_newline: bool,
}

/// The same expression as one group that captures nothing, or why it is invalid.
pub(crate) fn translate(posix: &str, brackets: Brackets) -> Result<String, String> {
    let invalid = |reason: String| format!("invalid regex: {reason}");
    let translated = rewrite(posix, brackets).map_err(invalid)?;
    // Compiled bare, since the group would balance `a)(b`.
    Regex::new(&translated).map_err(|error| invalid(error.to_string()))?;
    Ok(format!("(?:{translated})"))
}

fn rewrite(mut rest: &str, brackets: Brackets) -> Result<String, String> {
    if rest.is_empty() {
        return Err("it is empty".into());
    }
    let mut out = String::new();
    let mut can_repeat = false;
    while let Some(next) = take_char(&mut rest) {
        let opens_count = next == '{' && rest.starts_with(|it: char| it.is_ascii_digit());
        let repeats = opens_count || matches!(next, '*' | '+' | '?');
        if repeats && !can_repeat {
            return Err(format!("`{next}` has nothing to repeat"));
        }
        can_repeat = !repeats && !matches!(next, '(' | '|' | '^');
        match next {
            '\\' => match take_char(&mut rest).ok_or("it ends in a backslash")? {
                '1'..='9' => return Err("backreferences are not supported".into()),
                plain => out += &literal(plain),
            },
            '{' if opens_count => {
                let (count, after) = rest.split_once('}').ok_or("`{` is not closed")?;
                out.extend(["{", count, "}"]);
                rest = after;
            }
            '[' => out += &bracket(&mut rest, brackets)?,
            '(' => out += "(?:",
            ')' | '|' | '^' | '$' | '.' | '*' | '+' | '?' => out.push(next),
            plain => out += &literal(plain),
        }
    }
    Ok(out)
}

/// Reads from after a `[` through its `]`. In between, a backslash is an ordinary character.
fn bracket(rest: &mut &str, brackets: Brackets) -> Result<String, String> {
    let negated = rest.starts_with('^');
    *rest = &rest[usize::from(negated)..];
    let mut members = String::new();
    loop {
        if let Some(after) = rest.strip_prefix("[:") {
            let known = after.split_once(":]").filter(|(name, _)| CLASSES.contains(name));
            let (name, after) = known.ok_or("unknown character class")?;
            members.extend(["[:", name, ":]"]);
            *rest = after;
            continue;
        }
        if rest.starts_with("[.") || rest.starts_with("[=") {
            return Err("collating elements are not supported".into());
        }
        match take_char(rest).ok_or("`[` is not closed")? {
            ']' if !members.is_empty() => break,
            member => members += &literal(member),
        }
        if let Some(mut after) = rest.strip_prefix('-')
            && let Some(last) = take_char(&mut after).filter(|&last| last != ']')
        {
            members.extend(["-", &literal(last)]);
            *rest = after;
        }
    }
    Ok(match (negated, brackets.stop_at_newline) {
        (true, true) => format!("[^\n{members}]"),
        (true, false) => format!("[^{members}]"),
        (false, _) => format!("[{members}]"),
    })
}

fn take_char(rest: &mut &str) -> Option<char> {
    let next = rest.chars().next()?;
    *rest = &rest[next.len_utf8()..];
    Some(next)
}

fn literal(character: char) -> String {
    escape(character.encode_utf8(&mut [0; 4]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn translates_or_refuses() {
        let cases = [
            ("(a|b)+c{1,2}", Ok("(?:(?:a|b)+c{1,2})")),
            (r"{a}\d\.", Ok(r"(?:\{a\}d\.)")),
            (r"[]\[a-z-]", Ok(r"(?:[\]\\\[a-z\-])")),
            ("[^[:digit:]]", Ok("(?:[^\n[:digit:]])")),
            (".*?", Err("invalid regex: `?` has nothing to repeat")),
            ("[[:word:]]", Err("invalid regex: unknown character class")),
            ("[a", Err("invalid regex: `[` is not closed")),
            ("", Err("invalid regex: it is empty")),
        ];
        for (posix, expected) in cases {
            let translated = translate(posix, Brackets { stop_at_newline: true });
            assert_eq!(translated.as_deref().map_err(String::as_str), expected);
        }
        assert!(translate("a)(b", Brackets { stop_at_newline: true }).is_err());
    }
}

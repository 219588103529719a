//! Recognizing the snippets of C++ that ODS's own classes produce.

/// A regular expression that is compiled once.
macro_rules! regex {
    ($pattern:expr) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($pattern).expect("the pattern is valid"));
        &*REGEX
    }};
}
pub(crate) use regex;

/// `code` without spaces, the namespaces of MLIR and LLVM, or parentheses around it all.
pub fn normal(code: &str) -> String {
    let spaced = regex!(r"(::)?\b(mlir|llvm)::").replace_all(code, "");
    let joined: String = spaced.split_whitespace().collect();
    let code = regex!(r"(^|[<(,])::").replace_all(&joined, "$1");
    let pairs = enclosing_pairs(&code).unwrap_or(0);
    code[pairs..code.len() - pairs].into()
}

/// How many pairs of parentheses stand around all of `code`, if they are balanced.
fn enclosing_pairs(code: &str) -> Option<usize> {
    let rest = code.trim_start_matches('(');
    let (inside, mut depth) = (rest.trim_end_matches(')'), code.len() - rest.len());
    let mut least = depth;
    for letter in inside.chars() {
        depth = (depth + usize::from(letter == '(')).checked_sub(usize::from(letter == ')'))?;
        least = least.min(depth);
    }
    (depth == rest.len() - inside.len()).then_some(least)
}

/// A name without its namespaces.
pub fn unqualified(name: &str) -> &str {
    name.rsplit("::").next().unwrap_or(name).trim()
}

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
    let mut code = &*regex!(r"(^|[<(,])::").replace_all(&joined, "$1").into_owned();
    while let Some(inner) = code.strip_prefix('(').and_then(|it| it.strip_suffix(')')).filter(|it| is_balanced(it)) {
        code = inner;
    }
    code.into()
}

fn is_balanced(code: &str) -> bool {
    let step = |depth: usize, letter| match letter {
        '(' => Some(depth + 1),
        ')' => depth.checked_sub(1),
        _ => Some(depth),
    };
    code.chars().try_fold(0, step) == Some(0)
}

/// What stands between `before` and `after`.
pub fn between<'a>(code: &'a str, before: &str, after: &str) -> Option<&'a str> {
    code.strip_prefix(before)?.strip_suffix(after)
}

/// A name without its namespaces.
pub fn unqualified(name: &str) -> &str {
    name.rsplit("::").next().unwrap_or(name).trim()
}

//! What a check reports.

/// The part of a definition at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    /// The definition as a whole.
    Whole,
    /// The format as a whole.
    Format,
    /// The format token with this index.
    Token(usize),
    /// The field with this index.
    Field(usize),
    /// The listed trait with this index.
    Trait(usize),
}

/// One mistake in a definition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Where it is.
    pub site: Site,
    /// What is wrong, and how to fix it.
    pub message: String,
}

impl Mistake {
    pub(crate) fn new(site: Site, message: impl Into<String>) -> Self {
        Self { site, message: message.into() }
    }
}

/// The candidate that `word` is most likely a misspelling of.
pub fn did_you_mean<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let distances = candidates.into_iter().map(|name| (strsim::damerau_levenshtein(&word, &name.to_lowercase()), name));
    distances.filter(|&(distance, _)| distance <= word.len().div_ceil(3)).min().map(|(_, name)| name)
}

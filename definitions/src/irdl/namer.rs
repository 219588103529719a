//! Names as IRDL wants them.

use std::collections::{HashMap, HashSet};
use std::ops::RangeFrom;

/// Hands out names that IRDL allows, each once.
#[derive(Default)]
pub(super) struct Namer {
    taken: HashSet<String>,
    /// For each stem, the numbers that are not tried yet.
    numbers: HashMap<String, RangeFrom<usize>>,
}

impl Namer {
    pub fn avoiding(taken: HashSet<String>) -> Self {
        Self { taken, numbers: HashMap::new() }
    }

    pub fn name(&mut self, wanted: &str, noun: &str) -> String {
        let snake = regiolect_model::snake_case(wanted);
        let words: Vec<_> = snake.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty()).collect();
        let plain = if snake.starts_with(char::is_alphabetic) && regiolect_dialects::irdl::check_name(&snake).is_ok() {
            snake.clone()
        } else {
            [noun]
                .iter()
                .filter(|_| !words.first().is_some_and(|it| it.starts_with(char::is_alphabetic)))
                .chain(&words)
                .copied()
                .collect::<Vec<_>>()
                .join("_")
        };
        let stem = format!("{}_{noun}", plain.trim_end_matches('_'));
        let numbered = self.numbers.entry(stem.clone()).or_insert(2..).map(|number| format!("{stem}{number}"));
        let mut candidates = [plain, stem.clone()].into_iter().chain(numbered);
        candidates.find(|name| self.taken.insert(name.clone())).unwrap_or_default()
    }
}

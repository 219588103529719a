//! The words of a comprehension's text.

use std::fmt;
use std::ops::Range;

/// So that nothing that walks a definition can overflow the stack.
const MOST_OPERATORS: usize = 200;

/// What is wrong with the text of a definition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextMistake {
    /// The byte that it starts at.
    pub offset: usize,
    /// What is wrong, and how to fix it.
    pub message: String,
}

impl fmt::Display for TextMistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "at byte {}: {}", self.offset, self.message)
    }
}

impl std::error::Error for TextMistake {}

pub(super) type Outcome<T = ()> = Result<T, TextMistake>;

pub(super) struct Scanner<'a> {
    /// Each word with its offset.
    words: Vec<(usize, &'a str)>,
    pub at: usize,
    /// How many operators and brackets the current operand or statement has had.
    pub operators: usize,
}

fn word_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    if ["+=", "*=", "->", ".."].iter().any(|pair| text.starts_with(pair)) {
        return 2;
    }
    let is_number = bytes[0].is_ascii_digit();
    let continues = |&(at, letter): &(usize, char)| {
        let is_exponent_sign = matches!(letter, '+' | '-') && at > 0 && matches!(bytes[at - 1], b'e' | b'E');
        letter.is_alphanumeric() || letter == '_' || is_number && (letter == '.' || is_exponent_sign)
    };
    let length = text.char_indices().take_while(continues).map(|(_, letter)| letter.len_utf8()).sum();
    if length == 0 { text.ceil_char_boundary(1) } else { length }
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        let (mut words, mut rest) = (Vec::new(), text.trim_start());
        while !rest.is_empty() {
            let (word, after) = rest.split_at(word_length(rest));
            words.push((text.len() - rest.len(), word));
            rest = after.trim_start();
        }
        Self { words, at: 0, operators: 0 }
    }

    /// The word that is `ahead` words on; empty at the end.
    pub fn peek(&self, ahead: usize) -> &'a str {
        self.words.get(self.at + ahead).map_or("", |(_, word)| word)
    }

    pub fn eat(&mut self, word: &str) -> bool {
        let is_next = self.peek(0) == word;
        self.at += usize::from(is_next);
        is_next
    }

    pub fn expect(&mut self, word: &str) -> Outcome {
        if self.eat(word) { Ok(()) } else { Err(self.expected(&format!("`{word}`"))) }
    }

    pub fn name(&mut self, what: &str) -> Outcome<&'a str> {
        let word = self.peek(0);
        if !word.starts_with(|first: char| first.is_alphabetic() || first == '_') {
            return Err(self.expected(what));
        }
        self.at += 1;
        Ok(word)
    }

    /// Reads a number of the type `N`, with any sign, if one is next.
    pub fn number<N: std::str::FromStr>(&mut self) -> Option<N> {
        let sign = if self.peek(0) == "-" { "-" } else { "" };
        let digits = Some(self.peek(sign.len())).filter(|word| word.starts_with(|it: char| it.is_ascii_digit()))?;
        let number = format!("{sign}{}", digits.replace('_', "")).parse().ok()?;
        self.at += 1 + sign.len();
        Some(number)
    }

    pub fn count_operator(&mut self) -> Outcome {
        self.operators += 1;
        if self.operators > MOST_OPERATORS {
            return Err(self.mistake(self.at, format!("this has more than {MOST_OPERATORS} terms; split the op")));
        }
        Ok(())
    }

    pub fn expected(&self, what: &str) -> TextMistake {
        let found = if self.peek(0).is_empty() { "the end".into() } else { format!("`{}`", self.peek(0)) };
        self.mistake(self.at, format!("expected {what}, but found {found}"))
    }

    pub fn mistake(&self, word: usize, message: String) -> TextMistake {
        TextMistake { offset: self.words.get(word).or(self.words.last()).map_or(0, |(offset, _)| *offset), message }
    }

    /// The last of these words that is `word`, or else the first of them.
    pub fn find(&self, range: Range<usize>, word: &str) -> usize {
        range.clone().rfind(|&at| self.words[at].1 == word).unwrap_or(range.start)
    }
}

//! Pattern variables, and the arithmetic of `[[#...]]`.

use std::collections::HashMap;

pub(super) type Variables = HashMap<String, Value>;

#[derive(Clone)]
pub(super) enum Value {
    Text(String),
    Number(i128, Format),
}

/// Whether `text` can name a variable. A `$` in front makes it global.
pub(super) fn is_name(text: &str) -> bool {
    let name = text.trim_prefix('$');
    name.starts_with(|it: char| !it.is_ascii_digit()) && name.chars().all(|it| it.is_ascii_alphanumeric() || it == '_')
}

pub(super) fn look_up<'a>(variables: &'a Variables, name: &str) -> Result<&'a Value, String> {
    variables.get(name).ok_or_else(|| format!("`{name}` is not defined"))
}

/// How a number is spelt.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Format {
    #[default]
    Unsigned,
    Signed,
    LowerHex,
    UpperHex,
}

impl Format {
    pub(super) fn regex(self) -> &'static str {
        match self {
            Self::Unsigned => "[0-9]+",
            Self::Signed => "-?[0-9]+",
            Self::LowerHex => "[0-9a-f]+",
            Self::UpperHex => "[0-9A-F]+",
        }
    }

    pub(super) fn read(self, text: &str) -> Result<i128, String> {
        let radix = if matches!(self, Self::Unsigned | Self::Signed) { 10 } else { 16 };
        i128::from_str_radix(text, radix).map_err(|_| format!("{text} is too large"))
    }

    pub(super) fn spell(self, number: i128) -> Result<String, String> {
        match self {
            _ if number < 0 && self != Self::Signed => Err(format!("{number} is negative, which needs `%d`")),
            Self::Unsigned | Self::Signed => Ok(number.to_string()),
            Self::LowerHex => Ok(format!("{number:x}")),
            Self::UpperHex => Ok(format!("{number:X}")),
        }
    }
}

/// The inside of `[[#%x, NAME: A + 1]]`, where every part is optional.
pub(super) struct Numeric {
    format: Option<Format>,
    pub defines: Option<String>,
    /// Terms to add up, each with its sign. With none, any number matches.
    terms: Vec<(i128, Term)>,
}

enum Term {
    Literal(i128),
    Variable(String),
}

impl Numeric {
    /// `line` is the value of `@LINE`.
    pub(super) fn parse(text: &str, line: usize) -> Result<Self, String> {
        let (format, text) = match text.split_once(',').map(|(format, rest)| (format.trim(), rest)) {
            None => (None, text),
            Some(("%u", rest)) => (Some(Format::Unsigned), rest),
            Some(("%d", rest)) => (Some(Format::Signed), rest),
            Some(("%x", rest)) => (Some(Format::LowerHex), rest),
            Some(("%X", rest)) => (Some(Format::UpperHex), rest),
            Some(_) => return Err(format!("`{text}` is not supported: use `%u`, `%d`, `%x` or `%X`, `+` and `-`")),
        };
        let (defines, sum) = match text.split_once(':') {
            None => (None, text),
            Some((name, sum)) if is_name(name.trim()) => (Some(name.trim().into()), sum),
            Some((name, _)) => return Err(format!("`{name}` is not a variable name")),
        };
        let sum = sum.trim();
        let terms = if sum.is_empty() { Vec::new() } else { terms(sum.trim_prefix("=="), line)? };
        Ok(Self { format, defines, terms })
    }

    /// The variables that the sum reads.
    pub(super) fn uses(&self) -> impl Iterator<Item = &str> {
        self.terms.iter().filter_map(|(_, term)| match term {
            Term::Variable(name) => Some(name.as_str()),
            Term::Literal(_) => None,
        })
    }

    /// The number to look for, if it is fixed, and its format: the one given, or else that of the variables.
    pub(super) fn evaluate(&self, variables: &Variables) -> Result<(Option<i128>, Format), String> {
        let (mut sum, mut format) = (0i128, self.format);
        for (sign, term) in &self.terms {
            let number = match term {
                Term::Literal(number) => number,
                Term::Variable(name) => {
                    let Value::Number(number, own) = look_up(variables, name)? else {
                        return Err(format!("`{name}` is text: use `[[{name}]]`"));
                    };
                    if self.format.is_none() && format.replace(*own).is_some_and(|other| other != *own) {
                        return Err("the variables differ in format: give one, as in `[[#%d, A + B]]`".into());
                    }
                    number
                }
            };
            sum = number.checked_mul(*sign).and_then(|it| sum.checked_add(it)).ok_or("the sum is too large")?;
        }
        Ok(((!self.terms.is_empty()).then_some(sum), format.unwrap_or_default()))
    }
}

fn terms(sum: &str, line: usize) -> Result<Vec<(i128, Term)>, String> {
    let mut terms = Vec::new();
    let (mut sign, mut rest) = (1, sum);
    loop {
        rest = rest.trim_start();
        // A literal may have a sign of its own.
        let operator = rest.match_indices(['+', '-']).find(|&(at, _)| at > 0);
        let term = match rest[..operator.map_or(rest.len(), |(at, _)| at)].trim_end() {
            "@LINE" => Term::Literal(line as i128),
            name if is_name(name) => Term::Variable(name.into()),
            literal => {
                let number = literal.strip_prefix("0x").map_or(literal.parse(), |hex| i128::from_str_radix(hex, 16));
                Term::Literal(number.map_err(|_| format!("`{sum}` is not a sum of numbers, variables and `@LINE`"))?)
            }
        };
        terms.push((sign, term));
        let Some((at, operator)) = operator else { return Ok(terms) };
        (sign, rest) = (if operator == "-" { -1 } else { 1 }, &rest[at + 1..]);
    }
}

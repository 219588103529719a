//! Rust types, broken over lines as rustfmt breaks them.

use super::{INDENT, WIDTH};

/// The widest tuple on one line, with its parentheses.
const TUPLE_WIDTH: usize = 62;

/// A Rust type. A tuple has no name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RustType {
    name: String,
    arguments: Vec<RustType>,
}

impl RustType {
    pub fn new(name: impl ToString, arguments: impl IntoIterator<Item = Self>) -> Self {
        Self { name: name.to_string(), arguments: arguments.into_iter().collect() }
    }

    pub fn word(name: impl ToString) -> Self {
        Self::new(name, [])
    }

    pub fn inside(self, name: &str) -> Self {
        Self::new(name, [self])
    }

    fn brackets(&self) -> (&str, &str) {
        if self.name.is_empty() { ("(", ")") } else { ("<", ">") }
    }

    pub fn flat(&self) -> String {
        if self.arguments.is_empty() {
            return self.name.clone();
        }
        let (open, close) = self.brackets();
        let comma = if self.name.is_empty() && self.arguments.len() == 1 { "," } else { "" };
        let arguments: Vec<_> = self.arguments.iter().map(Self::flat).collect();
        format!("{}{open}{}{comma}{close}", self.name, arguments.join(", "))
    }

    fn has_wide_tuple(&self) -> bool {
        self.name.is_empty() && self.arguments.len() > 1 && self.flat().len() > TUPLE_WIDTH
            || self.arguments.iter().any(Self::has_wide_tuple)
    }

    /// As [`lines`](Self::lines), but whole on the next line if that saves breaking it up.
    pub fn right_side(&self, indent: &str, before: &str, after: &str) -> String {
        let beside = self.lines(indent, &format!("{before} "), after);
        let below = self.lines(&format!("{indent}{INDENT}"), "", after);
        if beside.lines().count() > 1 && below.lines().count() == 1 {
            format!("{indent}{before}\n{below}")
        } else {
            beside
        }
    }

    /// The lines that hold the type between `before` and `after`.
    pub(super) fn lines(&self, indent: &str, before: &str, after: &str) -> String {
        let flat = format!("{indent}{before}{}{after}\n", self.flat());
        let (name, (open, close)) = (&self.name, self.brackets());
        match &self.arguments[..] {
            _ if flat.len() <= WIDTH + 1 && !self.has_wide_tuple() => flat,
            [] => flat,
            [tuple] if tuple.name.is_empty() => tuple.lines(indent, &format!("{before}{name}<"), &format!(">{after}")),
            arguments => {
                let inner: String =
                    arguments.iter().map(|it| it.lines(&format!("{indent}{INDENT}"), "", ",")).collect();
                format!("{indent}{before}{name}{open}\n{inner}{indent}{close}{after}\n")
            }
        }
    }
}

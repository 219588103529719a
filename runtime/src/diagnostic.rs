//! Errors, with the place they refer to.

use std::fmt;

use crate::Op;

/// A result whose error is a [`Diagnostic`].
pub type Result<T = (), E = Diagnostic> = std::result::Result<T, E>;

/// A position in a file. Lines and columns start at 1, and columns count bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// The file's name.
    pub file: String,
    /// The line.
    pub line: u32,
    /// The column.
    pub column: u32,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

/// One message of a diagnostic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// What it says.
    pub text: String,
    /// What it points at.
    pub place: Option<Place>,
}

/// Why something failed. A hook need not give a place: the caller adds the op's name and place.
#[derive(Clone, PartialEq, Eq)]
pub struct Diagnostic(Box<Report>);

#[derive(Clone, PartialEq, Eq)]
struct Report {
    kind: ErrorKind,
    error: Message,
    notes: Vec<Message>,
    op: Option<Op>,
}

/// The failures that a program may want to tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Text, IR or a value breaks a rule.
    Invalid,
    /// [`Context::load`](crate::Context::load) was called twice for one dialect.
    DialectAlreadyLoaded,
    /// An op breaks a rule in a way that a pattern of [`Repairs`](crate::rewrite::Repairs) mends.
    Repairable,
}

impl Diagnostic {
    /// An error with no place yet.
    #[cold]
    pub fn new(text: impl Into<String>) -> Self {
        let error = Message { text: text.into(), place: None };
        Self(Box::new(Report { kind: ErrorKind::Invalid, error, notes: Vec::new(), op: None }))
    }

    /// Gives the error a place, unless it has one.
    pub fn at(mut self, place: impl Into<Option<Place>>) -> Self {
        self.0.error.place = self.0.error.place.take().or(place.into());
        self
    }

    /// Adds a note.
    pub fn note(mut self, place: impl Into<Option<Place>>, text: impl Into<String>) -> Self {
        self.0.notes.push(Message { text: text.into(), place: place.into() });
        self
    }

    /// What kind of failure it is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The error itself.
    pub fn error(&self) -> &Message {
        &self.0.error
    }

    /// The notes that follow it.
    pub fn notes(&self) -> &[Message] {
        &self.0.notes
    }

    /// The op at fault, if there is one.
    pub fn op(&self) -> Option<Op> {
        self.0.op
    }

    /// Says what kind of failure it is.
    pub fn of_kind(mut self, kind: ErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    pub(crate) fn about(mut self, op: Option<Op>) -> Self {
        self.0.op = op;
        self
    }

    pub(crate) fn prefixed(mut self, prefix: impl fmt::Display) -> Self {
        self.0.error.text = format!("{prefix}{}", self.0.error.text);
        self
    }

    /// Moves the error to `place`, and returns where it was.
    pub(crate) fn relocate(&mut self, place: Place) -> Option<Place> {
        self.0.error.place.replace(place)
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let notes = self.notes().iter().map(|note| ("\n", "note", note));
        for (separator, label, message) in std::iter::once(("", "error", self.error())).chain(notes) {
            match &message.place {
                Some(place) => write!(f, "{separator}{place}: {label}: {}", message.text)?,
                None => write!(f, "{separator}{label}: {}", message.text)?,
            }
        }
        Ok(())
    }
}

// `unwrap` and an error returned from `main` show this form.
impl fmt::Debug for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Diagnostic {}

/// Returns a [`Diagnostic`] with a formatted message.
#[macro_export]
macro_rules! bail {
    ($($message:tt)+) => {
        return ::core::result::Result::Err($crate::Diagnostic::new(::std::format!($($message)+)))
    };
}

/// Returns a [`Diagnostic`] with a formatted message unless the condition holds.
#[macro_export]
macro_rules! ensure {
    ($condition:expr, $($message:tt)+) => {
        if !$condition {
            $crate::bail!($($message)+);
        }
    };
}

/// Unwraps the outcome of a call that only a mistake in the calling program can fail.
#[track_caller]
pub(crate) fn or_panic<T>(outcome: Result<T>) -> T {
    match outcome {
        Ok(value) => value,
        Err(error) => panic!("{}", error.error().text),
    }
}

/// `1 operand`, `2 operands`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

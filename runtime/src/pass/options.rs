//! The options of a pass, as mlir-opt writes them: `a=1 b=2,3 flag`.

use super::PassDef;
use super::syntax::{split_outside_brackets, unwrap};
use crate::{Diagnostic, Enumeration, Result, bail, ensure};

/// One option of a pass.
pub struct OptionDef {
    /// Its name.
    pub name: &'static str,
    /// Its documentation.
    pub docs: &'static str,
    /// What its values look like, for help.
    pub describe: fn() -> String,
}

/// A Rust type that a field of a pass can have.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be an option of a pass",
    note = "use a number, `bool`, `String`, an enum that derives `Attribute`, or an `Option` or `Vec` of those"
)]
pub trait OptionValue: Sized {
    /// What its values look like: `an integer`.
    fn describe() -> String;

    /// The value that `text` spells. An option given without `=` has empty text.
    fn parse(text: &str) -> Option<Self>;

    /// The value of an option that is not given and has no default; `None` makes it required.
    fn absent() -> Option<Self> {
        None
    }
}

macro_rules! from_str {
    ($($description:literal: $($ty:ty)*;)*) => {$($(
        impl OptionValue for $ty {
            fn describe() -> String {
                $description.into()
            }

            fn parse(text: &str) -> Option<Self> {
                unwrap(text).parse().ok()
            }
        }
    )*)*};
}

from_str!("an integer": i8 i16 i32 i64; "an integer of at least 0": u8 u16 u32 u64 usize; "a number": f32 f64; "text": String;);

impl OptionValue for bool {
    fn describe() -> String {
        "true or false".into()
    }

    fn parse(text: &str) -> Option<Self> {
        match text {
            "" | "true" | "True" | "TRUE" | "1" => Some(true),
            "false" | "False" | "FALSE" | "0" => Some(false),
            _ => None,
        }
    }

    fn absent() -> Option<Self> {
        Some(false)
    }
}

impl<T: OptionValue> OptionValue for Option<T> {
    fn describe() -> String {
        T::describe()
    }

    fn parse(text: &str) -> Option<Self> {
        T::parse(text).map(Some)
    }

    fn absent() -> Option<Self> {
        Some(None)
    }
}

impl<T: OptionValue> OptionValue for Vec<T> {
    fn describe() -> String {
        format!("a list with commas, each {}", T::describe())
    }

    fn parse(text: &str) -> Option<Self> {
        let list = if text.starts_with('{') { unwrap(text) } else { text };
        split_outside_brackets(list, |letter| letter == ',').ok()?.into_iter().map(T::parse).collect()
    }

    fn absent() -> Option<Self> {
        Some(Vec::new())
    }
}

#[diagnostic::do_not_recommend]
impl<E: Enumeration> OptionValue for E {
    fn describe() -> String {
        format!("one of {}", E::DEF.list_cases())
    }

    fn parse(text: &str) -> Option<Self> {
        E::from_number(E::DEF.cases.iter().find(|case| case.name == unwrap(text))?.value)
    }
}

/// The options given to one pass, as text.
pub struct Options<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Options<'a> {
    /// Splits `text` into options, each of which `pass` must have.
    pub fn parse(pass: &PassDef, text: &'a str) -> Result<Self> {
        let mut options = Vec::new();
        for option in split_outside_brackets(text, char::is_whitespace)?.into_iter().filter(|it| !it.is_empty()) {
            let (name, value) = option.split_once('=').unwrap_or((option, ""));
            let names: Vec<_> = pass.options.iter().map(|option| option.name).collect();
            match regiolect_model::did_you_mean(name, names.iter().copied()) {
                _ if names.contains(&name) => {}
                _ if names.is_empty() => bail!("takes no options, but got `{name}`"),
                Some(close) => bail!("has no option `{name}`; did you mean `{close}`?"),
                None => bail!("has no option `{name}`; its options are {}", names.join(", ")),
            }
            ensure!(options.iter().all(|&(other, _)| other != name), "got the option `{name}` twice");
            options.push((name, value));
        }
        Ok(Self(options))
    }

    /// The value of the option `name`, or else `default`.
    pub fn get<T: OptionValue>(&self, name: &str, default: Option<T>) -> Result<T> {
        let problem = match self.0.iter().find(|(other, _)| *other == name) {
            Some((_, text)) if let Some(value) = T::parse(text) => return Ok(value),
            Some((_, text)) => format!("option `{name}` must be {}, but is '{text}'", T::describe()),
            None if let Some(value) = default.or_else(T::absent) => return Ok(value),
            None => format!("needs the option `{name}`, which is {}", T::describe()),
        };
        Err(Diagnostic::new(problem))
    }
}

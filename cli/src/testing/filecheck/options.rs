//! FileCheck's command line.

use super::directive::{DEFAULT_PREFIX, is_word_character};
use super::variables::{Value, Variables, is_name};

/// What one `FileCheck` command asks for.
pub(in crate::testing) struct Options {
    pub check_file: String,
    /// `-` for standard input.
    pub input_file: String,
    pub prefixes: Vec<String>,
    pub(super) implicit_nots: Vec<String>,
    pub(super) variables: Variables,
    pub(super) strict_whitespace: bool,
    pub(super) match_full_lines: bool,
    pub(super) enable_var_scope: bool,
    pub(super) allow_empty: bool,
    pub(super) allow_unused_prefixes: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            check_file: String::new(),
            input_file: "-".into(),
            prefixes: vec![DEFAULT_PREFIX.into()],
            implicit_nots: Vec::new(),
            variables: Variables::new(),
            strict_whitespace: false,
            match_full_lines: false,
            enable_var_scope: false,
            allow_empty: false,
            allow_unused_prefixes: false,
        }
    }
}

impl Options {
    /// Reads the arguments after `FileCheck`. Options take one dash or two, and a value after `=` or as the next word.
    pub(in crate::testing) fn parse(arguments: &[String]) -> Result<Self, String> {
        let mut options = Self::default();
        let (mut files, mut prefixes) = (Vec::new(), Vec::new());
        let mut arguments = arguments.iter().map(String::as_str);
        while let Some(argument) = arguments.next() {
            let Some(option) = argument.strip_prefix("--").or(argument.strip_prefix('-')) else {
                files.push(argument);
                continue;
            };
            let (name, attached) = match (option.strip_prefix('D'), option.split_once('=')) {
                (Some(definition), _) if !definition.is_empty() => ("D", Some(definition)),
                (_, Some((name, value))) => (name, Some(value)),
                _ => (option, None),
            };
            let mut value = || attached.or_else(|| arguments.next()).ok_or(format!("`{argument}` needs a value"));
            match (name, attached) {
                ("check-prefix" | "check-prefixes", _) => prefixes.extend(value()?.split(',').map(String::from)),
                ("implicit-check-not", _) => options.implicit_nots.push(value()?.into()),
                ("input-file", _) => options.input_file = value()?.into(),
                ("D", _) => options.define(value()?)?,
                // Failures always show the output.
                ("dump-input" | "dump-input-context" | "dump-input-filter", _) => _ = value()?,
                ("strict-whitespace", None) => options.strict_whitespace = true,
                ("match-full-lines", None) => options.match_full_lines = true,
                ("enable-var-scope", None) => options.enable_var_scope = true,
                ("allow-empty", None) => options.allow_empty = true,
                ("allow-unused-prefixes", None) => options.allow_unused_prefixes = true,
                _ => return Err(format!("FileCheck does not support `{argument}`")),
            }
        }
        let [check_file] = files[..] else { return Err("FileCheck takes one file of checks, usually `%s`".into()) };
        options.check_file = check_file.into();
        if let Some(prefix) = prefixes.iter().find(|it| it.is_empty() || !it.chars().all(is_word_character)) {
            return Err(format!("the prefix `{prefix}` must be made of letters, digits, `-` and `_`"));
        }
        if !prefixes.is_empty() {
            options.prefixes = prefixes;
        }
        Ok(options)
    }

    fn define(&mut self, definition: &str) -> Result<(), String> {
        let invalid = || format!("`-D{definition}` must be `-DNAME=text` or `-D#NAME=number`");
        let (name, text) = definition.split_once('=').ok_or_else(invalid)?;
        let (name, value) = match name.strip_prefix('#') {
            Some(name) => (name, Value::Number(text.parse().map_err(|_| invalid())?, Default::default())),
            None => (name, Value::Text(text.into())),
        };
        if !is_name(name) {
            return Err(invalid());
        }
        self.variables.insert(name.into(), value);
        Ok(())
    }
}

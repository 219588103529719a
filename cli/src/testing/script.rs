//! Reads a file's `RUN:` lines as commands, in the part of the shell's language that tests use.

use std::iter::Peekable;
use std::mem::take;
use std::path::Path;
use std::str::Chars;

use super::Failure;
use super::filecheck::comment_text;

/// Keywords of LLVM's test runner that change whether or how a test runs.
const UNSUPPORTED: [&str; 5] = ["REQUIRES:", "UNSUPPORTED:", "XFAIL:", "DEFINE:", "REDEFINE:"];

/// One `RUN:` line, joined with its continuations.
pub(super) struct RunLine {
    pub number: usize,
    pub text: String,
    /// The parts between `&&`, each a list of the commands between `|`.
    pub pipelines: Vec<Vec<Command>>,
}

/// A program with its arguments.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Command {
    /// Never empty.
    pub words: Vec<String>,
    /// Whether `not` turns its status around.
    pub negated: bool,
    /// In order, since `2>&1` copies where standard output goes at that point.
    pub redirects: Vec<Redirect>,
}

#[derive(Debug, PartialEq)]
pub(super) enum Redirect {
    Stdin(String),
    Stdout { path: String, append: bool },
    Stderr { path: String, append: bool },
    StderrToStdout,
}

/// What `%s` and `%t` stand for.
pub(super) struct Paths<'a> {
    pub source: &'a Path,
    pub temporary: &'a Path,
}

/// The `RUN:` lines of `source`, of which there must be one. `file` names it in failures.
pub(super) fn parse(file: &str, source: &str, paths: &Paths) -> Result<Vec<RunLine>, Failure> {
    let mut lines = Vec::new();
    let mut unfinished: Option<(usize, String)> = None;
    for (number, line) in (1..).zip(source.lines()) {
        if let Some(keyword) = UNSUPPORTED.iter().find(|it| comment_text(line).starts_with(*it)) {
            return Err(Failure::at(file, number, format!("`{keyword}` is not supported")));
        }
        let Some((_, command)) = line.split_once("RUN:") else { continue };
        let (number, mut text) = unfinished.take().unwrap_or((number, String::new()));
        text += command.trim();
        if text.ends_with('\\') {
            text.replace_range(text.len() - 1.., " ");
            unfinished = Some((number, text));
        } else {
            let pipelines = pipelines(&text, paths).map_err(|message| Failure::at(file, number, message))?;
            lines.push(RunLine { number, text, pipelines });
        }
    }
    match unfinished {
        Some((number, _)) => Err(Failure::at(file, number, "no RUN line continues this one after its `\\`")),
        None if lines.is_empty() => Err(Failure::in_file(file, "no RUN line, such as `// RUN: regiolect opt %s`")),
        None => Ok(lines),
    }
}

fn pipelines(text: &str, paths: &Paths) -> Result<Vec<Vec<Command>>, String> {
    let (mut pipelines, mut pipeline, mut command) = (Vec::new(), Vec::new(), Command::default());
    // The last `&&` closes the last pipeline.
    let mut tokens = tokens(text, paths)?.into_iter().chain([Token::Operator("&&".into())]);
    while let Some(token) = tokens.next() {
        let operator = match token {
            Token::Word(word) if word == "not" && command.words.is_empty() => {
                command.negated = !command.negated;
                continue;
            }
            Token::Word(word) => {
                command.words.push(word);
                continue;
            }
            Token::Operator(operator) => operator,
        };
        let mut path = || match tokens.next() {
            Some(Token::Word(path)) => Ok(path),
            _ => Err(format!("`{operator}` needs a file name after it")),
        };
        let append = operator.ends_with(">>");
        match operator.as_str() {
            "|" | "&&" if command.words.is_empty() => return Err("a command is missing".into()),
            "|" => pipeline.push(take(&mut command)),
            "&&" => {
                pipeline.push(take(&mut command));
                pipelines.push(take(&mut pipeline));
            }
            "<" => command.redirects.push(Redirect::Stdin(path()?)),
            ">" | ">>" | "1>" | "1>>" => command.redirects.push(Redirect::Stdout { path: path()?, append }),
            "2>" | "2>>" => command.redirects.push(Redirect::Stderr { path: path()?, append }),
            "2>&1" => command.redirects.push(Redirect::StderrToStdout),
            _ => return Err(format!("`{operator}` is not supported in RUN lines; quote it if it is an argument")),
        }
    }
    Ok(pipelines)
}

enum Token {
    Word(String),
    Operator(String),
}

fn tokens(text: &str, paths: &Paths) -> Result<Vec<Token>, String> {
    let mut tokens = Vec::new();
    let mut chars = text.chars().peekable();
    while let Some(&next) = chars.peek() {
        if next.is_whitespace() {
            chars.next();
        } else if is_operator(next) || (next.is_ascii_digit() && chars.clone().nth(1) == Some('>')) {
            let mut operator = String::from_iter(chars.next());
            while let Some(next) = chars.next_if(|&it| is_operator(it) && !operator.ends_with(">&1")) {
                operator.push(next);
                if operator.ends_with(">&") {
                    operator.extend(chars.next_if(char::is_ascii_digit));
                }
            }
            tokens.push(Token::Operator(operator));
        } else {
            // Substituting after splitting keeps a path with spaces or backslashes whole.
            tokens.push(Token::Word(substitute(&word(&mut chars)?, paths)));
        }
    }
    Ok(tokens)
}

fn is_operator(character: char) -> bool {
    matches!(character, '|' | '&' | '<' | '>' | ';')
}

/// Reads one word, without its quotes.
fn word(chars: &mut Peekable<Chars>) -> Result<String, String> {
    let mut word = String::new();
    while let Some(next) = chars.next_if(|&it| !it.is_whitespace() && !is_operator(it)) {
        match next {
            '\\' => word.extend(chars.next()),
            '\'' | '"' => loop {
                match chars.next().ok_or_else(|| format!("a {next} quote is not closed"))? {
                    quote if quote == next => break,
                    '\\' if next == '"' => word.push(chars.next_if(|it| matches!(it, '"' | '\\')).unwrap_or('\\')),
                    plain => word.push(plain),
                }
            },
            plain => word.push(plain),
        }
    }
    Ok(word)
}

fn substitute(mut word: &str, paths: &Paths) -> String {
    let mut out = String::new();
    while let Some((before, after)) = word.split_once('%') {
        let (value, length) = match after.chars().next() {
            Some('s') => (paths.source, 1),
            Some('S' | 'p') => (paths.source.parent().unwrap_or(paths.source), 1),
            Some('t') => (paths.temporary, 1),
            Some('%') => (Path::new("%"), 1),
            _ => (Path::new("%"), 0),
        };
        out.extend([before, &value.to_string_lossy()]);
        word = &after[length..];
    }
    out + word
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(source: &str) -> Result<Vec<RunLine>, Failure> {
        parse("f", source, &Paths { source: Path::new("/my tests/f"), temporary: Path::new("/t") })
    }

    #[test]
    fn splits_words() {
        let cases: [(&str, &[&str]); 4] = [
            ("// RUN: a %s %S/x %t.1 %%s %0", &["a", "/my tests/f", "/my tests/x", "/t.1", "%s", "%0"]),
            (r#"// RUN: a -p='b(c, d)|' "\"\n" '' \>"#, &["a", "-p=b(c, d)|", r#""\n"#, "", ">"]),
            ("// RUN: a\\\r\n// RUN: b\r\n", &["a", "b"]),
            ("// RUN: not a 2 x2>y 2>&1|b&&c", &["a", "2", "x2"]),
        ];
        for (source, words) in cases {
            assert_eq!(read(source).unwrap()[0].pipelines[0][0].words, words);
        }
    }

    #[test]
    fn refuses_what_it_cannot_run() {
        let cases = [
            ("module {}", "f: error: no RUN line, such as `// RUN: regiolect opt %s`"),
            ("\n// RUN: a \\", "f:2: error: no RUN line continues this one after its `\\`"),
            ("// RUN: a |", "f:1: error: a command is missing"),
            ("// RUN: a >", "f:1: error: `>` needs a file name after it"),
            ("// RUN: a 'b", "f:1: error: a ' quote is not closed"),
            ("// RUN: a || b", "f:1: error: `||` is not supported in RUN lines; quote it if it is an argument"),
            ("// XFAIL: *", "f:1: error: `XFAIL:` is not supported"),
        ];
        for (source, expected) in cases {
            assert_eq!(read(source).err().unwrap().to_string(), expected);
        }
    }
}

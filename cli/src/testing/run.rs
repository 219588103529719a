//! Carries out `RUN:` lines inside this process.

use std::fs::{self, File};
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{self, Path};

use super::Failure;
use super::filecheck::{self, Checks, Options};
use super::script::{self, Command, Paths, Redirect};
use crate::Captured;

pub(super) fn run_file(path: &Path) -> Result<(), Failure> {
    let file = &path.display().to_string();
    let failure = |error| Failure::in_file(file, error);
    let source = fs::read(path).map_err(failure)?;
    let source = String::from_utf8_lossy(&source);
    let scratch = tempfile::tempdir().map_err(failure)?;
    let paths = Paths { source: &path::absolute(path).map_err(failure)?, temporary: &scratch.path().join("test.tmp") };
    let lines = script::parse(file, &source, &paths)?;

    let mut prefixes = Vec::new();
    for line in &lines {
        for command in line.pipelines.iter().flatten().filter(|command| command.words[0] == "FileCheck") {
            let options = Options::parse(&command.words[1..]).map_err(|why| Failure::at(file, line.number, why))?;
            prefixes.extend(options.prefixes);
        }
    }
    filecheck::refuse_unread_checks(file, &source, &prefixes)?;

    for line in &lines {
        line.pipelines
            .iter()
            .try_for_each(|pipeline| run_pipeline(pipeline, &prefixes))
            .map_err(|report| Failure::at(file, line.number, format!("RUN: {}\n{}", line.text, report.trim_end())))?;
    }
    Ok(())
}

/// Fails as soon as one command does: what the later ones make of its output would only hide the cause.
fn run_pipeline(pipeline: &[Command], prefixes: &[String]) -> Result<(), String> {
    let mut piped = Vec::new();
    for command in pipeline {
        let mut streams = Streams::open(piped, &command.redirects)?;
        let captured = run_command(&command.words, &streams.stdin, prefixes)?;
        let name = &command.words[0];
        match (captured.status, command.negated) {
            (0, true) => return Err(format!("`{name}` succeeded, but `not` expects it to fail")),
            (status @ 1.., false) => {
                return Err(format!("`{name}` exited with {status}\n{}", String::from_utf8_lossy(&captured.stderr)));
            }
            _ => piped = streams.deliver(&captured)?,
        }
    }
    Ok(())
}

/// An `Err` means that the test itself is broken, which `not` does not excuse.
fn run_command(words: &[String], stdin: &[u8], prefixes: &[String]) -> Result<Captured, String> {
    let (name, arguments) = (words[0].as_str(), &words[1..]);
    match name {
        "FileCheck" => file_check(arguments, stdin, prefixes),
        "diff" => diff(arguments, stdin),
        _ if name == "regiolect" || arguments.first().is_some_and(|it| it == "opt") => regiolect(words, stdin),
        _ if name.ends_with("-opt") => regiolect(&[&["regiolect".into(), "opt".into()], arguments].concat(), stdin),
        _ => Err(format!("unknown command `{name}`: RUN lines can use `regiolect`, `FileCheck`, `diff` and `not`")),
    }
}

fn regiolect(words: &[String], stdin: &[u8]) -> Result<Captured, String> {
    catch_unwind(AssertUnwindSafe(|| crate::run_captured(words, stdin))).map_err(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        format!("`{}` panicked: {}", words[0], message.unwrap_or("no message"))
    })
}

fn file_check(arguments: &[String], stdin: &[u8], prefixes: &[String]) -> Result<Captured, String> {
    let options = Options::parse(arguments)?;
    let source = read(&options.check_file, stdin)?;
    let checks = Checks::parse(&options.check_file, &String::from_utf8_lossy(&source), &options, prefixes);
    let checks = checks.map_err(|failure| failure.0)?;
    let input = read(&options.input_file, stdin)?;
    Ok(verdict(checks.run(&String::from_utf8_lossy(&input)).err().map(|failure| failure.0)))
}

fn diff(arguments: &[String], stdin: &[u8]) -> Result<Captured, String> {
    let files: Vec<_> = arguments.iter().filter(|it| *it != "-u").collect();
    let [left_name, right_name] = files[..] else { return Err("`diff` takes two files".into()) };
    let (left, right) = (read(left_name, stdin)?, read(right_name, stdin)?);
    if left == right {
        return Ok(verdict(None));
    }
    let [left, right] = [&left, &right].map(|text| text.split_inclusive(|&byte| byte == b'\n'));
    let same = left.clone().zip(right.clone()).take_while(|(left, right)| left == right).count();
    let [left, right] = [left, right].map(|mut lines| match lines.nth(same) {
        Some(line) => format!("{:?}", String::from_utf8_lossy(line)),
        None => "the end".into(),
    });
    Ok(verdict(Some(format!("line {} differs\n  {left_name}: {left}\n  {right_name}: {right}", same + 1))))
}

fn verdict(complaint: Option<String>) -> Captured {
    Captured { status: complaint.is_some().into(), stdout: Vec::new(), stderr: complaint.unwrap_or_default().into() }
}

/// Reads a file, or standard input for `-`.
fn read(path: &str, stdin: &[u8]) -> Result<Vec<u8>, String> {
    if path == "-" { Ok(stdin.into()) } else { fs::read(path).map_err(|error| format!("cannot read {path}: {error}")) }
}

/// Where an output stream goes.
#[derive(Clone, Copy)]
enum Sink {
    Pipe,
    Nowhere,
    /// An index into [`Streams::files`].
    File(usize),
}

/// The standard streams of one command, after its redirects.
struct Streams {
    stdin: Vec<u8>,
    stdout: Sink,
    stderr: Sink,
    files: Vec<File>,
}

impl Streams {
    fn open(piped: Vec<u8>, redirects: &[Redirect]) -> Result<Self, String> {
        let mut streams = Self { stdin: piped, stdout: Sink::Pipe, stderr: Sink::Nowhere, files: Vec::new() };
        for redirect in redirects {
            match redirect {
                Redirect::Stdin(path) => streams.stdin = read(path, &streams.stdin)?,
                Redirect::Stdout { path, append } => streams.stdout = streams.create(path, *append)?,
                Redirect::Stderr { path, append } => streams.stderr = streams.create(path, *append)?,
                Redirect::StderrToStdout => streams.stderr = streams.stdout,
            }
        }
        Ok(streams)
    }

    fn create(&mut self, path: &str, append: bool) -> Result<Sink, String> {
        // Tests spell it this way on every system.
        if path == "/dev/null" {
            return Ok(Sink::Nowhere);
        }
        let file = File::options().write(true).create(true).append(append).truncate(!append).open(path);
        self.files.push(file.map_err(|error| format!("cannot write {path}: {error}"))?);
        Ok(Sink::File(self.files.len() - 1))
    }

    /// Sends a command's output on, and returns what goes down the pipe.
    fn deliver(&mut self, captured: &Captured) -> Result<Vec<u8>, String> {
        let mut piped = Vec::new();
        // Diagnostics come first, as they do from a process that buffers its standard output.
        for (sink, bytes) in [(self.stderr, &captured.stderr), (self.stdout, &captured.stdout)] {
            match sink {
                Sink::Pipe => piped.extend(bytes),
                Sink::Nowhere => {}
                Sink::File(index) => self.files[index].write_all(bytes).map_err(|it| format!("cannot write: {it}"))?,
            }
        }
        Ok(piped)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(source: &str) -> Result<(), String> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("f.mlir");
        fs::write(&path, source).unwrap();
        run_file(&path).map_err(|failure| failure.0)
    }

    #[test]
    fn passes() {
        let cases = [
            "// RUN: regiolect opt %s | mlir-opt | my-tool opt | FileCheck %s\n// CHECK: module",
            "// RUN: regiolect opt < %s > %t && regiolect opt %t | diff %t - && not diff %s %t",
            "// RUN: not regiolect opt %s 2>&1 >/dev/null | FileCheck %s\n// CHECK: error\n}",
            "// RUN: not regiolect opt %s 2>%t\n// RUN: FileCheck %s --input-file %t\n// CHECK: error\n}",
            "// RUN: mlir-opt %s > %t && mlir-opt %s >> %t && FileCheck %s < %t\n// CHECK-COUNT-2: module",
            "// RUN: mlir-opt %s | FileCheck %s\n// RUN: mlir-opt %s | not FileCheck %s --check-prefix=CHECK-B\n\
             // CHECK: module\n// CHECK-B: absent",
        ];
        for source in cases {
            assert_eq!(run(source), Ok(()), "{source}");
        }
    }

    #[test]
    fn fails() {
        let cases = [
            ("// RUN: mlir-opt %s | FileCheck %s --allow-empty\n// CHECK-NOT: x\n}", "`mlir-opt` exited with 1"),
            ("// RUN: mlir-opt %s | FileCheck %s\n// CHECK: absent", "f.mlir:2: error: CHECK: no match"),
            ("// RUN: not mlir-opt %s", "`mlir-opt` succeeded, but `not` expects it to fail"),
            ("// RUN: not grep x %s", "unknown command `grep`"),
            ("// RUN: mlir-opt %s | not FileCheck %s", "no check has the prefix `CHECK`"),
            ("// RUN: mlir-opt %s\n// CHECK: module", "f.mlir:2: error: no RUN line gives FileCheck the prefix"),
            ("// RUN: mlir-opt %s | diff - %s", "line 1 differs\n  -: \"module {\\n\""),
        ];
        for (source, expected) in cases {
            let report = run(source).unwrap_err();
            assert!(report.contains(expected), "{report}");
        }
    }
}

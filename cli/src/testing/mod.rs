//! Tests for dialect authors: `.mlir` files with `RUN`, `CHECK` and `expected-error` lines, under `cargo test`.
//!
//! The lines follow LLVM's lit and FileCheck, and nothing needs to be installed. The manual's page on testing lists
//! what is supported.

mod filecheck;
mod run;
mod script;

use std::error::Error;
use std::fmt;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use libtest_mimic::{Arguments, Trial};
use walkdir::WalkDir;

/// Why a test failed. `Debug` prints the same report as `Display`, so `unwrap` is readable.
#[derive(Clone, PartialEq, Eq)]
pub struct Failure(String);

impl Failure {
    fn in_file(file: impl fmt::Display, message: impl fmt::Display) -> Self {
        Self(format!("{file}: error: {message}"))
    }

    fn at(file: impl fmt::Display, line: usize, message: impl fmt::Display) -> Self {
        Self::in_file(format_args!("{file}:{line}"), message)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Error for Failure {}

/// Runs the `RUN:` lines of one file, and stops at the first that fails.
pub fn check_file(path: impl AsRef<Path>) -> Result<(), Failure> {
    run::run_file(path.as_ref())
}

/// Runs every `.mlir` file under a folder, for use in a `#[test]`.
///
/// # Panics
///
/// With a report of every file that fails, or if there is no such file at all.
#[track_caller]
pub fn check_folder(path: impl AsRef<Path>) {
    let files = match test_files(path.as_ref()) {
        Ok(files) => files,
        Err(failure) => panic!("{failure}"),
    };
    let failures: Vec<_> = files.iter().filter_map(|file| Some(check_file(file).err()?.0)).collect();
    assert!(failures.is_empty(), "{} of {} files failed\n\n{}\n", failures.len(), files.len(), failures.join("\n\n"));
}

/// One test for each `.mlir` file under `folder`, named by its path from there. A folder with none gives one test,
/// which fails.
pub fn trials(folder: impl AsRef<Path>) -> Vec<Trial> {
    let folder = folder.as_ref();
    let trial = |file: PathBuf| {
        let name = file.trim_prefix(folder).display().to_string();
        Trial::test(name, move || Ok(check_file(file)?))
    };
    match test_files(folder) {
        Ok(files) => files.into_iter().map(trial).collect(),
        Err(failure) => vec![Trial::test(folder.display().to_string(), move || Err(failure.into()))],
    }
}

/// The `main` of a test target with `harness = false`: runs the [`trials`] of `folder` that the command line selects.
pub fn main(folder: impl AsRef<Path>) -> ExitCode {
    libtest_mimic::run(&Arguments::from_args(), trials(folder)).exit_code()
}

/// Matches the `CHECK` lines in `checks` against `output`.
pub fn file_check(checks: &str, output: &str) -> Result<(), Failure> {
    filecheck::Checks::parse("<checks>", checks, &filecheck::Options::default(), &[])?.run(output)
}

fn test_files(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name() {
        let entry = entry.map_err(|error| Failure::in_file(folder.display(), error))?;
        if entry.file_type().is_file() && entry.path().extension().is_some_and(|extension| extension == "mlir") {
            files.push(entry.into_path());
        }
    }
    if files.is_empty() { Err(Failure::in_file(folder.display(), "there is no .mlir file here")) } else { Ok(files) }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn finds_files_in_order() {
        let folder = tempfile::tempdir().unwrap();
        assert!(test_files(folder.path()).is_err());
        assert!(test_files(&folder.path().join("missing")).is_err());
        fs::create_dir(folder.path().join("b")).unwrap();
        for name in ["c.mlir", "b/z.mlir", "a.mlir", "notes.txt"] {
            fs::write(folder.path().join(name), "").unwrap();
        }
        let names: Vec<_> = trials(folder.path()).iter().map(|trial| trial.name().replace('\\', "/")).collect();
        assert_eq!(names, ["a.mlir", "b/z.mlir", "c.mlir"]);
    }

    #[test]
    #[should_panic = "2 of 2 files failed"]
    fn a_folder_reports_every_failure() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["a.mlir", "b.mlir"] {
            fs::write(folder.path().join(name), "").unwrap();
        }
        check_folder(folder.path());
    }
}

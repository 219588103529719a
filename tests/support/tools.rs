//! Running our program and the reference tools on text.

use std::io::{Seek, Write};
use std::process::Command;

/// The flag for generic form.
pub const GENERIC: &str = "--mlir-print-op-generic";

fn outcome(is_success: bool, stdout: &[u8], stderr: &[u8]) -> Result<String, String> {
    if is_success { Ok(String::from_utf8_lossy(stdout).into()) } else { Err(String::from_utf8_lossy(stderr).into()) }
}

/// What `regiolect opt --allow-unregistered-dialect` prints for `input`, or else its errors.
pub fn opt(flags: &[&str], input: impl AsRef<[u8]>) -> Result<String, String> {
    run_program(&[&["opt"], flags].concat(), input)
}

/// What a command of `regiolect` prints for `input` when it allows unknown dialects, or else its errors.
pub fn run_program(command: &[&str], input: impl AsRef<[u8]>) -> Result<String, String> {
    let arguments = [&["regiolect", command[0], "--allow-unregistered-dialect"], &command[1..]].concat();
    let run = regiolect_cli::run_captured(&arguments, input.as_ref());
    outcome(run.status == 0, &run.stdout, &run.stderr)
}

/// What a reference tool prints for `input`, or else its errors. A tool that is missing fails the test.
pub fn run_tool(program: &str, arguments: &[&str], input: impl AsRef<[u8]>) -> Result<String, String> {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_ref()).and_then(|()| stdin.rewind()).unwrap();
    let run = Command::new(program).args(arguments).stdin(stdin).output();
    let run = run.unwrap_or_else(|error| panic!("cannot run {program}, which `.ci/run` installs: {error}"));
    outcome(run.status.success(), &run.stdout, &run.stderr)
}

/// Runs a script of `tests/reference` with the Python packages that `.ci/run` installs in `target/venv`.
pub fn run_python(script: &str, arguments: &[&str], input: impl AsRef<[u8]>) -> Result<String, String> {
    let tests = env!("CARGO_MANIFEST_DIR");
    let script = format!("{tests}/reference/{script}");
    run_tool(&format!("{tests}/../target/venv/bin/python"), &[&[&*script], arguments].concat(), input)
}

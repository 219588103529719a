//! Output that cannot be written, which takes a real process to show.
#![cfg(target_os = "linux")]

use std::fs;
use std::process::Command;

/// Runs a shell line, under caps on time and memory, in a folder with a large `in` and a short `out`. Returns the
/// program's errors followed by its exit status, and what `out` then holds.
fn run(before: &str, after: &str) -> (String, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in"), "module {}\n".repeat(20_000)).unwrap();
    fs::write(folder.path().join("out"), "old").unwrap();
    let script = format!("ulimit -t 60; ulimit -d 1000000; {{ {before} \"$0\" opt in $flags; echo $? >&2; }} {after}");
    let mut shell = Command::new("sh");
    let run = shell.args(["-c", &script, env!("CARGO_BIN_EXE_regiolect")]).current_dir(&folder).output().unwrap();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    (String::from_utf8(run.stderr).unwrap(), fs::read_to_string(folder.path().join("out")).unwrap())
}

#[test]
fn a_closed_pipe_ends_quietly() {
    assert_eq!(run("flags=;", "| head -n 1 > out"), ("0\n".into(), "module {\n".into()));
}

#[test]
fn a_full_device_is_an_error() {
    let errors = run("flags=;", "> /dev/full").0;
    assert_eq!(errors, "error: cannot write to standard output: No space left on device (os error 28)\n1\n");
}

#[test]
fn a_file_that_cannot_grow_stays_as_it_was() {
    let (errors, out) = run("flags='-o out'; trap '' XFSZ; ulimit -f 16;", "");
    assert_eq!((&*errors, &*out), ("error: cannot write 'out': File too large (os error 27)\n1\n", "old"));
}

//! Runs both programs. The dialect is in another crate than they are, so this also shows that it registers.

use std::process::Command;

fn output(program: &str, arguments: &[&str]) -> String {
    String::from_utf8(Command::new(program).args(arguments).output().unwrap().stdout).unwrap()
}

#[test]
fn builds_prints_and_reads_back() {
    let expected = "\
module {
  %0 = myint.constant 2
  %1 = myint.constant 3
  %2 = myint.add %0, %1
}
read back and verified, with the constants [2, 3]
";
    assert_eq!(output(env!("CARGO_BIN_EXE_myint"), &[]), expected);
}

#[test]
fn a_three_line_program_has_the_dialect() {
    assert_eq!(output(env!("CARGO_BIN_EXE_myint-opt"), &["list", "myint"]), "myint.add\nmyint.constant\n");
}

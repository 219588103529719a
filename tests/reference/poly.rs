//! Runs what `examples/poly` compiles.

use libtest_mimic::{Failed, Trial};
use poly_example as _;
use regiolect_tests::{lower_to_llvm, opt, run_tool};

const PROGRAM: &str = include_str!("../../examples/poly/tests/files/power.mlir");

fn gives_the_right_number(flags: &[&str]) -> Result<(), Failed> {
    let printed = run_tool("mlir-runner-22", &["--entry-point-result=i32"], lower_to_llvm(&opt(flags, PROGRAM)?)?)?;
    let at_five = 17i32.pow(4) + 17;
    if printed.trim().parse() == Ok(at_five + at_five % 1000) { Ok(()) } else { Err(printed.into()) }
}

pub fn trials() -> Vec<Trial> {
    let pipelines: [&[&str]; 2] = [&["--lower-poly"], &["--inline", "--lower-poly", "--canonicalize", "--cse"]];
    pipelines
        .map(|flags| Trial::test(format!("poly {}", flags.join(" ")), move || gives_the_right_number(flags)))
        .into()
}

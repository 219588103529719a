//! Exchanges text with xdsl-opt 0.75.

use libtest_mimic::{Failed, Trial};
use regiolect_tests::{Case, GENERIC, cases_in, opt, run_tool};

use super::runs::{distribution, grids, programs};

/// Where `.ci/run` installs it.
const XDSL_OPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../target/venv/bin/xdsl-opt");

/// A comment that starts with this says why xdsl-opt treats the piece differently on purpose.
const EXEMPTION: &str = "// Unlike xdsl-opt";

/// xdsl-opt reads both of our forms, and what it prints in either is the same module to us.
fn survives_xdsl(pieces: &[String]) -> Result<(), Failed> {
    let text = pieces.join("// -----\n");
    let ours = |flags: &[&str], text: &str| opt(&[&["--split-input-file"], flags].concat(), text);
    let expected = ours(&[], &text)?;
    for (our_form, their_form) in [(&[][..], &["--print-op-generic"][..]), (&[GENERIC], &[])] {
        let flags = [&["--split-input-file", "--allow-unregistered-dialect"], their_form].concat();
        let back = ours(&[], &run_tool(XDSL_OPT, &flags, ours(our_form, &text)?)?)?;
        if let Some((found, wanted)) = back.lines().chain([""]).zip(expected.lines()).find(|(a, b)| a != b) {
            return Err(format!("with {their_form:?}, the line\n{wanted}\ncomes back as\n{found}").into());
        }
    }
    Ok(())
}

fn every_op() -> Result<(), Failed> {
    let is_ours = |case: &Case| matches!(case.dialect(), "stencil" | "dmp");
    let cases = cases_in("ops").into_iter().filter(|case| is_ours(case) && !case.text.contains(EXEMPTION));
    survives_xdsl(&cases.map(|case| case.text).collect::<Vec<_>>())
}

fn the_output_of_each_pass() -> Result<(), Failed> {
    let mut pieces = Vec::new();
    for path in programs() {
        let text = std::fs::read_to_string(path)?;
        let passes = grids(&text).first().map(|grid| distribution(grid));
        pieces.push(text);
        for pass in passes.as_deref().into_iter().chain(["--shape-inference", "--stencil-bufferize"]) {
            pieces.push(opt(&[pass], &pieces[pieces.len() - 1])?);
        }
    }
    survives_xdsl(&pieces)
}

pub fn trials() -> Vec<Trial> {
    vec![Trial::test("stencils/xdsl every op", every_op), Trial::test("stencils/xdsl passes", the_output_of_each_pass)]
}

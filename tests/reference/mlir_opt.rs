//! Checks our own `.mlir` files against mlir-opt 22.

use libtest_mimic::{Failed, Trial};
use regiolect_tests::{Case, GENERIC, cases_in, opt, run_tool};

/// A comment that starts with this says why mlir-opt treats the piece differently on purpose.
const EXEMPTION: &str = "// Unlike mlir-opt";

/// The folders and files, under `ops` and `invalid`, of dialects that mlir-opt does not have.
const NOT_UPSTREAM: &[&str] = &["chlo", "dmp", "sdy", "stablehlo", "stencil"];

pub fn mlir_opt(flags: &[&str], input: &str) -> Result<String, String> {
    run_tool("mlir-opt-22", &[&["--allow-unregistered-dialect"], flags].concat(), input)
}

/// Both print the same in both forms, and each reads what the other prints.
fn prints_the_same(text: &str) -> Result<(), Failed> {
    let (custom, generic) = (opt(&[], text)?, opt(&[GENERIC], text)?);
    for (flags, input, ours) in [(&[][..], text, &custom), (&[GENERIC], &custom, &generic), (&[], &generic, &custom)] {
        let theirs = mlir_opt(flags, input)?;
        if theirs != *ours {
            return Err(format!("with {flags:?}, we print\n{ours}and mlir-opt prints\n{theirs}").into());
        }
    }
    Ok(())
}

fn is_rejected_too(text: &str) -> Result<(), Failed> {
    if mlir_opt(&[], text).is_ok() == opt(&[], text).is_ok() {
        Ok(())
    } else {
        Err("only one of us accepts this".into())
    }
}

pub fn trials() -> Vec<Trial> {
    let is_compared = |case: &Case| !case.text.contains(EXEMPTION) && !NOT_UPSTREAM.contains(&case.dialect());
    let trials = |folder, check: fn(&str) -> Result<(), Failed>| {
        cases_in(folder)
            .into_iter()
            .filter(is_compared)
            .map(move |case| Trial::test(case.name, move || check(&case.text)))
    };
    trials("ops", prints_the_same).chain(trials("invalid", is_rejected_too)).collect()
}

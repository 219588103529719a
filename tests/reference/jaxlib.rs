//! Checks our own `.mlir` files of `stablehlo`, `chlo` and `sdy` against jaxlib.

use libtest_mimic::{Failed, Trial};
use regiolect_tests::{Case, GENERIC, cases_in, opt, run_python};

/// A comment that starts with this says why jaxlib treats the piece differently on purpose.
const EXEMPTION: &str = "// Unlike jaxlib";

/// What jaxlib prints for each text in custom and in generic form, or else its error.
pub fn jaxlib(texts: &[String]) -> Result<Vec<[Result<String, String>; 2]>, String> {
    let output = run_python("jaxlib_opt.py", &[], texts.iter().map(|text| format!("{text}\0")).collect::<String>())?;
    let answer = |answer: &str| answer.strip_prefix('+').map(String::from).ok_or_else(|| answer.to_string());
    let answers: Vec<_> = output.split_terminator('\0').map(answer).collect();
    assert_eq!(answers.len(), 2 * texts.len());
    Ok(answers.as_chunks().0.to_vec())
}

/// The pieces of a folder that jaxlib must agree on.
fn compared(folder: &str) -> Vec<Case> {
    let is_known = |case: &Case| matches!(case.dialect(), "chlo" | "sdy" | "stablehlo");
    let cases: Vec<_> =
        cases_in(folder).into_iter().filter(|it| is_known(it) && !it.text.contains(EXEMPTION)).collect();
    assert!(!cases.is_empty());
    cases
}

fn report(problems: Vec<String>) -> Result<(), Failed> {
    if problems.is_empty() { Ok(()) } else { Err(problems.join("\n").into()) }
}

/// jaxlib reads each form that we print, and prints both forms as we do.
fn prints_the_same() -> Result<(), Failed> {
    let (cases, mut problems) = (compared("ops"), Vec::new());
    let forms = cases.iter().flat_map(|case| [opt(&[], &case.text), opt(&[GENERIC], &case.text)]);
    let ours = forms.collect::<Result<Vec<_>, _>>()?;
    for (index, answers) in jaxlib(&ours)?.into_iter().enumerate() {
        for (ours, theirs) in ours[index / 2 * 2..].iter().zip(answers) {
            let theirs = theirs.unwrap_or_else(|error| error);
            if ours.trim_end() != theirs.trim_end() {
                problems.push(format!("{}: we print\n{ours}and jaxlib prints\n{theirs}", cases[index / 2].name));
            }
        }
    }
    report(problems)
}

fn rejects_the_same() -> Result<(), Failed> {
    let cases = compared("invalid");
    let answers = jaxlib(&cases.iter().map(|case| case.text.clone()).collect::<Vec<_>>())?;
    let accepted = cases.iter().zip(answers).filter(|(_, [custom, _])| custom.is_ok());
    report(accepted.map(|(case, _)| format!("{}: jaxlib accepts this", case.name)).collect())
}

/// MLIR 22 and jaxlib disagree on `i1` data in hex, so we must read jaxlib's and write what both read.
fn many_booleans_go_both_ways() -> Result<(), Failed> {
    let listed =
        format!("%c = stablehlo.constant dense<[true{}]> : tensor<120xi1>", ", false, true".repeat(59) + ", true");
    let ours = opt(&[], &listed)?;
    let [theirs, _] = jaxlib(std::slice::from_ref(&ours))?.remove(0);
    assert!(ours.contains(&listed) && theirs.clone()?.contains("dense<\"0x"));
    assert_eq!(opt(&[], theirs?)?, ours);
    Ok(())
}

pub fn trials() -> Vec<Trial> {
    vec![
        Trial::test("jaxlib::prints_the_same", prints_the_same),
        Trial::test("jaxlib::rejects_the_same", rejects_the_same),
        Trial::test("jaxlib::many_booleans_go_both_ways", many_booleans_go_both_ways),
    ]
}

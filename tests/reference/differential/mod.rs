//! Seeded programs compute the same values under mlir-runner before and after each generic pass, and constants fold to
//! what mlir-opt folds them to. `REGIOLECT_SEEDS=200` tries more seeds.

mod constants;
mod control;
mod expressions;
mod program;
mod random;

use libtest_mimic::{Failed, Trial};
use regiolect_tests::{opt, run_main};

const PIPELINES: &[&[&str]] = &[
    &["--cse"],
    &["--canonicalize"],
    &["--loop-invariant-code-motion"],
    &["--inline"],
    &["--symbol-dce"],
    &["--reconcile-unrealized-casts"],
    &["--strip-debuginfo"],
    &["--cse", "--canonicalize", "--loop-invariant-code-motion", "--inline", "--cse", "--canonicalize"],
];

fn computes_the_same(seed: u64) -> Result<(), Failed> {
    let apply = |passes: &[&str], text: &str| opt(&[passes, &["--mlir-print-debuginfo"]].concat(), text);
    let program = program::generate(seed);
    let fail = |problem: String| format!("{program}\n{problem}");
    let (before, expected) = (apply(&[], &program).map_err(fail)?, run_main(&program).map_err(fail)?);
    assert!(expected.lines().count() > 50, "the program shows too little");
    for passes in PIPELINES {
        let after = apply(passes, &program).map_err(fail)?;
        assert!(after != before, "the program gives {passes:?} nothing to do");
        let found = run_main(&after).map_err(fail)?;
        if found != expected {
            let first = expected.lines().zip(found.lines()).find(|(expected, found)| expected != found);
            return Err(fail(format!("after {passes:?}, the first `place value` that changes is {first:?}")).into());
        }
    }
    Ok(())
}

pub fn trials() -> Vec<Trial> {
    let seeds = std::env::var("REGIOLECT_SEEDS").map_or(6, |count| count.parse().expect("a number of seeds"));
    let trials = |name, check: fn(u64) -> Result<(), Failed>| {
        (0..seeds).map(move |seed| Trial::test(format!("differential/{name}/{seed}"), move || check(seed)))
    };
    trials("passes", computes_the_same).chain(trials("constants", constants::fold_the_same)).collect()
}

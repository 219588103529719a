//! Runs the `.mlir` files under `tests/mlir`.
//!
//! - `ops/`: each piece is written as it prints, and must come back the same from custom and from generic form.
//!   No pass may break it.
//! - `invalid/` and `checks/`: each file says what to do in its `RUN` lines.

use libtest_mimic::{Arguments, Failed, Trial};
use regiolect::Ir;
use regiolect_tests::{
    GENERIC, cases_in, check_passes, check_round_trip, check_shortcuts_on_copies, folder, lenient_context, opt,
    significant_lines,
};

fn prints_as_written(text: &str) -> Result<(), Failed> {
    let custom = opt(&[], text)?;
    if significant_lines(&custom) != significant_lines(text) {
        return Err(format!("it prints differently:\n{custom}").into());
    }
    let back = opt(&[], opt(&[GENERIC], text)?)?;
    if back == custom { Ok(()) } else { Err(format!("its generic form reads back differently:\n{back}").into()) }
}

fn keeps_the_invariants(text: &str) -> Result<(), Failed> {
    let mut ir = Ir::new(&lenient_context());
    let module = ir.parse(text)?;
    check_round_trip(&ir, *module, lenient_context);
    check_shortcuts_on_copies(&ir, *module);
    check_passes(&ir, *module);
    Ok(())
}

fn every_op_has_a_case() -> Result<(), Failed> {
    let context = lenient_context();
    let (mut ir, mut missing) = (Ir::new(&context), Vec::new());
    for dialect in context.dialects()? {
        missing.extend(context.ops_of(dialect)?.iter().map(|op| op.name()));
    }
    for case in cases_in("ops") {
        ir.parse(&case.text)?.walk(&ir).for_each(|op| missing.retain(|name| name != op.name(&ir)));
    }
    if missing.is_empty() { Ok(()) } else { Err(format!("no case in mlir/ops has {}", missing.join(", ")).into()) }
}

fn main() -> std::process::ExitCode {
    let mut trials = vec![Trial::test("every_op_has_a_case", every_op_has_a_case)];
    for case in cases_in("ops") {
        trials
            .push(Trial::test(case.name, move || prints_as_written(&case.text).and(keeps_the_invariants(&case.text))));
    }
    trials.extend(["invalid", "checks"].into_iter().flat_map(|name| regiolect_cli::testing::trials(folder(name))));
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

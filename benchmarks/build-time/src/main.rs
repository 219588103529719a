//! Builds the same 200-op dialect with Regiolect and with pliron, and prints the CPU time of each step.
//!
//! Give `regiolect` or `pliron` to measure one alone, and `--warm` to skip the cold build and reuse the last one.

mod project;

use std::process::ExitCode;

use project::{Library, Project};

const LIBRARIES: [Library; 2] = [
    Library {
        name: "regiolect",
        dependency: concat!("{ path = '", env!("CARGO_MANIFEST_DIR"), "/../../runtime' }"),
        header: include_str!("../templates/regiolect-header.rs.in"),
        ten_ops: include_str!("../templates/regiolect-ops.rs.in"),
    },
    Library {
        name: "pliron",
        dependency: "'=0.20.0'",
        header: include_str!("../templates/pliron-header.rs.in"),
        ten_ops: include_str!("../templates/pliron-ops.rs.in"),
    },
];

/// Each step, and how many times faster than pliron it should be.
const STEPS: [(&str, f64); 3] =
    [("cold build of an empty crate", 2.0), ("build of a 200-op dialect", 4.0), ("rebuild after a blank line", 4.0)];

/// The CPU seconds of each step that ran.
type Times = [Option<f64>; STEPS.len()];

fn measure(library: &Library, is_warm: bool) -> std::io::Result<Times> {
    let project = Project::new(library, is_warm)?;
    let dialect = library.dialect(20);
    let mut times = Times::default();
    for (step, source) in ["", &dialect, &format!("\n{dialect}")].into_iter().enumerate() {
        let seconds = project.build(source)?;
        if step > 0 || !is_warm {
            eprintln!("{}: {}: {seconds:.2} s", library.name, STEPS[step].0);
            times[step] = Some(seconds);
        }
    }
    Ok(times)
}

/// Prints the table, and returns whether every target holds.
fn compare(ours: Times, theirs: Times) -> bool {
    println!("{:30} {:>10} {:>10} {:>7} {:>7}", "CPU seconds", "Regiolect", "pliron", "ratio", "target");
    let mut holds = true;
    for (((step, target), ours), theirs) in STEPS.into_iter().zip(ours).zip(theirs) {
        let Some((ours, theirs)) = ours.zip(theirs) else { continue };
        println!("{step:30} {ours:10.2} {theirs:10.2} {:6.1}x {target:6.0}x", theirs / ours);
        holds &= theirs / ours >= target;
    }
    holds
}

fn main() -> ExitCode {
    let (flags, names): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|argument| argument == "--warm");
    if !names.iter().all(|name| LIBRARIES.iter().any(|library| library.name == name)) {
        eprintln!("usage: build-time [--warm] [regiolect] [pliron]");
        return ExitCode::FAILURE;
    }
    let chosen = LIBRARIES.iter().filter(|library| names.is_empty() || names.iter().any(|name| name == library.name));
    match chosen.map(|library| measure(library, !flags.is_empty())).collect::<Result<Vec<_>, _>>().as_deref() {
        Ok(&[ours, theirs]) if !compare(ours, theirs) => ExitCode::FAILURE,
        Ok(_) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

//! Times the distribution of 200 stencils by `regiolect opt` and by xdsl-opt. Fails below the target ratio.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const STENCILS: usize = 200;
const RUNS: usize = 5;
const TARGET: f64 = 100.0;
const OPTIONS: &str = "strategy=2d-grid slices=2,2";

/// A function with a star of radius 1 to 3, which xDSL also distributes correctly.
fn stencil(number: usize) -> String {
    let (radius, size) = (1 + number as i64 % 3, 16 + 8 * (number % 8));
    let (field, temp) = (format!("!stencil.field<[-4,{0}]x[-4,{0}]xf64>", size + 4), "!stencil.temp<?x?xf64>");
    let offsets = (1..=radius).flat_map(|step| [[step, 0], [-step, 0], [0, step], [0, -step]]);
    let terms = (1..).zip(offsets).map(|(n, offset): (i64, _)| {
        format!("    %v{n} = stencil.access %x{offset:?} : {temp}\n    %s{n} = arith.addf %s{}, %v{n} : f64\n", n - 1)
    });
    let (terms, last) = (terms.collect::<String>(), 4 * radius);
    format!(
        "func.func @step{number}(%in: {field}, %out: {field}) {{
  %t = stencil.load %in : {field} -> {temp}
  %r = stencil.apply(%x = %t : {temp}) -> ({temp}) {{
    %s0 = stencil.access %x[0, 0] : {temp}
{terms}    stencil.return %s{last} : f64
  }}
  stencil.store %r to %out(<[0, 0], [{size}, {size}]>) : {temp} to {field}
  func.return
}}\n"
    )
}

fn output(command: &mut Command) -> Result<Vec<u8>> {
    let name = command.get_program().display().to_string();
    let done = command.output().map_err(|error| format!("cannot run {name}, which .ci/run installs: {error}"))?;
    if done.status.success() { Ok(done.stdout) } else { Err(String::from_utf8_lossy(&done.stderr).into()) }
}

/// The median wall time of a command.
fn time(command: &mut Command) -> Result<Duration> {
    let once = |_| {
        let start = Instant::now();
        output(command).map(|_| start.elapsed())
    };
    let mut times = (0..RUNS).map(once).collect::<Result<Vec<_>>>()?;
    times.sort();
    Ok(times[RUNS / 2])
}

fn main() -> Result<()> {
    std::env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))?;
    output(Command::new("cargo").args(["build", "--release", "--bin", "regiolect", "--target-dir", "target"]))?;
    let (input, their_output) = ("target/stencils.mlir", "target/stencils-xdsl.mlir");
    fs::write(input, (0..STENCILS).map(stencil).collect::<String>())?;

    let (mut ours, mut theirs) = (Command::new("target/release/regiolect"), Command::new("target/venv/bin/xdsl-opt"));
    ours.args(["opt", input, &format!("--distribute-stencil={OPTIONS}"), "--shape-inference", "--canonicalize-dmp"]);
    theirs.args([input, "-p", &format!("distribute-stencil{{{OPTIONS}}},shape-inference,canonicalize-dmp")]);
    fs::write(their_output, output(&mut theirs)?)?;
    if output(&mut ours)? != output(Command::new(ours.get_program()).args(["opt", their_output]))? {
        return Err("the two tools give different modules".into());
    }

    let (ours, theirs) = (time(&mut ours)?, time(&mut theirs)?);
    let ratio = theirs.div_duration_f64(ours);
    println!("{STENCILS} stencils: regiolect {ours:.1?}, xdsl-opt {theirs:.2?}, ratio {ratio:.0}x, target {TARGET}x");
    if ratio >= TARGET { Ok(()) } else { Err("the target is missed".into()) }
}

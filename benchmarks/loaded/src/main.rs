//! Times reading, verifying and printing a dialect without hooks, compiled and loaded from its YAML, on one thread.

use std::time::Instant;

use regiolect::prelude::*;
use regiolect_definitions::yaml;

const GROUPS: usize = 100_000;
const OPS_IN_EACH: usize = 4;
const RUNS: usize = 9;
const MEASURES: [&str; 4] = ["read", "verify", "print", "all three"];

#[derive(Dialect)]
struct Wire;

#[derive(Type)]
#[ty(dialect = Wire, name = "bus", format("<" $width ">"))]
struct Bus {
    width: u32,
}

#[op(dialect = Wire, traits(Pure), format($pin attr-dict ":" qualified(type($result))))]
struct Input {
    pin: Attr<i64>,
    result: OpResult<Bus>,
}

#[op(dialect = Wire, traits(Pure, Commutative), format($lhs "," $rhs attr-dict ":" qualified(type($result))))]
struct Join<T: Bus> {
    lhs: Operand<T>,
    rhs: Operand<T>,
    result: OpResult<T>,
}

#[op(dialect = Wire, format($input ("by" $cycles^)? attr-dict ":" functional-type($input, $result)))]
struct Delay {
    input: Operand<Bus>,
    cycles: Option<Attr<i32>>,
    result: OpResult<Bus>,
}

#[op(dialect = Wire, format("(" $inputs ")" attr-dict ":" type($inputs)))]
struct Probe {
    inputs: Vec<Operand>,
}

/// A text in which types and attributes repeat after `period` groups of ops.
fn text(period: usize) -> String {
    let group = |index| {
        let (number, bus) = (index % period, format!("!wire.bus<{}>", index % period));
        format!(
            "%a{index} = wire.input {number} : {bus}\n%b{index} = wire.join %a{index}, %a{index} : {bus}\n\
             %c{index} = wire.delay %b{index} by {number} : ({bus}) -> {bus}\n\
             wire.probe(%a{index}, %c{index}) : {bus}, {bus}\n"
        )
    };
    (0..GROUPS).map(group).collect()
}

fn timed<T>(work: impl FnOnce() -> Result<T>) -> Result<(T, f64)> {
    let start = Instant::now();
    Ok((work()?, start.elapsed().as_secs_f64() * 1e9 / (GROUPS * OPS_IN_EACH) as f64))
}

/// What is printed, and the [`MEASURES`] in nanoseconds for each op.
fn measure(text: &str, definitions: Option<&str>) -> Result<(Vec<u8>, [f64; 4])> {
    let context = Context::new();
    context.allow_threads(false);
    definitions.map_or(Ok(()), |definitions| yaml::load(&context, definitions))?;
    let (mut ir, mut printed) = (Ir::new(&context), Vec::with_capacity(2 * text.len()));
    let (module, read) = timed(|| ir.parse_unverified(text))?;
    let ((), verify) = timed(|| ir.verify(module))?;
    let options = PrintOptions { assume_verified: true, ..PrintOptions::default() };
    let (written, print) = timed(|| Ok(module.write(&ir, options, &mut printed)))?;
    ensure!(written.is_ok(), "the module cannot be printed");
    Ok((printed, [read, verify, print, read + verify + print]))
}

fn main() -> Result {
    let definitions = yaml::export(&Context::new(), "wire")?;
    println!("{:<32}{:>10}{:>10}{:>8}", "ns for each op, median", "compiled", "loaded", "speed");
    for (kind, period) in [("repeated ops", 8), ("distinct ops", GROUPS)] {
        let (text, mut runs) = (text(period), Vec::new());
        for _ in 0..RUNS {
            let (compiled, loaded) = (measure(&text, None)?, measure(&text, Some(&definitions))?);
            ensure!(compiled.0 == loaded.0, "the loaded dialect prints something else");
            runs.push([compiled.1, loaded.1]);
        }
        for (index, name) in MEASURES.iter().enumerate() {
            let [compiled, loaded] = [0, 1].map(|side| {
                let mut figures: Vec<f64> = runs.iter().map(|run| run[side][index]).collect();
                figures.sort_by(f64::total_cmp);
                figures[RUNS / 2]
            });
            println!(
                "{:<32}{compiled:>10.1}{loaded:>10.1}{:>7.0}%",
                format!("{kind}: {name}"),
                100.0 * compiled / loaded
            );
        }
    }
    Ok(())
}

//! Ops on constants, in the kinds and widths that no machine runs.

use libtest_mimic::Failed;
use regiolect::prelude::*;
use regiolect::{FloatKind, Scalar};
use regiolect_dialects::func::Return;
use regiolect_tests::opt;

use super::random::{FLOAT_PREDICATES, INTEGER_PREDICATES, Random, width};
use crate::mlir_opt::mlir_opt;

const CASES: usize = 3000;

fn case(random: &mut Random, number: usize) -> String {
    let int = random.word("i1 i2 i7 i8 i32 i63 i64 i65 i127 i128 i129");
    let [float, other] = [(); 2].map(|()| random.pick(&FloatKind::ALL).name());
    let binary = |name: &str, ty: &'static str| (ty, format!("arith.{name} %a, %b : {ty}"), ty);
    let cast =
        |name: &str, from: &'static str, to: &'static str| (from, format!("arith.{name} %a : {from} to {to}"), to);
    let (input, op, output) = match random.below(10) {
        0 => binary(random.word("addi subi muli andi ori xori shli shrsi shrui maxsi maxui minsi minui"), int),
        1 => binary(random.word("divsi divui ceildivsi ceildivui floordivsi remsi remui"), int),
        2 => (int, format!("arith.cmpi {}, %a, %b : {int}", random.word(INTEGER_PREDICATES)), "i1"),
        3 => (float, format!("arith.cmpf {}, %a, %b : {float}", random.word(FLOAT_PREDICATES)), "i1"),
        4 => cast(random.word("sitofp uitofp"), int, float),
        5 => cast(random.word("fptosi fptoui"), float, int),
        // mlir-opt widens the NaN of `f8E8M0FNU` to infinity.
        6 if width(float) < width(other) && float != "f8E8M0FNU" => cast("extf", float, other),
        6 if width(float) > width(other) => cast("truncf", float, other),
        // mlir-opt aborts on results that this kind cannot hold.
        _ if float == "f8E8M0FNU" || width(float) < 8 => binary(random.word("maximumf minimumf"), float),
        _ => binary(random.word("addf subf mulf divf remf maximumf minimumf maxnumf minnumf"), float),
    };
    let [a, b] = [(); 2].map(|()| format!("arith.constant {} : {input}", random.literal(input)));
    let (end, output) = match output {
        // mlir-opt prints these in decimal, which reads back through `f64`. Their bits, or 0 for NaN, lose nothing.
        "f80" | "f128" => {
            let int = output.replace('f', "i");
            let bits = format!("%bits = arith.bitcast %r : {output} to {int}  %zero = arith.constant 0 : {int}");
            let nan = format!("%nan = arith.cmpf uno, %r, %r : {output}  %s = arith.select %nan, %zero, %bits : {int}");
            (format!("{bits}  {nan}  return %s"), int)
        }
        _ => ("return %r".into(), output.into()),
    };
    format!("func.func @f{number}() -> {output} {{ %a = {a}  %b = {b}  %r = {op}  {end} : {output} }}\n")
}

/// What each function returns, if that is a constant. All NaNs count as one.
fn results(text: &str) -> Result<Vec<Option<String>>, Failed> {
    let mut ir = Ir::new(&Context::new());
    let module = ir.parse(text)?;
    let show = |value| match value {
        Scalar::Float(value) if value.is_nan() => "NaN".to_string(),
        value => format!("{value:?}"),
    };
    Ok(module.ops_of_type::<Return>(&ir).map(|end| end.op().operands(&ir)[0].constant_scalar(&ir).map(show)).collect())
}

pub fn fold_the_same(seed: u64) -> Result<(), Failed> {
    let mut random = Random::new(seed);
    let cases: Vec<_> = (0..CASES).map(|number| case(&mut random, number)).collect();
    let ours = results(&opt(&["--canonicalize"], cases.concat())?)?;
    let theirs = results(&mlir_opt(&["--canonicalize"], &cases.concat())?)?;
    let both: Vec<_> =
        cases.iter().zip(ours.iter().zip(&theirs)).filter(|(_, (a, b))| a.is_some() && b.is_some()).collect();
    assert!(both.len() > CASES * 3 / 4, "only {} cases fold", both.len());
    let wrong = both.iter().filter(|(_, (ours, theirs))| ours != theirs);
    let report: Vec<_> =
        wrong.map(|(case, (ours, theirs))| format!("{case}ours: {ours:?}, theirs: {theirs:?}")).collect();
    if report.is_empty() { Ok(()) } else { Err(report.join("\n").into()) }
}

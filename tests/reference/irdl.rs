//! Checks our IRDL, out and in, against `mlir-opt --irdl-file`.

use std::io::Write;
use std::path::Path;

use libtest_mimic::{Failed, Trial};
use regex_lite::Regex;
use regiolect::{Context, Diagnostic, Ir, PrintOptions};
use regiolect_definitions::irdl::{self, IrdlSpelling, Loss};
use regiolect_definitions::yaml;
use regiolect_tests::{cases_in, lenient_context};
use {fixed as _, myint as _, opdsl as _, poly_example as _};

use crate::random_ops::Generator;

/// The dialects to generate ops of, with some of their types and attributes: each example, and [`STRICT`].
const GENERATED: &[(&str, &[&str])] = &[
    ("fixed", &["!fixed.num<i16, 8>", "!fixed.num<i32, 4>", "#fixed.ratio<3 over 4>"]),
    ("graph", &[]),
    ("myint", &[]),
    ("poly", &["!poly.poly<0>", "!poly.poly<2>"]),
    ("strict", &["!strict.box<f64>", "!strict.box<f32>"]),
];

/// A dialect whose rules IRDL can nearly all express.
const STRICT: &str = "{version: 1, dialect: strict,
  enums: [{name: Side, cases: [{name: left, value: 0}, {name: right, value: 1}]}],
  types: [{name: box, parameters: [{name: content, kind: type, constraint: float}]}],
  ops: [
    {name: un.box, variables: [{name: T}], fields: [
      {name: box, kind: operand, constraint: {instance: strict.box, arguments: [$T]}},
      {name: content, kind: result, constraint: $T}, {name: spare, kind: result, arity: optional, constraint: index}]},
    {name: mix, fields: [
      {name: first, kind: operand, constraint: {any_of: [integer, tensor, complex]}},
      {name: second, kind: operand, constraint: {all_of: [shaped, {rank: {}}]}},
      {name: side, kind: attribute, constraint: {enum: Side}}, {name: on, kind: attribute, constraint: {integer: i1}},
      {name: label, kind: attribute, constraint: {any_of: [string, symbol_ref, {type: float}, {elements: any}]}}]},
    {name: split, variables: [{name: T, constraint: float}], fields: [
      {name: all, kind: operand, arity: variadic, constraint: $T}, {name: maybe, kind: operand, arity: optional},
      {name: low, kind: result, arity: variadic, constraint: {integer_width: 32}},
      {name: high, kind: result, arity: variadic, constraint: $T},
      {name: body, kind: region, blocks: 1, arguments: [index, $T]}]}]}";

/// Whether mlir-opt accepts each of `texts`.
fn verdicts(irdl: &str, texts: &[String]) -> Result<Vec<bool>, Failed> {
    let (mut file, mut input) = (tempfile::NamedTempFile::new()?, tempfile::NamedTempFile::new()?);
    file.write_all(irdl.as_bytes())?;
    // The piece at the end shows that the IRDL loads.
    write!(input, "{}module {{}}", texts.iter().flat_map(|text| [text, "\n// -----\n"]).collect::<String>())?;
    let flags = ["--allow-unregistered-dialect", "--split-input-file", "--irdl-file"];
    let run = std::process::Command::new("mlir-opt-22").args(flags).args([file.path(), input.path()]).output()?;
    let mut accepted: Vec<_> =
        String::from_utf8_lossy(&run.stdout).split("// -----").map(|it| it.contains("module")).collect();
    match accepted.pop() {
        Some(true) if accepted.len() == texts.len() => Ok(accepted),
        _ => Err(String::from_utf8_lossy(&run.stderr).into()),
    }
}

/// Whether the export lists the rule that `error` is about.
fn is_listed(error: &Diagnostic, ir: &Ir, losses: &[Loss], is_stricter: bool) -> bool {
    let (Some(op), text) = (error.op(), &error.error().text) else { return false };
    let mut own = losses.iter().filter(|loss| loss.owner == op.name(ir) && loss.is_stricter == is_stricter);
    let about_count =
        r"op needs (at least )?\d+ (operand|result|region)|requires the attribute|must be one|SegmentSizes";
    let is_about_count = Regex::new(about_count).unwrap().is_match(text);
    !is_about_count
        && match text.split('`').nth(1) {
            Some(field) => own.any(|loss| loss.field == Some(field) && loss.what != "its default"),
            None => own.any(|loss| loss.what.starts_with("the hook") || loss.what.starts_with("the trait `HasParent")),
        }
}

/// For each text, our verifier, our reading of the export and mlir-opt's: the last two always agree.
fn compare(context: &Context, dialect: &str, texts: &[String], check: impl Fn(Verdicts) -> bool) -> Result<(), Failed> {
    let (export, loaded) = (irdl::export(context, dialect)?, lenient_context());
    irdl::load(&loaded, &export.text)?;
    let spelling = &*Box::leak(Box::new(IrdlSpelling::new(context, &[dialect])?));
    let options = PrintOptions { spelling: Some(spelling), assume_verified: true, ..Default::default() };
    let (mut ir, mut respelled) = (Ir::new(context), Ir::new(&loaded));
    let modules = texts.iter().map(|text| ir.parse_unverified(text)).collect::<Result<Vec<_>, _>>()?;
    let printed: Vec<_> = modules.iter().map(|module| module.to_text(&ir, options)).collect();
    for ((module, text), is_accepted) in modules.into_iter().zip(&printed).zip(verdicts(&export.text, &printed)?) {
        let (ours, by_irdl) = (ir.verify(module), respelled.parse(text).map(drop));
        let is_explained = match (&ours, &by_irdl) {
            (Err(error), Ok(())) => is_listed(error, &ir, &export.losses, false),
            (Ok(()), Err(error)) => is_listed(error, &respelled, &export.losses, true),
            _ => true,
        };
        if by_irdl.is_ok() != is_accepted || !check(Verdicts { is_valid: ours.is_ok(), is_accepted, is_explained }) {
            return Err(
                format!("{text}\nours: {ours:?}\nby the IRDL: {by_irdl:?}\nmlir-opt accepts: {is_accepted}").into()
            );
        }
    }
    Ok(())
}

struct Verdicts {
    is_valid: bool,
    is_accepted: bool,
    /// Whether the two are the same, or differ by a rule that the export lists.
    is_explained: bool,
}

fn agrees_on_generated_ops(dialect: &str, samples: &[&str]) -> Result<(), Failed> {
    let context = lenient_context();
    yaml::load(&context, STRICT)?;
    let mut generator = Generator::new(&context, samples);
    let texts: Vec<_> = context.definitions(dialect)?.ops.into_iter().flat_map(|op| generator.cases(op)).collect();
    let agreed = [std::cell::Cell::new(0), std::cell::Cell::new(0)];
    compare(&context, dialect, &texts, |Verdicts { is_valid, is_accepted, is_explained }| {
        agreed[usize::from(is_valid)].update(|count| count + usize::from(is_valid == is_accepted));
        is_explained
    })?;
    let [refused, accepted] = agreed.map(std::cell::Cell::into_inner);
    if accepted >= 2 && refused >= 20 {
        Ok(())
    } else {
        Err(format!("only {accepted} valid, {refused} invalid").into())
    }
}

/// mlir-opt loads the export, and judges the dialect's test cases as we do by it.
fn reads_the_export_as_we_do(dialect: &str) -> Result<(), Failed> {
    let cases = cases_in("ops").into_iter().filter(|case| case.dialect() == dialect);
    let texts: Vec<_> = cases.filter(|case| !case.text.contains("// Unlike mlir-opt")).map(|case| case.text).collect();
    compare(&lenient_context(), dialect, &texts, |verdicts| verdicts.is_valid)
}

/// A comprehension that reads its loop's counter.
const IOTA: &str = "# dialect: own
--- !LinalgOpConfig
metadata: {name: iota, cpp_class_name: IotaOp}
structured_op:
  args: [{name: O, kind: output_tensor, type_var: T, shape_map: 'affine_map<()[s0] -> (s0)>'}]
  indexing_maps: {static_indexing_maps: ['affine_map<(d0)[s0] -> (d0)>']}
  iterator_types: [parallel]
  assignments:
  - {arg: O, value: {scalar_fn: {kind: type, fn_name: cast_signed, type_var: T, operands: [{scalar_index: 0}]}}}";

fn takes_a_body_that_needs_its_parent() -> Result<(), Failed> {
    let context = lenient_context();
    yaml::load(&context, IOTA)?;
    let text = "func.func @f(%m: memref<2xi32>) { own.iota outs(%m : memref<2xi32>) return }";
    compare(&context, "own", &[text.into()], |verdicts| verdicts.is_valid && verdicts.is_accepted)
}

fn every_example_is_generated() -> Result<(), Failed> {
    for folder in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../examples"))? {
        let (folder, mut defines_dialect) = (folder?, false);
        for file in std::fs::read_dir(folder.path().join("src"))? {
            defines_dialect |= std::fs::read_to_string(file?.path()).is_ok_and(|it| it.contains("derive(Dialect)"));
        }
        let name = folder.file_name();
        let is_from_here = |dialect| {
            let found = Context::new().definitions(dialect);
            found.is_ok_and(|it| Path::new(it.dialect.origin.file).iter().any(|part| part == name))
        };
        if defines_dialect && !GENERATED.iter().any(|(dialect, _)| is_from_here(dialect)) {
            return Err(format!("add the example {name:?} to `GENERATED`").into());
        }
    }
    Ok(())
}

pub fn trials() -> Vec<Trial> {
    let generated = GENERATED.iter().map(|(dialect, samples)| {
        Trial::test(format!("irdl/generated/{dialect}"), || agrees_on_generated_ops(dialect, samples))
    });
    let exported = Context::new().dialects().unwrap().into_iter().map(|dialect| {
        Trial::test(format!("irdl/export/{}", dialect.name), || reads_the_export_as_we_do(dialect.name))
    });
    let others = [
        Trial::test("irdl/comprehensions", takes_a_body_that_needs_its_parent),
        Trial::test("irdl/examples", every_example_is_generated),
    ];
    generated.chain(exported).chain(others).collect()
}

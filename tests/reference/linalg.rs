//! Runs every named op as we lower it and as mlir-opt does, and compares what both make of it as text.

use std::fmt::Write;

use libtest_mimic::{Failed, Trial};
use regiolect::Context;
use regiolect::define::DialectMarker;
use regiolect::opdsl::{Affine, AffineOperator, Comprehension, OperandDef, OperandKind};
use regiolect_dialects::linalg::{Linalg, engine};
use regiolect_tests::{GENERIC, opt, run_main};

use crate::mlir_opt::mlir_opt;

/// An op with operands of these types, the outputs last.
struct Case {
    head: String,
    inputs: Vec<String>,
    output: String,
    tail: &'static str,
}

/// Neighbouring symbols differ, and no stride or dilation is 1.
fn size(op: &Comprehension, affine: &Affine) -> i64 {
    match affine {
        Affine::Symbol(name) => 2 + op.symbols().iter().position(|it| it == name).unwrap() as i64 % 3 % 2,
        Affine::Binary(AffineOperator::Add, lhs, rhs) => size(op, lhs) + size(op, rhs),
        Affine::Binary(AffineOperator::Mul, lhs, rhs) => size(op, lhs) * size(op, rhs),
        other => panic!("no named op has the size {other}"),
    }
}

fn named_case(op: &Comprehension) -> Case {
    let name = &op.metadata.name;
    let is_integer = name.contains("unsigned") || op.values().iter().any(|it| it.name.ends_with("Zp"));
    let ty = |operand: &OperandDef| {
        let element = match &*operand.type_var().unwrap().0 {
            _ if operand.name == "cond" => "i1".into(),
            fixed @ ("I32" | "F64") => fixed.to_lowercase(),
            "T1" | "T2" if is_integer => "i8".into(),
            _ => if is_integer { "i32" } else { "f32" }.into(),
        };
        match operand.shape() {
            None => element,
            Some(_) if op.is_rank_polymorphic() => format!("memref<2x3x{element}>"),
            Some(shape) => {
                format!("memref<{}{element}>", shape.iter().map(|it| format!("{}x", size(op, it))).collect::<String>())
            }
        }
    };
    let mut attributes = Vec::new();
    for attribute in op.attributes() {
        if let OperandKind::IndexAttr { symbols, .. } = &attribute.kind {
            let numbers: Vec<_> = symbols.iter().map(|symbol| size(op, symbol)).collect();
            attributes.push(format!("{} = dense<{numbers:?}> : tensor<{}xi64>", attribute.name, numbers.len()));
        }
    }
    let mut inputs: Vec<_> = op.values().iter().map(ty).collect();
    let output = inputs.pop().unwrap();
    Case { head: format!("{name} {{{}}}", attributes.join(", ")), inputs, output, tail: "" }
}

fn other_cases() -> Vec<Case> {
    let case = |head: &str, inputs: &[&str], output: &str, tail| {
        let memref = |shape: &&str| format!("memref<{shape}>");
        Case { head: head.into(), inputs: inputs.iter().map(memref).collect(), output: memref(&output), tail }
    };
    let maps = |all: [&str; 3]| {
        format!("indexing_maps = [{}]", all.map(|it| format!("affine_map<(m, n, k) -> ({it})>")).join(", "))
    };
    vec![
        case("matmul", &["2x3xf32", "3x4xf32"], "2x4xf32", ""),
        case("matmul {cast = #linalg.type_fn<cast_unsigned>}", &["2x3xi8", "3x4xi8"], "2x4xi32", ""),
        case(&format!("matmul {}", maps(["k, m", "k", "m, n"])), &["3x2xi8", "3xi8"], "2x4xf32", ""),
        case(&format!("contract {}", maps(["k, m", "n, k", "n, m"])), &["3x2xf32", "4x3xf32"], "4x2xf32", ""),
        case("batch_matmul", &["5x2x3xf32", "5x3x4xf32"], "5x2x4xf32", ""),
        case("batch_reduce_matmul", &["5x2x3xf32", "5x3x4xf32"], "2x4xf32", ""),
        case("elementwise kind=#linalg.elementwise_kind<sub>", &["2x3xf32", "2x3xf32"], "2x3xf32", ""),
        case("map { arith.divf }", &["2x3xf32", "2x3xf32"], "2x3xf32", ""),
        case("reduce { arith.subf }", &["2x3x4xf32"], "3xf32", "dimensions = [0, 2]"),
        case("transpose", &["2x3x4xf32"], "3x4x2xf32", "permutation = [1, 2, 0]"),
        case("broadcast", &["3xf32"], "2x3x4xf32", "dimensions = [0, 2]"),
    ]
}

impl Case {
    fn function(&self, index: usize) -> String {
        let Self { head, inputs, output, tail } = self;
        let names: Vec<_> = (0..inputs.len()).map(|at| format!("%in{at}")).collect();
        let arguments: String = names.iter().zip(inputs).map(|(name, ty)| format!("{name}: {ty}, ")).collect();
        let (names, types) = (names.join(", "), inputs.join(", "));
        format!(
            "func.func @case{index}({arguments}%out: {output}) {{\n  \
             linalg.{head} ins({names} : {types}) outs(%out : {output}) {tail}\n  return\n}}\n"
        )
    }

    /// Fills the operands, calls the function, and prints the output.
    fn driver(&self, index: usize) -> String {
        let (mut text, mut names) = (String::new(), Vec::new());
        let types: Vec<_> = self.inputs.iter().chain([&self.output]).map(String::as_str).collect();
        for (position, ty) in types.iter().enumerate() {
            let name = format!("%v{index}_{position}");
            writeln!(text, "{name} = {}", filled(&name, ty, position + 1)).unwrap();
            names.push(name);
        }
        let (output, name, element) = (&self.output, &names[names.len() - 1], element_of(&self.output));
        writeln!(text, "func.call @case{index}({}) : ({}) -> ()", names.join(", "), types.join(", ")).unwrap();
        text + &for_each(name, output, &format!("vector.print %old : {element}\nlinalg.yield %old : {element}"))
    }
}

fn element_of(memref: &str) -> &str {
    memref.trim_end_matches('>').rsplit(['x', '<']).next().unwrap()
}

fn for_each(name: &str, ty: &str, body: &str) -> String {
    let rank = ty.matches('x').count();
    let dims = (0..rank).map(|dim| format!("d{dim}")).collect::<Vec<_>>().join(", ");
    format!(
        "linalg.generic {{indexing_maps = [affine_map<({dims}) -> ({dims})>], iterator_types = {:?}}} \
         outs({name} : {ty}) {{\n^bb0(%old: {}):\n{body}\n}}\n",
        vec!["parallel"; rank],
        element_of(ty)
    )
}

/// Makes a value whose elements depend on all their subscripts. Floats are positive, and an `i8` has either sign.
fn filled(name: &str, ty: &str, seed: usize) -> String {
    if !ty.starts_with("memref") {
        return format!("arith.constant {seed}{} : {ty}", if ty.starts_with('f') { ".5" } else { "" });
    }
    let (rank, element, mut body) = (ty.matches('x').count(), element_of(ty), String::new());
    (0..rank).for_each(|dim| writeln!(body, "%i{dim} = linalg.index {dim} : index").unwrap());
    let list = |prefix: &str| (0..rank).map(|dim| format!("{prefix}{dim}")).collect::<Vec<_>>().join(", ");
    let sum: String = (0..rank).map(|dim| format!("d{dim} * {} + ", 37 * (dim + seed) * (dim + 2) + 1)).collect();
    let modulus = if element == "f32" { 11 } else { 251 };
    writeln!(
        body,
        "%n = affine.apply affine_map<({}) -> (({sum}{seed}) mod {modulus} + 1)>({})",
        list("d"),
        list("%i")
    )
    .unwrap();
    body += &match element {
        "f32" => "%w = arith.index_cast %n : index to i32\n%f = arith.sitofp %w : i32 to f32\n\
                  %scale = arith.constant 0.375 : f32\n%new = arith.mulf %f, %scale : f32"
            .into(),
        _ => format!("%new = arith.index_cast %n : index to {element}"),
    };
    format!("memref.alloc() : {ty}\n{}", for_each(name, ty, &format!("{body}\nlinalg.yield %new : {element}")))
}

fn compare(cases: &[Case]) -> Result<(), Failed> {
    let functions: String = cases.iter().enumerate().map(|(index, case)| case.function(index)).collect();
    for flags in [&[][..], &[GENERIC], &["--linalg-generalize-named-ops"]] {
        let (ours, theirs) = (opt(flags, &functions)?, mlir_opt(flags, &functions)?);
        if let Some((ours, theirs)) = ours.lines().zip(theirs.lines()).find(|(ours, theirs)| ours != theirs) {
            return Err(format!("with {flags:?}, we print\n{ours}\nand mlir-opt prints\n{theirs}").into());
        }
    }
    let drivers: String = cases.iter().enumerate().map(|(index, case)| case.driver(index)).collect();
    let run = |flags: &[&str]| {
        let text = opt(&[flags, &["--mlir-print-local-scope"]].concat(), &functions)?;
        assert_eq!(text.contains("linalg."), flags.is_empty());
        let body = text.trim().trim_start_matches("module {").strip_suffix('}').unwrap();
        // LLVM has no instruction for the error function.
        let text = format!("{body}\nfunc.func @main() {{\n{drivers}return\n}}\n");
        run_main(&mlir_opt(&["--convert-linalg-to-loops", "--convert-math-to-llvm", "--convert-math-to-libm"], &text)?)
    };
    let (ours, theirs) = (run(&["--convert-linalg-to-loops"])?, run(&[])?);
    assert!(theirs.lines().count() >= cases.len());
    if ours == theirs { Ok(()) } else { Err("our loops compute something else".into()) }
}

pub fn trials() -> Vec<Trial> {
    let ops = Context::new().ops_of(Linalg::DEF).unwrap();
    let mut cases: Vec<_> = ops.into_iter().filter_map(engine::comprehension_of).map(named_case).collect();
    assert_eq!(cases.len(), 81);
    cases.extend(other_cases());
    let mut trials = Vec::new();
    while !cases.is_empty() {
        let batch: Vec<_> = cases.drain(..cases.len().min(8)).collect();
        let name = format!("linalg/run from {}", batch[0].head.split(' ').next().unwrap());
        trials.push(Trial::test(name, move || compare(&batch)));
    }
    trials
}

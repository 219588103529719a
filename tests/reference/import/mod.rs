//! Imports MLIR's own dialects, compiles them unedited, and compares their text with mlir-opt's.

mod program;

use std::collections::HashMap;

use libtest_mimic::{Failed, Trial};
use program::{DIALECTS, Program, import};
use regex_lite::{Captures, Regex};
use regiolect_import::Sort;
use regiolect_tests::{GENERIC, cases_in, run_tool};

use crate::mlir_opt::mlir_opt;

/// For each dialect, how many ops keep their syntax, and how many ops it has.
const COVERED: &[(&str, usize, usize)] = &[("emitc", 40, 49), ("index", 26, 26), ("tosa", 78, 94), ("vector", 31, 39)];

/// `text` with its values numbered in the order that they first appear.
fn renumbered(text: &str) -> String {
    let mut numbers = HashMap::new();
    let number = |name: &Captures| {
        let next = numbers.len();
        format!("%{}", numbers.entry(name[0].to_owned()).or_insert(next))
    };
    Regex::new(r"%[\w.$-]+").unwrap().replace_all(text, number).into_owned()
}

/// Both print the same generic form, and each reads what the other prints. The custom forms are the same too: as a
/// whole, or line by line where some op needs C++ for its syntax.
fn prints_the_same(text: &str) -> Result<(), Failed> {
    let program = Program::get()?;
    let (ours, theirs, generic) = (program.opt(&[], text)?, mlir_opt(&[], text)?, mlir_opt(&[GENERIC], text)?);
    let same = |ours: &str, theirs: &str| match renumbered(ours) == renumbered(theirs) {
        true => Ok(()),
        false => Err(format!("we print\n{ours}where mlir-opt prints\n{theirs}")),
    };
    same(&program.opt(&[GENERIC], text)?, &generic)?;
    same(&program.opt(&[], &generic)?, &ours)?;
    same(&mlir_opt(&[], &ours)?, &theirs)?;
    let in_generic_form = Regex::new(r#"(?m)^ *(%\S+ = )?""#).unwrap();
    if !in_generic_form.is_match(&ours)
        || in_generic_form.find_iter(&ours).count() == in_generic_form.find_iter(&theirs).count()
    {
        return Ok(same(&ours, &theirs)?);
    }
    // Around and inside such ops, mlir-opt drops the dialect's name.
    let plain =
        |line: &str| Regex::new(r"^((%\d+ = )?)emitc\.").unwrap().replace(&renumbered(line.trim()), "$1").into_owned();
    let lines: Vec<_> = theirs.lines().map(plain).collect();
    let is_custom = |line: &&str| {
        line.trim_start().starts_with(|it: char| it == '%' || it.is_alphabetic()) && !in_generic_form.is_match(line)
    };
    match ours.lines().filter(is_custom).find(|line| !lines.contains(&plain(line))) {
        Some(line) => Err(format!("we print\n{line}\nwhich is not in\n{theirs}").into()),
        None => Ok(()),
    }
}

/// Every op that keeps its syntax is in a piece, in that syntax.
fn is_covered(dialect: &str, kept: usize, all: usize) -> Result<(), Failed> {
    let program = Program::get()?;
    let pieces = cases_in("imported").into_iter().filter(|case| case.dialect() == dialect);
    let text = pieces.map(|case| case.text).collect::<String>();
    let ops: Vec<_> = program.dialect(dialect).definitions.iter().filter(|it| it.sort == Sort::Op).collect();
    let with_syntax: Vec<_> = ops.iter().filter(|op| !op.lacks_syntax).map(|op| &*op.name).collect();
    let is_there = |name: &&&str| text.split(|it: char| it.is_whitespace() || it == '"').any(|word| word == **name);
    let missing: Vec<_> = with_syntax.iter().filter(|name| !is_there(name)).collect();
    assert!(missing.is_empty(), "no piece has {missing:?}");
    assert_eq!((with_syntax.len(), ops.len()), (kept, all));
    Ok(())
}

/// Text that breaks only what TableGen states is refused by both.
fn is_refused(text: &str) -> Result<(), Failed> {
    let (ours, theirs) = (Program::get()?.opt(&[], text), mlir_opt(&[], text));
    let is_for_the_op = |outcome: &Result<_, String>| outcome.as_ref().is_err_and(|error| error.contains("' op "));
    if is_for_the_op(&ours) && is_for_the_op(&theirs) { Ok(()) } else { Err(format!("{ours:?}\n{theirs:?}").into()) }
}

fn awkward_names_keep_their_text() -> Result<(), Failed> {
    let text = include_str!("awkward.mlir");
    assert_eq!(Program::get()?.opt(&[], text)?.trim_end(), text.trim_end());
    Ok(())
}

fn docs_stay_text() -> Result<(), Failed> {
    let program = Program::get()?;
    let listed = program.cargo(&["test", "--doc", "--", "--list"])?;
    assert!(!listed.contains(": test"), "{listed}");
    program.cargo(&["doc", "--no-deps", "--lib"])?;
    let page = program.built("doc/imported/awkward/struct.TypeOp.html")?;
    for text in ["&lt;script&gt;alert", "*/", "[not a link]", "panic!(\"bare\")", "panic!(\"indented\")"] {
        assert!(page.replace("&quot;", "\"").contains(text), "{text} is not in {page}");
    }
    assert!(!page.contains("<script>alert") && !page.contains("<hr"), "{page}");
    Ok(())
}

/// By rustfmt's default settings, and not those of this checkout.
fn is_formatted() -> Result<(), Failed> {
    let with_long_types =
        [("cf", "ControlFlow/IR/ControlFlowOps.td"), ("llvm", "LLVMIR/LLVMOps.td"), ("quant", "Quant/IR/QuantOps.td")];
    let settings = tempfile::NamedTempFile::new()?;
    let flags = ["--check", "--edition=2024", "--config-path", &settings.path().to_string_lossy()];
    for (name, file) in DIALECTS.iter().chain(&with_long_types) {
        let changes = run_tool("rustfmt", &flags, import(name, file)?.source)?;
        assert!(changes.is_empty(), "in {name}:\n{changes}");
    }
    Ok(())
}

pub fn trials() -> Vec<Trial> {
    let mut trials = vec![
        Trial::test("import::awkward_names_keep_their_text", awkward_names_keep_their_text),
        Trial::test("import::docs_stay_text", docs_stay_text),
        Trial::test("import::is_formatted", is_formatted),
    ];
    trials.extend(COVERED.iter().map(|&(dialect, kept, all)| {
        Trial::test(format!("import::{kept}_of_{all}_ops_of_{dialect}_keep_their_syntax"), move || {
            is_covered(dialect, kept, all)
        })
    }));
    trials.extend(cases_in("imported").into_iter().map(|case| {
        let check = if case.name.starts_with("imported/invalid") { is_refused } else { prints_the_same };
        Trial::test(case.name, move || check(&case.text))
    }));
    trials
}

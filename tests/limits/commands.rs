//! The commands `stats` and `split`, and files that are not plain UTF-8.

use regiolect_cli::run_captured;
use regiolect_tests::opt;

use crate::scaled;
use crate::text::{is_short_error, lines, list, nest, repeated};

crate::cases! {
    stats_and_split_of_a_long_program: scaled(100_000),
    stats_and_split_of_a_wide_program: scaled(100_000),
    stats_and_split_of_many_calls: scaled(100_000),
    stats_and_split_of_calls_that_double: 40,
    stats_and_split_of_nested_regions: 1_000,
    byte_order_mark_and_crlf: scaled(100_000),
    files_that_are_no_text: scaled(100_000_000),
}

const T: &str = "tensor<1000000000000xf32>";

fn function(name: &str, body: &str, result: &str) -> String {
    format!("func.func @{name}(%v0: {T}) -> {T} {{\n{body}\nreturn {result} : {T}\n}}\n")
}

fn collective(result: &str, operand: &str) -> String {
    let pairs = "source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>";
    format!("{result} = \"stablehlo.collective_permute\"({operand}) <{{{pairs}}}> : ({T}) -> {T}")
}

fn check(text: &str) {
    let folder = tempfile::tempdir().unwrap();
    let parts = folder.path().join("parts").display().to_string();
    for command in
        [&["stats", "-"][..], &["split", "-", "-o", &parts], &["split", "-", "-o", &parts, "--strategy=dataflow"]]
    {
        let run = run_captured(&[&["regiolect"], command].concat(), text.as_bytes());
        assert_eq!(run.status, 0, "{command:?}: {}", String::from_utf8_lossy(&run.stderr));
        _ = std::fs::remove_dir_all(&parts);
    }
}

fn stats_and_split_of_a_long_program(count: usize) {
    let step = |it: usize| match it % 50 {
        49 => collective(&format!("%v{}", it + 1), &format!("%v{it}")),
        _ => format!("%v{} = stablehlo.add %v{it}, %v{} : {T}", it + 1, it / 2),
    };
    check(&function("main", &lines(count, step), &format!("%v{count}")));
}

fn stats_and_split_of_a_wide_program(count: usize) {
    let (sums, all) =
        (lines(count, |it| format!("%s{it} = stablehlo.abs %v0 : {T}")), list(count, |it| format!("%s{it}")));
    let joined = format!("%r = stablehlo.custom_call @join({all}) : ({}) -> {T}", repeated(count, T));
    check(&function("main", &format!("{sums}{}\n{joined}", collective("%p", "%v0")), "%r"));
}

fn calls(count: usize, each: usize) -> String {
    let call = |level, it| format!("%v{} = call @g{level}(%v{it}) : ({T}) -> {T}", it + 1);
    let caller = |level: usize| {
        let name = if level + 1 == count { "main".into() } else { format!("g{}", level + 1) };
        function(&name, &lines(each, |it| call(level, it)), &format!("%v{each}"))
    };
    function("g0", &format!("%r = stablehlo.abs %v0 : {T}"), "%r") + &lines(count, caller)
}

fn stats_and_split_of_many_calls(count: usize) {
    check(&calls(count, 1));
    check(&calls(1, count));
}

fn stats_and_split_of_calls_that_double(levels: usize) {
    check(&calls(levels, 2));
}

fn stats_and_split_of_nested_regions(depth: usize) {
    let (open, close) = ("\"stablehlo.case\"(%i) ({\n", "stablehlo.return }) : (tensor<i32>) -> ()\n");
    let nested = nest(depth, open, &collective("%p", "%v0"), close);
    check(&function("main", &format!("%i = stablehlo.constant dense<0> : tensor<i32>\n{nested}"), "%v0"));
}

fn byte_order_mark_and_crlf(count: usize) {
    let clean = lines(count, |it| format!("%v{it} = \"my.op\"() : () -> !my.t<a,\n  b> // A comment."));
    let saved = format!("\u{FEFF}{}", clean.replace('\n', "\r\n"));
    assert!(opt(&["--mlir-print-debuginfo"], saved).unwrap() == opt(&["--mlir-print-debuginfo"], clean).unwrap());
}

fn files_that_are_no_text(size: usize) {
    let utf16: Vec<u8> = "module {}\n".repeat(size / 20).encode_utf16().flat_map(u16::to_le_bytes).collect();
    is_short_error(opt(&[], &utf16), "UTF-16");
    is_short_error(opt(&[], [&[0xFF, 0xFE], &utf16[..]].concat()), "UTF-16");
    is_short_error(opt(&[], [&b"ML\xEFR\x0D"[..], &vec![1; size]].concat()), "bytecode");
    is_short_error(opt(&[env!("CARGO_MANIFEST_DIR")], ""), "directory");
}
